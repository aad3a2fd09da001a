#pragma once

#include <string>
#include <string_view>

namespace ledgehop::wasm {

inline constexpr std::string_view import_source = "ledgehop";

/// Throws the LoadError for an import that the game does not offer.
[[noreturn]] void refuse_import(std::string_view from, std::string_view name);

/// Checks that a module is valid and within the limits, and returns its code with fuel counting
/// added. Throws LoadError.
[[nodiscard]] std::string admit(std::string_view code);

} // namespace ledgehop::wasm
