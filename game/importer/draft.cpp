#include "importer/draft.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "files/toml_string.hpp"
#include "level/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace ledgehop::importer {
namespace {

/// A line's entry and word, or a setting's key and value.
std::pair<std::string, std::string> question_and_answer(const maps::LegendLine& line) {
    return line.is_setting ? std::pair{line.key, line.value} : std::pair{line.value, line.key};
}

/// A map's names may hold anything, and must not end a comment.
std::string as_comment(const std::string& text) {
    std::string line = base::for_terminal(text);
    std::ranges::replace(line, '\n', ' ');
    return "# " + line + "\n";
}

std::string as_key(const std::string& word) {
    if (word == level::air_word || level::tiles_of_word(word) || level::is_valid_name(word))
        return word;
    const std::string quoted = files::toml_string(word);
    // A path is easier to correct without backslashes.
    const bool has_only_quotes =
        quoted.size() == word.size() + 4 && std::ranges::count(word, '"') == 2;
    return has_only_quotes && word.find('\'') == std::string::npos ? "'" + word + "'" : quoted;
}

std::string with_count(const Guess& guess) {
    return guess.count > 1 ? fmt::format("{} ({})", guess.reason, guess.count) : guess.reason;
}

} // namespace

std::string Guess::describe() const {
    if (line.is_setting)
        return fmt::format("{} = {}: {}", line.key, line.value, reason);
    const std::string what = count > 1 ? fmt::format("{} ({})", subject, count) : subject;
    return fmt::format("{}: {}; {}", what, is_decoration() ? tr("decoration") : line.key, reason);
}

void LegendDraft::add(Guess guess) {
    // The key includes the word, since one cell can be given several words.
    const std::string key =
        guess.line.is_setting ? guess.line.key : guess.line.value + guess.line.key;
    if (const auto [entry, is_new] = indices_.try_emplace(key, guesses_.size()); is_new)
        guesses_.push_back(std::move(guess));
    else
        guesses_[entry->second].count += guess.count;
}

void LegendDraft::set(const std::string& key, const std::string& value, const std::string& reason) {
    add({{"map." + key, value, true}, "", reason});
}

std::string LegendDraft::text() const {
    std::string text =
        as_comment(
            tr("Drafted by 'ledgehop import'. Each word lists what it stands for in the map.")) +
        as_comment(tr("To correct a guess, move its line under another word; air is decoration."));
    std::vector<std::string> words;
    std::map<std::string, std::string> lists;
    std::string settings;
    for (const Guess& guess : guesses_) {
        if (guess.line.is_setting) {
            settings += fmt::format("{} = {}  {}", guess.line.key, guess.line.value,
                                    as_comment(guess.reason));
            continue;
        }
        if (!lists.contains(guess.line.key))
            words.push_back(guess.line.key);
        lists[guess.line.key] +=
            fmt::format("    {},  {}", guess.line.value, as_comment(with_count(guess)));
    }
    std::ranges::stable_partition(words, [](const std::string& word) { return word != "air"; });
    if (!settings.empty())
        text += "\n" + settings;
    for (const std::string& word : words)
        text += fmt::format("\n{} = [\n{}]\n", as_key(word), lists[word]);
    return text;
}

LegendDraft take_shared(std::vector<LegendDraft>& drafts) {
    std::map<std::string, std::set<std::string>> answers;
    std::map<std::string, std::size_t> askers;
    for (const LegendDraft& draft : drafts) {
        for (const Guess& guess : draft.guesses()) {
            const auto [question, answer] = question_and_answer(guess.line);
            answers[question].insert(answer);
            ++askers[question];
        }
    }
    LegendDraft shared;
    for (LegendDraft& draft : drafts) {
        LegendDraft own;
        for (const Guess& guess : draft.guesses()) {
            const std::string question = question_and_answer(guess.line).first;
            // A setting would reach the stages that did not ask for it.
            const bool is_agreed = !guess.is_for_one_stage && answers[question].size() == 1 &&
                                   (!guess.line.is_setting || askers[question] == drafts.size());
            (is_agreed ? shared : own).add(guess);
        }
        draft = std::move(own);
    }
    return shared;
}

std::string spell(const maps::Selector& selector, bool takes_properties) {
    std::vector<std::string> fields;
    const auto add = [&](const char* key, const std::optional<std::string>& text) {
        if (text)
            fields.push_back(fmt::format("{} = {}", key, files::toml_string(*text)));
    };
    add("layer", selector.layer);
    add("name", selector.name);
    add("tileset", selector.tileset);
    if (selector.tile)
        fields.push_back(fmt::format("tile = {}", *selector.tile));
    add("image", selector.image);
    add("property", selector.property);
    add("value", selector.value);
    if (const std::optional<std::int64_t> id = base::parse_whole(selector.object.value_or(""));
        id && std::to_string(*id) == selector.object)
        fields.push_back(fmt::format("object = {}", *id));
    else
        add("object", selector.object);
    if (selector.shapes)
        fields.emplace_back("shapes = true");
    if (!takes_properties)
        fields.emplace_back("parameters = false");
    return "{ " + base::joined(fields) + " }";
}

} // namespace ledgehop::importer
