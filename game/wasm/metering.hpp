#pragma once

namespace wabt {
struct Module;
}

namespace ledgehop::wasm {

/// wabt has no fuel, so the module is made to count its own. Its last global becomes the fuel that
/// is left, and the module traps when the fuel is below zero. The module must be valid.
void add_meter(wabt::Module& module);

} // namespace ledgehop::wasm
