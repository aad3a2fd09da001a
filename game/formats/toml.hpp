// What the readers of TOML files share. Only their sources include this.
#pragma once

#include "formats/problems.hpp"

#include <toml++/toml.h>

#include <string>
#include <string_view>
#include <vector>

namespace ledgehop::formats {

/// Throws FileError for bad syntax or nesting past the limit.
[[nodiscard]] toml::table parse_toml(std::string_view text, Problems& problems);

[[nodiscard]] std::string place_of(const toml::node& node);

/// A value as a message shows it.
[[nodiscard]] std::string show(const toml::node& node);

/// Reports each key of the table that is not known, with the nearest that is.
void reject_unknown_keys(const toml::table& table, const std::vector<std::string>& known,
                         Problems& problems);

/// Throws FileError unless the table's `version` is from 1 to `newest`.
void require_version(const toml::table& table, int newest, Problems& problems);

/// The text under `key`, or `fallback` if it is missing. Another type is an error.
[[nodiscard]] std::string text_at(const toml::table& table, std::string_view key,
                                  const std::string& fallback, Problems& problems);

/// The list of texts under `key`, or none if it is missing. Another type is an error.
[[nodiscard]] std::vector<std::string> texts_at(const toml::table& table, std::string_view key,
                                                Problems& problems);

} // namespace ledgehop::formats
