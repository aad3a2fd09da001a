#pragma once

#include "level/catalog.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace ledgehop::wasm {

/// Assets stay out of a module's memory, which is restored before each hook.
struct Sections {
    std::string code; ///< The module without its custom sections.
    std::vector<level::Asset> assets;
};

/// Throws LoadError.
[[nodiscard]] Sections split_sections(std::string_view module);

} // namespace ledgehop::wasm
