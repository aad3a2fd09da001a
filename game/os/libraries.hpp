// Code and memory that a plugin brings into the process.
#pragma once

#include <cstdint>
#include <string_view>

namespace ledgehop::os {

extern const std::string_view library_extension;

/// Whether these are the first bytes of a shared library and no more. The system's loader does not
/// look, and crashes instead.
[[nodiscard]] bool is_cut_off_library(std::string_view bytes);

/// Whether a word is a place in this process's memory. Pairs of ordinary numbers are far too small
/// to be one, or point at nothing.
[[nodiscard]] bool is_address(std::uintptr_t word);

} // namespace ledgehop::os
