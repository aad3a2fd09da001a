#pragma once

#include "level/catalog.hpp"

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

namespace ledgehop::host {

/// Warns once about each sound that a kind plays, and that neither its plugin nor the game has.
class MissingSounds {
public:
    [[nodiscard]] std::optional<std::string> new_warning(const level::Catalog& catalog,
                                                         std::size_t kind, std::string_view sound);

private:
    std::set<std::pair<std::size_t, std::string>> seen_; ///< By kind.
};

} // namespace ledgehop::host
