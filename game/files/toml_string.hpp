// This is apart from toml.hpp, so that its users need no headers of toml++.
#pragma once

#include <string>
#include <string_view>

namespace ledgehop::files {

/// Text as a TOML string, with its quotes.
[[nodiscard]] std::string toml_string(std::string_view text);

/// Text as a TOML key, in quotes only if it needs them.
[[nodiscard]] std::string toml_key(std::string_view text);

} // namespace ledgehop::files
