#include "importer/guessing/symbols.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "base/wording.hpp"
#include "files/toml_string.hpp"
#include "importer/cell_set.hpp"
#include "importer/guessing/clues.hpp"

#include <array>
#include <set>

namespace ledgehop::importer {
namespace {

using maps::MapInventory;
using maps::MapItem;

/// How a symbol lies in its map.
struct Habits {
    std::size_t count = 0;
    // Each is a part of its cells, from 0 to 1.
    double in_rows = 0;  ///< Beside another of the same.
    double in_mass = 0;  ///< Beside anything.
    double standing = 0; ///< On something else.
    double stacked = 0;  ///< On one of the same, with nothing to either side.
};

Habits habits_of(const MapItem& seen, const CellSet& filled) {
    CellSet own;
    own.add(seen);
    own.seal();
    Habits habits{seen.cells.size()};
    const double share = 1 / static_cast<double>(habits.count);
    for (const level::Cell cell : seen.cells) {
        const auto [left, right, above, below] = level::neighbours_of(cell);
        const bool has_sides = filled.has(left) || filled.has(right);
        habits.in_rows += own.has(left) || own.has(right) ? share : 0;
        habits.in_mass += has_sides ? share : 0;
        habits.standing += filled.has(below) && !own.has(below) && !filled.has(above) ? share : 0;
        habits.stacked += (own.has(below) || own.has(above)) && !has_sides ? share : 0;
    }
    return habits;
}

/// What tutorials and collections of levels use a character for: where there is one of it, where it
/// is scattered, and where it comes in rows.
struct Custom {
    std::string_view characters;
    std::string_view lone;
    std::string_view scattered;
    std::string_view rows;
};

constexpr std::array<Custom, 17> customs{{{"#XxD%?Q<>[]█■", "solid", "solid", "solid"},
                                          {"=-_T", "platform", "platform", "platform"},
                                          {"@Pp", "player", "player", "platform"},
                                          {"Ss", "player", "spike", "brick"},
                                          {"Gg", "goal", "walker", "solid"},
                                          {"Ee", "goal", "walker", "walker"},
                                          {"Ff!", "goal", "flyer", "spike"},
                                          {"Mm", "player", "walker", "solid"},
                                          {"KkZz", "walker", "walker", "walker"},
                                          {"oO$*Cc", "coin", "coin", "coin"},
                                          {"^+Vv", "spike", "spike", "spike"},
                                          {"H|", "ladder", "ladder", "ladder"},
                                          {"Ll", "ladder", "ladder", "spike"},
                                          {"Ww", "walker", "walker", "solid"},
                                          {"Bb", "solid", "solid", "solid"},
                                          {"~", "water", "water", "water"},
                                          {". ", "air", "air", "air"}}};

class SymbolGuesser {
public:
    SymbolGuesser(const MapInventory& inventory, const std::string& name,
                  const level::Catalog& catalog, const maps::Legend& given)
        : inventory_{inventory}, catalog_{catalog}, given_{given},
          is_text_{inventory.format == MapFormat::text} {
        for (const MapItem& seen : inventory.items) {
            symbols_.insert(symbol_of(seen));
            is_foreign_ = is_foreign_ || !(is_given(symbol_of(seen)) || is_ours(symbol_of(seen)));
        }
        is_foreign_ =
            is_foreign_ || (symbols_.contains("-1") && !is_given("-1") && symbols_.size() > 1);
        const Sense named = clue_in(name).value_or(Clue{}).sense;
        is_all_ground_ =
            symbols_.contains("-1") &&
            (named == Sense::ground || named == Sense::collision || named == Sense::platform);
        sky_ = find_sky();
        for (const MapItem& seen : inventory.items)
            if (!is_blank(symbol_of(seen)))
                filled_.add(seen);
        filled_.seal();
    }

    void guess(Draft& draft) {
        // A map in our own symbols needs no legend.
        if (!is_foreign_)
            return;
        for (const MapItem& seen : inventory_.items) {
            const std::string& symbol = symbol_of(seen);
            if (symbol.empty() || is_given(symbol) || (!is_text_ && is_our_word(symbol)))
                continue;
            const auto [word, reason] = judge(seen);
            draft.add({{word, files::toml_string(symbol)},
                       base::quote(symbol),
                       reason,
                       seen.cells.size()});
        }
    }

private:
    static const std::string& symbol_of(const MapItem& seen) { return seen.info.names.front(); }

    [[nodiscard]] bool is_given(const std::string& symbol) const {
        return (is_text_ ? given_.find_exact(symbol) : given_.find(symbol)) != nullptr;
    }

    [[nodiscard]] bool is_our_word(const std::string& symbol) const {
        return maps::is_in_vocabulary(base::normalize(symbol), catalog_);
    }

    [[nodiscard]] bool is_ours(const std::string& symbol) const {
        if (!is_text_)
            return symbol.empty() || symbol == "-1" || symbol == "0" || symbol == "1" ||
                   symbol == "2" || is_our_word(symbol);
        std::string_view rest = symbol;
        const char32_t plain = base::to_plain(base::take_character(rest));
        return plain < 128 &&
               (std::u32string_view{U". wb"}.find(plain) != std::u32string_view::npos ||
                !level::tiles_with(&level::TileType::character, static_cast<char>(plain)).empty());
    }

    [[nodiscard]] bool is_blank(const std::string& symbol) const {
        return symbol == sky_ || symbol == "." || base::normalize(symbol).empty();
    }

    /// One that is usually air; or else the commonest in the upper half.
    [[nodiscard]] std::string find_sky() const {
        const std::int64_t rows = inventory_.header.bounds.value().rows;
        std::pair<double, std::string> best;
        for (const MapItem& seen : inventory_.items) {
            const std::string& symbol = symbol_of(seen);
            const bool is_usual = symbol == "-1" || symbol == "." ||
                                  base::normalize(symbol).empty() ||
                                  (symbol == "0" && !symbols_.contains("-1"));
            const auto high = std::ranges::count_if(
                seen.cells, [&](level::Cell cell) { return cell.row * 2 < rows; });
            best = std::max(best, {static_cast<double>(high) * (is_usual ? 8 : 1), symbol});
        }
        return best.second;
    }

    std::pair<std::string, std::string> judge(const MapItem& seen) {
        const std::string& symbol = symbol_of(seen);
        if (is_blank(symbol))
            return {"air", tr("it is the empty space")};
        if (const std::optional<Clue> clue = is_text_ ? std::nullopt : clue_in(symbol);
            clue && clue->word != "slope")
            return {std::string{clue->word == "lift" ? "platform" : clue->word}, tr("by its name")};
        if (symbol == "/" || symbol == "\\")
            return {symbol == "/" ? "slope facing=right" : "slope facing=left",
                    tr("it looks like one")};
        if (is_all_ground_)
            return {"solid", tr("by the file's name")};
        const Habits habits = habits_of(seen, filled_);
        if (const std::string_view word = by_company(seen, habits); is_text_ && !word.empty())
            return {std::string{word}, tr("as other maps use it")};
        for (const Custom& custom : customs)
            if (custom.characters.find(symbol) != std::string_view::npos &&
                (is_text_ || symbol.size() == 1))
                return {by_custom(custom, seen, habits), tr("as other maps use it")};
        return {by_habits(habits), tr("by where it lies")};
    }

    /// Characters whose use depends on which others the map has.
    [[nodiscard]] std::string_view by_company(const MapItem& seen, const Habits& habits) const {
        const std::string& symbol = symbol_of(seen);
        const auto lacks = [&](std::initializer_list<const char*> others) {
            return std::ranges::none_of(
                others, [&](const char* other) { return symbols_.contains(other); });
        };
        const bool is_lone = habits.count == 1;
        // The starter kit of XNA and MonoGame, and its many copies.
        if (!lacks({"#"}) && !lacks({"1"}) && !lacks({"X"}) && lacks({"0"})) {
            constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kit{
                {{"1", "player"},
                 {"X", "goal"},
                 {"G", "coin"},
                 {"ABCD", "walker"},
                 {"-~", "platform"},
                 {":", "air"}}};
            for (const auto& [characters, word] : kit)
                if (characters.find(symbol) != std::string_view::npos)
                    return word;
        }
        if (symbol == "@" && is_lone && lacks({"G", "F", "E", "!"}) &&
            std::int64_t{seen.cells.front().column} * 4 >
                inventory_.header.bounds.value().columns * 3)
            return "goal";
        return symbol == ">" && lacks({"<"}) ? "walker" : "";
    }

    [[nodiscard]] std::string by_custom(const Custom& custom, const MapItem& seen,
                                        const Habits& habits) const {
        const bool in_rows = habits.in_rows > 0.5 || habits.in_mass > 0.8;
        const std::string_view word = habits.count == 1 ? custom.lone
                                      : in_rows         ? custom.rows
                                                        : custom.scattered;
        const bool has_clearer_start = symbols_.contains("P") || symbols_.contains("@");
        if (word == "player" && has_clearer_start && custom.characters.front() != '@')
            return std::string{custom.scattered};
        // One E is an enemy if the map has a flag or a goal too.
        if (word == "goal" && custom.characters == "Ee" &&
            (symbols_.contains("G") || symbols_.contains("F")))
            return "walker";
        const bool is_floor = std::ranges::any_of(seen.cells, [&](level::Cell cell) {
            return cell.row + 1 == inventory_.header.bounds.value().rows;
        });
        return word == "platform" && is_floor ? "solid" : std::string{word};
    }

    [[nodiscard]] static std::string by_habits(const Habits& habits) {
        if (habits.stacked > 0.6 && habits.count >= 3)
            return "ladder";
        if (habits.in_mass >= 0.5)
            return "solid";
        return habits.standing > 0.5 ? "air" : "coin";
    }

    const MapInventory& inventory_;
    const level::Catalog& catalog_;
    const maps::Legend& given_;
    bool is_text_;
    bool is_foreign_ = false;
    bool is_all_ground_ = false; ///< It is one layer that Tiled exported, such as terrain.csv.
    std::set<std::string> symbols_;
    std::string sky_;
    CellSet filled_;
};

} // namespace

void guess_symbols(const MapInventory& inventory, const std::string& name,
                   const level::Catalog& catalog, const maps::Legend& given, Draft& draft) {
    SymbolGuesser{inventory, name, catalog, given}.guess(draft);
}

} // namespace ledgehop::importer
