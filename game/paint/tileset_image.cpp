#include "paint/tileset_image.hpp"

#include "base/messages.hpp"
#include "files/files.hpp"
#include "level/cell.hpp"
#include "level/names.hpp"
#include "maps/map_writers.hpp"
#include "paint/canvas.hpp"
#include "paint/enemy_sheets.hpp"
#include "paint/false_walls.hpp"
#include "paint/images/png.hpp"
#include "paint/images/rasterize.hpp"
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

} // namespace

void draw_to_fit(Canvas& canvas, Rect source, level::Cell cell, bool flipped) {
    const int longest = std::max({source.w, source.h, tile_size / art_scale});
    canvas.draw(source,
                cell.standing({source.w * tile_size / longest, source.h * tile_size / longest}),
                {.flip_x = flipped});
}

void paint_sample(Canvas& canvas, const Art& art, const Theme& theme, const level::TileType& tile,
                  level::Cell cell) {
    if (tile.facing)
        paint_lone_slope(canvas, theme, cell, *tile.facing);
    else
        draw_to_fit(canvas, sample_of(tile.picture, art, theme), cell, false);
    if (level::Tiles{tile} == level::tile::false_wall)
        paint_passage(canvas, cell);
}

void paint_sample(Canvas& canvas, Font& font, const std::string& kind,
                  const std::optional<Sheet>& sheet, level::Cell cell, Facing facing) {
    if (sheet)
        return draw_to_fit(canvas, sheet->at(0), cell, facing == Facing::left);
    canvas.fill(cell.box().grown(-1, -1), color::violet);
    font.draw(canvas, kind.substr(0, 4), cell.box().center() - Point{0, 6},
              {color::white, 1, Align::center});
}

Image draw_tileset(Art& art, const Theme& theme, const level::Catalog& catalog,
                   const std::vector<std::string>& words, int columns) {
    const EnemySheets sheets{art, catalog};

    const int count = static_cast<int>(words.size());
    Canvas canvas{{columns * tile_size, (count + columns - 1) / columns * tile_size}};
    for (int index = 0; index < count; ++index) {
        const std::string& word = words[static_cast<std::size_t>(index)];
        const level::Cell cell{index % columns, index / columns};
        const level::Tiles tile = level::Tiles::where(
            [&](const level::TileType& row) { return level::spelling_of(row) == word; });
        if (!tile.empty())
            paint_sample(canvas, art, theme, tile.front(), cell);
        else
            paint_sample(canvas, art.font(), word, sheets[catalog.index_of(word).value()], cell);
    }
    return rasterize(canvas, art.atlas());
}

void write_tileset_image(Art& art, const std::filesystem::path& map,
                         const level::Catalog& catalog) {
    const std::filesystem::path image = maps::tileset_image_of(map);
    const std::string png = encode_png(draw_tileset(
        art, art.theme({}), catalog, maps::tileset_words(catalog), maps::tileset_columns));
    if (std::error_code ignored; std::filesystem::exists(image, ignored)) {
        if (std::filesystem::file_size(image, ignored) == png.size() &&
            files::read_file(image) == png)
            return;
        if (!maps::is_our_tileset_image(image, map))
            throw base::FileError{image, "",
                                  tr("is not from an earlier conversion to {}, and will not be "
                                     "overwritten; move it, or choose another name",
                                     map.string())};
    }
    files::replace_file(image, png);
}

} // namespace ledgehop::paint
