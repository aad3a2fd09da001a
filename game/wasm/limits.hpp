// What a module may hold and use. Shared modules rely on these, so they may rise and never fall.
// This header is C++17, for machine.cpp.
#pragma once

#include <cstddef>
#include <cstdint>

namespace ledgehop::wasm {

inline constexpr std::size_t most_code_bytes = 1 << 20; ///< All but the custom sections.
inline constexpr std::size_t most_section_entries = 4096;
inline constexpr std::size_t most_instructions = 250'000;
inline constexpr std::size_t page_bytes = 1 << 16;
inline constexpr std::size_t most_pages = 16;
inline constexpr std::size_t most_table_entries = 4096;
inline constexpr std::size_t most_globals = 64;
inline constexpr std::size_t most_parameters = 32;
inline constexpr std::size_t most_locals = 1024;
inline constexpr int most_nested_blocks = 512;

// Fuel counts instructions. A hook starts with a full tank, and each body tops it up. A tank burns
// in a fraction of the watchdog's time, so an endless loop always ends by running out of fuel.
inline constexpr std::int32_t full_tank = 8'000'000;
inline constexpr std::int32_t fuel_for_a_body = 2'000;
inline constexpr std::int32_t fuel_for_a_host_call = 40;

// The game's work for a hook's calls is paid from a second tank of the same size. The costs below
// come from neither tank, only from the tick's fuel: see sim/tick/fuel.hpp.
inline constexpr std::size_t restored_bytes_per_fuel = 128;
inline constexpr std::int32_t fuel_to_copy_a_body = 16;
inline constexpr std::int32_t fuel_to_start_afresh = 50'000; ///< And 1 for each byte of code.

} // namespace ledgehop::wasm
