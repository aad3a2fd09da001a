// Input past these is refused before memory is spent on it.
#pragma once

#include <cstddef>
#include <cstdint>

namespace ledgehop::formats {

inline constexpr std::size_t max_file_bytes = std::size_t{64} << 20U; ///< Also once unpacked.
inline constexpr std::int64_t max_columns = 65'536;
inline constexpr std::int64_t max_rows = 4'096;
inline constexpr std::int64_t max_cells = 16'000'000;
inline constexpr int max_nesting = 64;

} // namespace ledgehop::formats
