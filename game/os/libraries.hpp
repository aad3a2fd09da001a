// Code and memory that a plugin brings into the process.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ledgehop::os {

extern const std::string_view library_extension;

/// Whether the bytes are a truncated shared library. The system's loader does not check, and
/// crashes instead.
[[nodiscard]] bool is_cut_off_library(std::string_view bytes);

/// Changes a library's bytes so that it shares no constant or static with another that has one of
/// the same name. Returns whether there was anything to change.
bool keep_symbols_private(std::string& bytes);

/// A function of another library, which a loaded one calls through a pointer of its own.
struct ImportedFunction {
    std::string name;
    void* pointer = nullptr; ///< Where that pointer is.
};

/// The imports of the loaded library that holds this address.
[[nodiscard]] std::vector<ImportedFunction> imports_of(const void* address);
void redirect(const ImportedFunction& import, void (*function)());

/// Whether a word is an address in this process's memory. A pair of ordinary numbers is far too
/// small to be an address, or points at nothing.
[[nodiscard]] bool is_address(std::uintptr_t word);

} // namespace ledgehop::os
