// Input past these limits is refused before memory is spent on it.
#pragma once

#include <cstddef>

namespace ledgehop::base {

inline constexpr std::size_t max_file_bytes = std::size_t{64} << 20U; ///< Also once unpacked.
inline constexpr int max_nesting = 64;

} // namespace ledgehop::base
