#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "base/wording.hpp"
#include "files/toml_string.hpp"
#include "maps/grid/text_map.hpp"
#include "maps/map_writers.hpp"
#include "maps/writing/cell_words.hpp"

#include <set>
#include <unordered_map>

namespace ledgehop::maps {
namespace {

/// Ends the lines that the game puts in a legend, and may take out again.
constexpr std::string_view end_of_our_line = "\"] # added by ledgehop";

/// Letters, and then other scripts' letters, none of which has another plain form.
constexpr std::array<std::pair<char32_t, char32_t>, 7> spare_ranges{{{U'a', U'z'},
                                                                     {U'A', U'Z'},
                                                                     {0xC0, 0x24F},
                                                                     {0x410, 0x44F},
                                                                     {0x4E00, 0x9FFF},
                                                                     {0xAC00, 0xD7A3},
                                                                     {0x20000, 0x323AF}}};

std::string as_text(char32_t character) {
    std::string text;
    base::append_character(text, character);
    return text;
}

/// Gives each word a character: the map's own, the game's, the legend's, or else a new one.
class Alphabet {
public:
    Alphabet(const level::Catalog& catalog, const GridStyle& style)
        : legend_{style.legend}, known_{style.symbols.begin(), style.symbols.end()} {
        for (const auto& [character, word] : built_in_characters()) {
            taken_.insert({character});
            if (legend_.find_exact({&character, 1}) == nullptr)
                known_.emplace(word, std::string{character});
        }
        for (const auto& [name, meaning] : legend_.names())
            if (std::string_view rest = name;
                !name.empty() && base::take_character(rest) > U' ' && rest.empty())
                known_.emplace(spell(meaning, catalog), name);
    }

    const std::string& character_for(const std::string& word) {
        const auto [entry, is_new] = known_.try_emplace(word);
        if (is_new) {
            entry->second = choose_for(word);
            taken_.insert(entry->second);
            new_lines_.append(files::toml_string(word)).append(" = [\"").append(entry->second);
            new_lines_.append(end_of_our_line).append("\n");
        }
        return entry->second;
    }

    [[nodiscard]] const std::string& new_lines() const { return new_lines_; }

private:
    [[nodiscard]] bool is_free(const std::string& character) const {
        return !taken_.contains(character) && legend_.find_exact(character) == nullptr;
    }

    /// A letter of the word itself is the easiest to remember.
    std::string choose_for(std::string_view word) {
        for (const char letter : base::take_until(word, ' '))
            if (letter >= 'a' && letter <= 'z')
                for (const char each : {letter, static_cast<char>(letter - 'a' + 'A')})
                    if (is_free({each}))
                        return {each};
        while (!is_free(as_text(spare_))) {
            if (spare_++ == spare_ranges.at(range_).second)
                spare_ = spare_ranges.at(++range_).first;
        }
        return as_text(spare_);
    }

    const Legend& legend_;
    std::unordered_map<std::string, std::string> known_;
    std::set<std::string> taken_;
    std::size_t range_ = 0;
    char32_t spare_ = spare_ranges.front().first;
    std::string new_lines_;
};

} // namespace

TextMap format_text_map(MapFile& map, const level::Catalog& catalog, const GridStyle& style) {
    Alphabet alphabet{catalog, style};
    std::string text = style.head;
    for_each_word(
        map, catalog,
        [&](level::Cell cell, const std::string& word) {
            text += alphabet.character_for(word);
            if (cell.column + 1 == map.stage.columns())
                text += '\n';
        },
        [&](level::Cell cell, const std::string& word, const std::string& kept) {
            map.problems.warn(map.name_of(cell),
                              tr("a text map's cell holds one thing, so {} is left out for {}",
                                 base::quote(word), base::quote(kept)));
        });
    return {std::move(text), alphabet.new_lines()};
}

std::string legend_with(const std::string& legend, const std::string& lines) {
    // After a table's heading, the new lines would belong to that table.
    const bool has_tables = ("\n" + legend).find("\n[") != std::string::npos ||
                            legend.find("[map") != std::string::npos;
    if (has_tables || lines.empty())
        return lines + legend;
    return legend + (legend.empty() || legend.ends_with('\n') ? "" : "\n") + lines;
}

std::string without_unused_lines(std::string_view legend, std::string_view map) {
    std::set<std::string> used;
    for (std::set<char32_t> seen; !map.empty();)
        if (const char32_t character = base::take_character(map); seen.insert(character).second)
            used.insert(as_text(character));
    std::string kept;
    while (!legend.empty()) {
        const bool is_last = legend.find('\n') == std::string_view::npos;
        const std::string_view line = base::take_until(legend, '\n');
        if (line.ends_with(end_of_our_line)) {
            const std::string_view start = line.substr(0, line.size() - end_of_our_line.size());
            if (!used.contains(std::string{start.substr(start.rfind('"') + 1)}))
                continue;
        }
        kept.append(line).append(is_last ? "" : "\n");
    }
    return kept;
}

} // namespace ledgehop::maps
