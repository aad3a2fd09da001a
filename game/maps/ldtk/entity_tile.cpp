#include "maps/ldtk/entity_tile.hpp"

#include "base/text.hpp"
#include "maps/tree/fields.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace ledgehop::maps::ldtk {
namespace {

/// A tile and its entity along one axis, in px.
struct TileAxis {
    double tile = 0;
    double box = 0;
    double pivot = 0;
    double first_border = 0;
    double last_border = 0;
};

/// One axis of a TilePatch.
struct TileRun {
    double source = 0;
    double source_length = 0;
    double start = 0;
    double length = 0;
    double copies = 1;
};

/// Nothing unless the list has four numbers.
std::optional<std::array<double, 4>> four_numbers(const Element& owner, std::string_view list) {
    std::array<double, 4> numbers{};
    std::size_t count = 0;
    for (const auto& [name, text] : owner.attributes)
        if (name == list && count++ < numbers.size())
            numbers.at(count - 1) = std::clamp(base::parse_number(text).value_or(0), 0.0, 1e6);
    return count == numbers.size() ? std::optional{numbers} : std::nullopt;
}

TileRun whole_tile(const TileAxis& axis, double scale) {
    return {0, axis.tile, (axis.box - axis.tile * scale) * axis.pivot, axis.tile * scale};
}

/// What sticks out of the box is cut off, to the nearest px of the tile.
TileRun cropped_tile(const TileAxis& axis, double scale) {
    const double length = std::min(axis.box, axis.tile * scale);
    const double kept = std::max(std::round(length / scale), 1.0);
    return {std::round((axis.tile - kept) * axis.pivot), kept, (axis.box - length) * axis.pivot,
            length};
}

/// Draws both borders once, and the middle as often as it fits. The last copy is cut short.
std::vector<TileRun> repeated_tile(const TileAxis& axis) {
    const double first = std::min(axis.first_border, axis.tile);
    const double last = std::min(axis.last_border, axis.tile);
    std::vector<TileRun> runs{{0, first, 0, first}};
    const double middle = axis.tile - first - last;
    if (const double room = axis.box - first - last; middle >= 1 && room > 0) {
        const double copies = std::floor(room / middle);
        const double rest = room - copies * middle;
        runs.push_back({first, middle, first, middle, copies});
        runs.push_back({first, rest, first + copies * middle, rest});
    }
    runs.push_back({axis.tile - last, last, axis.box - last, last});
    std::erase_if(runs, [](const TileRun& run) { return run.length < 1 || run.copies < 1; });
    return runs;
}

std::vector<TileRun> runs_along(const TileAxis& axis, const TileAxis& other,
                                const std::string& mode) {
    const double stretch = axis.box / axis.tile;
    if (mode == "Repeat" || mode == "NineSlice")
        return repeated_tile(axis);
    if (mode == "Cover" || mode == "Crop") // Old projects call it Crop.
        return {cropped_tile(axis, std::max(stretch, other.box / other.tile))};
    if (mode == "FullSizeCropped")
        return {cropped_tile(axis, 1)};
    if (mode == "FullSizeUncropped")
        return {whole_tile(axis, 1)};
    return {
        whole_tile(axis, mode == "Stretch" ? stretch : std::min(stretch, other.box / other.tile))};
}

} // namespace

std::vector<TilePatch> patches_of(const Element& tile, const Element& definition, Extent box) {
    const auto number = [&](const char* name) { return loose_number_of(tile, name, 0); };
    // Before LDtk 1.0 the rectangle was a list.
    const auto [x, y, width, height] =
        four_numbers(tile, "srcRect")
            .value_or(std::array{number("x"), number("y"), number("w"), number("h")});
    if (std::min({width, height, box.x, box.y}) < 1)
        return {};
    const std::string& mode = definition.get("tileRenderMode");
    const auto [top, right, bottom, left] =
        mode == "NineSlice"
            ? four_numbers(definition, "nineSliceBorders").value_or(std::array{2.0, 2.0, 2.0, 2.0})
            : std::array<double, 4>{};
    const auto pivot = [&](const char* name) {
        return std::clamp(loose_number_of(definition, name, 0), 0.0, 1.0);
    };
    const TileAxis across{width, box.x, pivot("pivotX"), left, right};
    const TileAxis down{height, box.y, pivot("pivotY"), top, bottom};

    std::vector<TilePatch> patches;
    for (const TileRun& row : runs_along(down, across, mode))
        for (const TileRun& column : runs_along(across, down, mode))
            patches.push_back({{x + column.source, y + row.source},
                               {column.source_length, row.source_length},
                               {column.start, row.start},
                               {column.length, row.length},
                               {column.copies, row.copies}});
    return patches;
}

double tile_opacity_of(const Element& definition) {
    // What LDtk gives a definition from before 1.0, which has no tileOpacity.
    const double old = flag_of(definition, "hollow", false) ? 0.25
                       : definition.get("renderMode") == "Tile"
                           ? loose_number_of(definition, "fillOpacity", 1)
                           : 1;
    return std::clamp(loose_number_of(definition, "tileOpacity", old), 0.0, 1.0);
}

} // namespace ledgehop::maps::ldtk
