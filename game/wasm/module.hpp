#pragma once

#include "host/loading/library.hpp"

namespace ledgehop::wasm {

/// A plugin that is a WebAssembly module, and can reach nothing but the SDK. This is a
/// host::ModuleLoader.
[[nodiscard]] std::unique_ptr<host::Library> load_module(std::string_view bytes);

} // namespace ledgehop::wasm
