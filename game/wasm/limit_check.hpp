#pragma once

#include <string_view>

namespace ledgehop::wasm {

/// Checks the limits that keep wabt's own readers from being slow, large or deeply recursive, and
/// refuses forbidden instructions. Uses constant memory. Throws LoadError.
void check_limits(std::string_view code);

} // namespace ledgehop::wasm
