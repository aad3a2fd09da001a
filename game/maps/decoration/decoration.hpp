// Back walls and props. They are only pictures: no part of a Level, a fingerprint or a run.
#pragma once

#include "level/cell.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace ledgehop::maps {

/// From back to front. The hero and the terrain come between the two layers of props.
enum class DecorLayer : std::uint8_t { walls, behind, front };
inline constexpr std::array decor_layers{DecorLayer::walls, DecorLayer::behind, DecorLayer::front};

// Two walls need no picture.
inline constexpr std::string_view ground_wall = "ground"; ///< As an enclosed space gets by itself.
inline constexpr std::string_view no_wall = "sky";        ///< Opens such a wall again.

/// One cell of a wall, or a prop that stands in a cell.
struct Piece {
    std::string name; ///< Normalized.
    bool is_mirrored = false;

    friend auto operator<=>(const Piece&, const Piece&) = default;
};

struct Decoration {
    static constexpr std::size_t most_pieces = 250'000;
    using Layer = std::map<level::Cell, Piece>;

    std::array<Layer, decor_layers.size()> layers{};

    [[nodiscard]] Layer& operator[](DecorLayer layer) {
        return layers.at(static_cast<std::size_t>(layer));
    }
    [[nodiscard]] const Layer& operator[](DecorLayer layer) const {
        return layers.at(static_cast<std::size_t>(layer));
    }
    /// Null if that layer has nothing in the cell.
    [[nodiscard]] const Piece* at(DecorLayer layer, level::Cell cell) const {
        const auto found = (*this)[layer].find(cell);
        return found != (*this)[layer].end() ? &found->second : nullptr;
    }
    [[nodiscard]] std::size_t size() const {
        return layers[0].size() + layers[1].size() + layers[2].size();
    }
    [[nodiscard]] bool empty() const { return size() == 0; }

    friend bool operator==(const Decoration&, const Decoration&) = default;
};

/// Calls `visit(cell, piece)` for the layer's pieces in the range, in reading order.
template <class Visit>
void for_each_piece(const Decoration::Layer& layer, level::CellRange range, Visit visit) {
    for (int row = range.first.row; row <= range.last.row; ++row)
        for (auto each = layer.lower_bound({range.first.column, row});
             each != layer.end() && range.contains(each->first) && each->first.row == row; ++each)
            visit(each->first, each->second);
}

} // namespace ledgehop::maps
