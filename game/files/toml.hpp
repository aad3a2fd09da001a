// What the readers of TOML files share. Only their sources include this.
#pragma once

#include "base/problems.hpp"
#include "files/toml_string.hpp"

#include <toml++/toml.h>

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ledgehop::files {

/// Throws FileError for bad syntax or nesting past the limit.
[[nodiscard]] toml::table parse_toml(std::string_view text, base::Problems& problems);

[[nodiscard]] std::string place_of(const toml::node& node);

/// A value as a message shows it.
[[nodiscard]] std::string show(const toml::node& node);

/// Reports each key of the table that is not known, with the nearest that is.
void reject_unknown_keys(const toml::table& table, const std::vector<std::string>& known,
                         base::Problems& problems);

/// Reports each of the keys that the table lacks.
void require_keys(const toml::table& table, const std::vector<std::string>& keys,
                  base::Problems& problems);

/// Throws FileError unless the table's `version` is from 1 to `newest`.
void require_version(const toml::table& table, int newest, base::Problems& problems);

/// The text under `key`, or `fallback` if it is missing. Another type is an error.
[[nodiscard]] std::string text_at(const toml::table& table, std::string_view key,
                                  const std::string& fallback, base::Problems& problems);

/// The list of texts under `key`, or none if it is missing. Another type is an error.
[[nodiscard]] std::vector<std::string> texts_at(const toml::table& table, std::string_view key,
                                                base::Problems& problems);

/// The number under `key`, or nothing if it is missing. Another type or range is an error.
[[nodiscard]] std::optional<int> whole_at(const toml::table& table, std::string_view key, int least,
                                          int most, base::Problems& problems);
/// The same for a number that may have a fraction.
[[nodiscard]] std::optional<float> real_at(const toml::table& table, std::string_view key,
                                           float least, float most, base::Problems& problems);
/// The same for a list of two such numbers, each from -`most` to `most`.
[[nodiscard]] std::optional<std::array<float, 2>>
pair_at(const toml::table& table, std::string_view key, float most, base::Problems& problems);

/// The tables that are each headed [[`key`]]. Another type, or more than `most`, is an error.
[[nodiscard]] std::vector<const toml::table*> tables_at(const toml::table& table,
                                                        std::string_view key,
                                                        base::Problems& problems,
                                                        std::size_t most = SIZE_MAX);

/// The boolean under `key`, or nothing if it is missing. Another type is an error.
[[nodiscard]] std::optional<bool> flag_at(const toml::table& table, std::string_view key,
                                          base::Problems& problems);

/// The index in `words` of the text under `key`, or nothing if it is missing. Another text is an
/// error.
[[nodiscard]] std::optional<std::size_t> choice_at(const toml::table& table, std::string_view key,
                                                   std::span<const std::string_view> words,
                                                   base::Problems& problems);

/// Empty if the key is missing. Unless the value is `count` whole numbers from 0 that pass the
/// test, `rule` is reported as an error.
[[nodiscard]] std::vector<int> numbers_at(const toml::table& table, std::string_view key,
                                          std::size_t count, bool (*test)(const std::vector<int>&),
                                          const std::string& rule, base::Problems& problems);

/// Where a place that toml++ reports lies in the parsed text, in bytes.
[[nodiscard]] std::size_t offset_of(toml::source_position place, std::string_view text);

/// Sets a key of `table` in the text that the table was parsed from, and keeps the comments, which
/// toml++ would drop. `value` is TOML. A new key gets its own line, after line `new_key_after`.
void set_in_text(std::string& text, const toml::table& table, std::string_view key,
                 std::string_view value, toml::source_index new_key_after);

/// Removes a value's lines from the text that it was parsed from.
void erase_lines_of(const toml::node& value, std::string& text);

/// The line that sets `key` to a file's name. A name that is not UTF-8 gets a second line, KEY_hex.
[[nodiscard]] std::string name_lines(std::string_view key, std::string_view name);
/// Reads what `name_lines` wrote. Empty if the key is missing.
[[nodiscard]] std::string name_at(const toml::table& table, const std::string& key,
                                  base::Problems& problems);

/// A file that the game saves: its version, the body, and a last line by which a file that has
/// been cut off can be told from a short one.
[[nodiscard]] std::string saved_toml(int version, std::string_view body);
/// Reads that form. Throws FileError.
[[nodiscard]] toml::table parse_saved_toml(std::string_view text, int newest,
                                           base::Problems& problems);

} // namespace ledgehop::files
