#pragma once

#include <string_view>
#include <vector>

namespace ledgehop::paint {

/// For each byte of UTF-8 text, whether a line may end after it. Japanese breaks between any two
/// characters that kinsoku does not bind; other scripts, paths and flags break only at spaces.
[[nodiscard]] std::vector<bool> line_breaks(std::string_view text);

} // namespace ledgehop::paint
