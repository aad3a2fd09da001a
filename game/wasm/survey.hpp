#pragma once

#include <string_view>

namespace ledgehop::wasm {

/// Looks, in constant memory, for what would make wabt's own readers slow, large or deep, and for
/// instructions that a plugin may not use. Throws LoadError.
void survey(std::string_view code);

} // namespace ledgehop::wasm
