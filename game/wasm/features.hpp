// This header is C++17, for machine.cpp.
#pragma once

#include <wabt/binary-reader.h>

namespace ledgehop::wasm {

/// WebAssembly 1.0, and what later compilers use unasked.
inline wabt::ReadBinaryOptions reading_options() {
    wabt::ReadBinaryOptions options;
    options.features.disable_simd();
    options.features.disable_multi_value();
    return options;
}

} // namespace ledgehop::wasm
