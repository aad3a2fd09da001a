#include "paint/tileset_image.hpp"

#include "paint/canvas.hpp"
#include "paint/rasterize.hpp"
#include "sim/cell.hpp"

#include <algorithm>
#include <map>

namespace ledgehop::paint {
namespace {

/// As large as fits, and facing as it starts.
void draw_to_fit(Canvas& canvas, Rect source, sim::Cell cell, bool flipped) {
    const int longest = std::max({source.w, source.h, tile_size / art_scale});
    canvas.draw(source,
                cell.standing({source.w * tile_size / longest, source.h * tile_size / longest}),
                {.flip_x = flipped});
}

} // namespace

sf::Image draw_tileset(Art& art, const Theme& theme, const sim::Catalog& catalog,
                       const std::vector<std::string>& words, int columns) {
    const std::map<std::string, Rect> pictures{
        {"solid", theme.tiles.at(tile::enclosed)},
        {"platform", theme.tiles.at(tile::lone_platform + 2)},
        {"spike", theme.tiles.at(tile::spikes)},
        {"spring", art.prop(prop::spring)},
        {"coin", art.prop(prop::coin)},
        {"checkpoint", art.prop(prop::flag_raised)},
        {"goal", art.prop(prop::goal)},
        {"player", art.hero().at(0)}};
    const std::vector<std::optional<Sheet>> sheets = art.enemy_sheets(catalog);

    const int count = static_cast<int>(words.size());
    Canvas canvas{{columns * tile_size, (count + columns - 1) / columns * tile_size}};
    for (int index = 0; index < count; ++index) {
        const std::string& word = words[static_cast<std::size_t>(index)];
        const sim::Cell cell{index % columns, index / columns};
        if (const auto picture = pictures.find(word); picture != pictures.end()) {
            draw_to_fit(canvas, picture->second, cell, false);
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
