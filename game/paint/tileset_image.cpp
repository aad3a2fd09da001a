#include "paint/tileset_image.hpp"

#include "level/cell.hpp"
#include "level/names.hpp"
#include "paint/canvas.hpp"
#include "paint/rasterize.hpp"
#include "paint/terrain.hpp"

#include <algorithm>

namespace ledgehop::paint {
namespace {

Rect sample_of(level::TilePicture picture, const Art& art, const Theme& theme) {
    constexpr int middle_of_a_ledge = 2;
    if (picture.source == Source::hero)
        return art.hero().at(picture.frame);
    if (picture.source == Source::props)
        return art.prop(strip_of(picture));
    return theme.tiles.at(picture.frame +
                          (picture.source == Source::ledges ? middle_of_a_ledge : 0));
}

/// As large as fits, and facing as it starts.
void draw_to_fit(Canvas& canvas, Rect source, level::Cell cell, bool flipped) {
    const int longest = std::max({source.w, source.h, tile_size / art_scale});
    canvas.draw(source,
                cell.standing({source.w * tile_size / longest, source.h * tile_size / longest}),
                {.flip_x = flipped});
}

} // namespace

Image draw_tileset(Art& art, const Theme& theme, const level::Catalog& catalog,
                   const std::vector<std::string>& words, int columns) {
    const std::vector<std::optional<Sheet>> sheets = art.enemy_sheets(catalog);

    const int count = static_cast<int>(words.size());
    Canvas canvas{{columns * tile_size, (count + columns - 1) / columns * tile_size}};
    for (int index = 0; index < count; ++index) {
        const std::string& word = words[static_cast<std::size_t>(index)];
        const level::Cell cell{index % columns, index / columns};
        const level::Tiles tile = level::Tiles::where(
            [&](const level::TileType& row) { return level::spelling_of(row) == word; });
        if (tile.has(level::tiles::slopes)) {
            paint_lone_slope(canvas, theme, cell, tile.front().facing.value());
        } else if (!tile.empty()) {
            draw_to_fit(canvas, sample_of(tile.front().picture, art, theme), cell, false);
        } else if (const std::optional<Sheet>& sheet = sheets[catalog.index_of(word).value()]) {
            draw_to_fit(canvas, sheet->at(0), cell, true);
        } else {
            canvas.fill(cell.box().grown(-1, -1), color::violet);
            art.font().draw(canvas, word.substr(0, 4), cell.box().center() - Point{0, 6},
                            {color::white, 1, Align::center});
        }
    }
    return rasterize(canvas, art.atlas());
}

} // namespace ledgehop::paint
