// This header is C++17, for machine.cpp.
#pragma once

#include <wabt/binary-reader.h>

#include <cstdint>
#include <string_view>

namespace ledgehop::wasm {

/// WebAssembly 1.0, and the extensions that compilers use by default. wabt's own defaults vary with
/// its version, and the meter knows only these features.
inline wabt::ReadBinaryOptions reading_options() {
    wabt::ReadBinaryOptions options;
    // NOLINTNEXTLINE(*-macro-usage)
#define WABT_FEATURE(name, flag, by_default, help) options.features.disable_##name();
#include <wabt/feature.def>
#undef WABT_FEATURE
    options.features.enable_mutable_globals();
    options.features.enable_sat_float_to_int();
    options.features.enable_sign_extension();
    options.features.enable_bulk_memory();
    options.features.enable_reference_types();
    return options;
}

inline const std::uint8_t* bytes_of(std::string_view code) {
    return reinterpret_cast<const std::uint8_t*>(code.data());
}

} // namespace ledgehop::wasm
