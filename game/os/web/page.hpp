// What the C++ for a browser shares.
#pragma once

#include <emscripten/val.h>

#include <string>
#include <string_view>

namespace ledgehop::os {

using emscripten::val;

/// The services that game/web/site/main.js, or worker.js, hands to the program.
[[nodiscard]] inline val page() {
    return val::module_property("page");
}

/// A Uint8Array that is valid only until the program next runs.
[[nodiscard]] inline val view_of(std::string_view bytes) {
    return val{emscripten::typed_memory_view(bytes.size(),
                                             reinterpret_cast<const unsigned char*>(bytes.data()))};
}

[[nodiscard]] inline val copy_of(std::string_view bytes) {
    return view_of(bytes).call<val>("slice");
}

/// Holds each MemoryFile. A Web Worker gets a copy of the folder with each message.
inline constexpr const char* memory_files_folder = "/tmp/shared";

} // namespace ledgehop::os
