#include "files/toml.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "base/wording.hpp"
#include "files/hex.hpp"
#include "files/toml_scan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <locale>
#include <sstream>

namespace ledgehop::files {

toml::table parse_toml(std::string_view text, base::Problems& problems) {
    check_toml_nesting(text, problems);
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        problems.fail(base::line_place(error.source().begin.line),
                      tr("is not valid TOML: {}", error.description()));
    }
}

std::string place_of(const toml::node& node) {
    return base::line_place(node.source().begin.line);
}

std::string show(const toml::node& node) {
    if (node.is_table())
        return tr("a table");
    if (node.is_array())
        return tr("a list");
    if (node.is_string())
        return tr("the text {}", base::quote(node.value_or(std::string{})));
    std::ostringstream text;
    node.visit([&](const auto& value) { text << value; });
    return text.str();
}

void reject_unknown_keys(const toml::table& table, const std::vector<std::string>& known,
                         base::Problems& problems) {
    for (const auto& [key, value] : table)
        if (std::ranges::count(known, key.str()) == 0)
            problems.error(place_of(value), tr("unknown key {}{}", base::quote(key.str()),
                                               base::suggest(key.str(), known)));
}

void require_keys(const toml::table& table, const std::vector<std::string>& keys,
                  base::Problems& problems) {
    for (const std::string& key : keys)
        if (!table.contains(key))
            problems.error(place_of(table), tr("the key {} is missing", base::quote(key)));
}

void require_version(const toml::table& table, int newest, base::Problems& problems) {
    const toml::node* node = table.get("version");
    if (node == nullptr)
        problems.fail("", tr("has no version; its first line should be: version = {}", newest));
    const std::int64_t version = node->value_exact<std::int64_t>().value_or(0);
    if (version < 1)
        problems.fail(place_of(*node),
                      tr("version must be a whole number from 1, not {}", show(*node)));
    if (version > newest)
        problems.fail(place_of(*node),
                      tr("is of version {}, from a newer game; this one reads up to version {}",
                         version, newest));
}

std::string text_at(const toml::table& table, std::string_view key, const std::string& fallback,
                    base::Problems& problems) {
    const toml::node* node = table.get(key);
    if (node != nullptr && !node->is_string())
        problems.error(place_of(*node), tr("{} must be text in quotes, not {}", key, show(*node)));
    return node != nullptr ? node->value_or(fallback) : fallback;
}

std::vector<std::string> texts_at(const toml::table& table, std::string_view key,
                                  base::Problems& problems) {
    const toml::node* node = table.get(key);
    if (node == nullptr)
        return {};
    const toml::array* list = node->as_array();
    if (list == nullptr || (!list->empty() && !list->is_homogeneous<std::string>())) {
        problems.error(place_of(*node), tr("{} must be a list of texts in quotes", key));
        return {};
    }
    std::vector<std::string> texts;
    for (const toml::node& each : *list)
        texts.push_back(each.value_or(std::string{}));
    return texts;
}

std::optional<int> whole_at(const toml::table& table, std::string_view key, int least, int most,
                            base::Problems& problems) {
    const toml::node* node = table.get(key);
    if (node == nullptr)
        return std::nullopt;
    const std::optional<std::int64_t> number = node->value_exact<std::int64_t>();
    if (number && *number >= least && *number <= most)
        return static_cast<int>(*number);
    problems.error(place_of(*node), tr("{} must be a whole number from {} to {}, not {}", key,
                                       least, most, show(*node)));
    return std::nullopt;
}

std::string toml_string(std::string_view text) {
    std::ostringstream out;
    const toml::value<std::string> value{base::valid_utf8(text)};
    out << toml::toml_formatter{value, toml::format_flags::allow_unicode_strings};
    return out.str();
}

std::optional<float> real_at(const toml::table& table, std::string_view key, float least,
                             float most, base::Problems& problems) {
    const toml::node* node = table.get(key);
    if (node == nullptr)
        return std::nullopt;
    if (const std::optional<double> number = node->value<double>();
        number && *number >= least && *number <= most)
        return static_cast<float>(*number);
    problems.error(place_of(*node),
                   tr("{} must be a number from {} to {}, not {}", key, least, most, show(*node)));
    return std::nullopt;
}

std::optional<std::array<float, 2>> pair_at(const toml::table& table, std::string_view key,
                                            float most, base::Problems& problems) {
    const toml::node* node = table.get(key);
    if (node == nullptr)
        return std::nullopt;
    const std::optional<double> across = table[key][0].value<double>();
    const std::optional<double> down = table[key][1].value<double>();
    if (across && down && !table[key][2] && std::abs(*across) <= most && std::abs(*down) <= most)
        return {{static_cast<float>(*across), static_cast<float>(*down)}};
    problems.error(place_of(*node),
                   tr("{} must be [across, down], each a number from {} to {}", key, -most, most));
    return std::nullopt;
}

std::vector<const toml::table*> tables_at(const toml::table& table, std::string_view key,
                                          base::Problems& problems, std::size_t most) {
    const toml::node* node = table.get(key);
    std::vector<const toml::table*> tables;
    if (node == nullptr)
        return tables;
    if (!node->is_array_of_tables())
        problems.error(place_of(*node), tr("expected [[{}]] tables, not {}", key, show(*node)));
    else if (node->as_array()->size() > most)
        problems.error(place_of((*node->as_array())[most]),
                       tr("the file may have at most {} of [[{}]]", most, key));
    else
        for (const toml::node& each : *node->as_array())
            tables.push_back(each.as_table());
    return tables;
}

std::optional<bool> flag_at(const toml::table& table, std::string_view key,
                            base::Problems& problems) {
    const toml::node* node = table.get(key);
    if (node != nullptr && !node->is_boolean())
        problems.error(place_of(*node), tr("{} must be true or false, not {}", key, show(*node)));
    return node != nullptr ? node->value_exact<bool>() : std::nullopt;
}

std::string toml_key(std::string_view text) {
    const bool is_bare = !text.empty() && std::ranges::all_of(text, [](char letter) {
        return std::isalnum(letter, std::locale::classic()) || letter == '_' || letter == '-';
    });
    return is_bare ? std::string{text} : toml_string(text);
}

std::optional<std::size_t> choice_at(const toml::table& table, std::string_view key,
                                     std::span<const std::string_view> words,
                                     base::Problems& problems) {
    if (!table.contains(key))
        return std::nullopt;
    const std::string word =
        base::normalize(text_at(table, key, std::string{words.front()}, problems));
    if (const auto found = std::ranges::find(words, word); found != words.end())
        return found - words.begin();
    problems.error(place_of(*table.get(key)),
                   tr("there is no {} {}{}", key, base::quote(word),
                      base::suggest(word, {words.begin(), words.end()})));
    return std::nullopt;
}

namespace {

/// -1 for all but a whole number from 0 that fits. toml++ itself would cast a float unchecked.
int count_in(const toml::node& node) {
    const double number = node.is_number() ? node.value_or(-1.0) : -1;
    const bool fits =
        number >= 0 && number <= std::numeric_limits<int>::max() && number == std::floor(number);
    return fits ? static_cast<int>(number) : -1;
}

} // namespace

std::vector<int> numbers_at(const toml::table& table, std::string_view key, std::size_t count,
                            bool (*test)(const std::vector<int>&), const std::string& rule,
                            base::Problems& problems) {
    const toml::node* node = table.get(key);
    if (node == nullptr)
        return {};
    std::vector<int> numbers;
    if (const toml::array* list = node->as_array())
        for (const toml::node& each : *list)
            numbers.push_back(count_in(each));
    if (numbers.size() == count && std::ranges::min(numbers) >= 0 && test(numbers))
        return numbers;
    problems.error(place_of(*node), rule);
    return {};
}

std::size_t offset_of(toml::source_position place, std::string_view text) {
    std::string_view rest = text;
    for (toml::source_index line = 1; line < place.line; ++line)
        base::take_until(rest, '\n');
    for (toml::source_index column = 1; column < place.column && !rest.empty(); ++column)
        base::take_character(rest);
    return text.size() - rest.size();
}

void set_in_text(std::string& text, const toml::table& table, std::string_view key,
                 std::string_view value, toml::source_index new_key_after) {
    if (const toml::node* old = table.get(key)) {
        const std::size_t start = offset_of(old->source().begin, text);
        text.replace(start, offset_of(old->source().end, text) - start, value);
    } else {
        text.insert(offset_of({new_key_after + 1, 1}, text), fmt::format("{} = {}\n", key, value));
    }
}

void erase_lines_of(const toml::node& value, std::string& text) {
    const std::size_t start = offset_of({value.source().begin.line, 1}, text);
    text.erase(start, offset_of({value.source().end.line + 1, 1}, text) - start);
}

std::string name_lines(std::string_view key, std::string_view name) {
    const std::string line = fmt::format("{} = {}\n", key, toml_string(name));
    return base::is_utf8(name) ? line
                               : line + fmt::format("{}_hex = \"{}\"\n", key, hex_of_bytes(name));
}

std::string name_at(const toml::table& table, const std::string& key, base::Problems& problems) {
    const std::string exact_key = key + "_hex";
    if (!table.contains(exact_key))
        return text_at(table, key, "", problems);
    const std::optional<std::string> name = bytes_of_hex(text_at(table, exact_key, "", problems));
    if (!name)
        problems.error(place_of(*table.get(exact_key)),
                       tr("{} must be pairs of hexadecimal digits", exact_key));
    return name.value_or("");
}

std::string saved_toml(int version, std::string_view body) {
    return "version = " + std::to_string(version) + "\n" + std::string{body} +
           "\n# The next line shows that this file is whole.\n[end]\n";
}

toml::table parse_saved_toml(std::string_view text, int newest, base::Problems& problems) {
    if (text.empty())
        problems.fail("", tr("is empty"));
    toml::table root = parse_toml(text, problems);
    require_version(root, newest, problems);
    const toml::table* end = root.get_as<toml::table>("end");
    if (end == nullptr)
        problems.fail("", tr("is cut off: it has no [end] line"));
    if (!end->empty())
        problems.fail(place_of(*end), tr("[end] must be the last line"));
    return root;
}

} // namespace ledgehop::files
