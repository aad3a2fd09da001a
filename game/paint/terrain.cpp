#include "paint/terrain.hpp"

#include "base/numbers.hpp"
#include "level/stage_map.hpp"

#include <array>
#include <cmath>

namespace ledgehop::paint {
namespace {

using namespace tile;

constexpr level::Tiles blocks = level::Tiles::where(
    [](const level::TileType& row) { return row.picture.source == Source::blocks; });

constexpr int crust_depth = 8; // art px of a block's top that differ from its fill

/// Draws a slope column by column: the fill, and then the top of a block along the surface. The
/// crust may `hang` into the cell below.
void paint_ramp_cell(Canvas& canvas, const Sheet& tiles, level::Cell cell, const level::Ramp& ramp,
                     bool hangs) {
    const Rect box = cell.box();
    const Rect fill = tiles.at(0);
    const Rect crust = tiles.at(open_above);
    for (int column = 0; column < fill.w; ++column) {
        const int x = box.x + column * art_scale;
        const int sky = (std::min(ramp.surface_at(x), ramp.surface_at(x + 1)) - box.y) / art_scale;
        const int depth = hangs ? crust_depth : std::min(crust_depth, fill.h - sky);
        canvas.draw_at({fill.x + column, fill.y + sky, 1, fill.h - sky},
                       {x, box.y + sky * art_scale});
        canvas.draw_at({crust.x + column, crust.y, 1, depth}, {x, box.y + sky * art_scale});
    }
    if (!hangs)
        canvas.fill({box.x, box.bottom() - art_scale, box.w, art_scale}, color::ink);
}

class TerrainPainter {
public:
    TerrainPainter(Canvas& canvas, const physics::Terrain& terrain, const Theme& theme)
        : canvas_{canvas}, terrain_{terrain}, tiles_{theme.tiles} {}

    void paint(level::Cell cell) {
        cell_ = cell;
        const level::Tiles here = shown_at(0, 0);
        if (here.empty() && cell.row < terrain_.rows())
            paint_dressing();
        for (const level::TileType& tile : here) {
            if (tile.picture.source == Source::blocks)
                paint_block(tile.picture.frame);
            else if (tile.picture.source == Source::ledges)
                paint_ledge(tile.picture.frame);
            else if (tile.picture.source == Source::theme)
                draw(tile.picture.frame);
            else if (tile.picture.source == Source::capped)
                draw(tile.picture.frame + (shown_at(0, -1).has(level::Tiles{tile}) ? 1 : 0));
            else if (tile.picture.source == Source::varied)
                draw_any(strip_of(tile.picture));
        }
    }

    void paint_slope(level::Cell cell) {
        cell_ = cell;
        if (!terrain_.has(cell, level::tiles::slopes))
            return;
        const level::Ramp& ramp = terrain_.stage().ramp_at(cell);
        paint_ramp_cell(canvas_, tiles_, cell, ramp, shown_at(0, 1).has(blocks));
        const int uphill = 1 * ramp.rises;
        if (!shown_at(uphill, 0).has(level::tiles::walls | level::tiles::slopes)) {
            const int x = uphill > 0 ? cell.box().right() - art_scale : cell.box().x;
            canvas_.fill(
                {x, ramp.surface_at(x), art_scale, cell.box().bottom() - ramp.surface_at(x)},
                color::ink);
        }
    }

private:
    /// Blocks go on below the map.
    [[nodiscard]] level::Tiles shown_at(int dx, int dy) const {
        const level::Cell cell{cell_.column + dx, cell_.row + dy};
        level::Cell nearest{cell.column, std::min(cell.row, terrain_.rows() - 1)};
        // A ceiling at the top of the screen goes on out of sight, and grows no grass.
        if (cell.row < 0 && canvas_.visible().y >= 0)
            nearest.row = 0;
        return nearest == cell ? terrain_.at(cell) : terrain_.at(nearest) & blocks;
    }

    /// A slope hides the side of a block that it stands on or leans against.
    [[nodiscard]] bool looks_solid(int dx, int dy) const {
        const level::Tiles there = shown_at(dx, dy);
        if (!there.has(level::tiles::slopes))
            return there.has(blocks);
        return dy < 0 ||
               (dy == 0 && there.has(level::slope_facing(dx < 0 ? Facing::right : Facing::left)));
    }

    /// A cell gets the same number on every frame and every run.
    [[nodiscard]] int roll(int sides, std::uint32_t salt) const {
        std::uint32_t seed = static_cast<std::uint32_t>(cell_.column) * 73'856'093U ^
                             static_cast<std::uint32_t>(cell_.row) * 19'349'663U ^ salt;
        return static_cast<int>(base::next_random(seed) % static_cast<std::uint32_t>(sides));
    }

    void draw(int frame, Color tint = {}) { canvas_.draw(tiles_.at(frame), cell_.box(), {tint}); }
    void draw_any(Strip strip, Color tint = {}) { draw(strip.first + roll(strip.count, 1), tint); }

    /// Ground darkens with its distance from the air, so that the eye stays on the play.
    [[nodiscard]] Color depth_shade() const {
        constexpr int reach = 4;
        int nearest = (reach + 1) * (reach + 1); // squared
        for (int dy = -reach; dy <= reach; ++dy)
            for (int dx = -reach; dx <= reach; ++dx)
                if (dx * dx + dy * dy < nearest && !shown_at(dx, dy).has(blocks))
                    nearest = dx * dx + dy * dy;
        const double depth = std::sqrt(nearest) - 1;
        const auto dimmed = [&](double step) {
            return static_cast<std::uint8_t>(255 - step * depth);
        };
        return {dimmed(17), dimmed(17), dimmed(11)};
    }

    void paint_block(int first) {
        const int open_sides = (looks_solid(0, -1) ? 0 : 1) | (looks_solid(1, 0) ? 0 : 2) |
                               (looks_solid(0, 1) ? 0 : 4) | (looks_solid(-1, 0) ? 0 : 8);
        const Color shade = open_sides == 0 ? depth_shade() : Color{};
        if (open_sides == 0 && roll(100, 2) < 4)
            draw_any(rare_fill, shade);
        else
            draw(first + roll(solid_variants, 3) * sheet_columns + open_sides, shade);

        int frame = first_inner_corner;
        for (const Point corner : std::array<Point, 4>{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}}) {
            if (looks_solid(corner.x, 0) && looks_solid(0, corner.y) &&
                !looks_solid(corner.x, corner.y))
                draw(frame);
            ++frame;
        }
    }

    void paint_ledge(int lone_piece) {
        const bool joins_left = terrain_.has({cell_.column - 1, cell_.row}, level::tiles::ground);
        const bool joins_right = terrain_.has({cell_.column + 1, cell_.row}, level::tiles::ground);
        if (joins_left)
            draw(lone_piece + (joins_right ? 2 : 3));
        else
            draw(lone_piece + (joins_right ? 1 : 0));
    }

    void paint_dressing() {
        if (shown_at(0, 1).has(blocks) && roll(100, 4) < 40)
            draw_any(standing_dressing);
        else if (shown_at(0, -1).has(blocks) && roll(100, 5) < 30)
            draw_any(hanging_dressing);
    }

    Canvas& canvas_;
    const physics::Terrain& terrain_;
    const Sheet& tiles_;
    level::Cell cell_;
};

} // namespace

void paint_terrain(Canvas& canvas, const physics::Terrain& terrain, const Theme& theme) {
    TerrainPainter painter{canvas, terrain, theme};
    level::for_each_cell(level::cells_under(canvas.visible()),
                         [&](level::Cell cell) { painter.paint(cell); });
    level::for_each_cell(terrain.stage(), canvas.visible().grown(0, tile_size),
                         [&](level::Cell cell) { painter.paint_slope(cell); });
}

void paint_some_terrain(Canvas& canvas, const physics::Terrain& terrain, const Theme& theme,
                        level::Tiles some) {
    TerrainPainter painter{canvas, terrain, theme};
    const Rect area = canvas.visible().grown(0, tile_size);
    level::for_each_cell(terrain.stage(), area, [&](level::Cell cell) {
        if (terrain.has(cell, some | level::tiles::all.without(terrain.stage().at(cell))))
            painter.paint(cell);
    });
    if (some.has(level::tiles::slopes))
        level::for_each_cell(terrain.stage(), area,
                             [&](level::Cell cell) { painter.paint_slope(cell); });
}

void paint_cell(Canvas& canvas, const physics::Terrain& terrain, const Theme& theme,
                level::Cell cell) {
    TerrainPainter{canvas, terrain, theme}.paint(cell);
}

void paint_water(Canvas& canvas, const physics::Terrain& terrain, const Theme& theme, int time,
                 int opacity) {
    constexpr level::TilePicture water = level::tile::water.front().picture;
    level::for_each_cell(terrain.stage(), canvas.visible(), [&](level::Cell cell) {
        if (!terrain.has(cell, level::tile::water))
            return;
        const bool is_surface =
            !terrain.has({cell.column, cell.row - 1}, level::tile::water | level::tiles::walls);
        canvas.draw(theme.tiles.at(is_surface ? strip_of(water).at(time / water.ticks)
                                              : water.frame + water.frames),
                    cell.box(), {Color{}.faded(opacity)});
    });
}

void paint_sunken_terrain(Canvas& canvas, const physics::Terrain& terrain, const Theme& theme) {
    TerrainPainter painter{canvas, terrain, theme};
    level::for_each_cell(terrain.stage(), canvas.visible(), [&](level::Cell cell) {
        if (!terrain.has(cell, level::tile::water))
            return;
        if (terrain.has(cell, level::tiles::hazards))
            painter.paint(cell);
        painter.paint_slope(cell);
    });
}

void paint_lone_slope(Canvas& canvas, const Theme& theme, level::Cell cell, Facing rises) {
    paint_ramp_cell(canvas, theme.tiles, cell, {cell, 1, rises}, false);
}

} // namespace ledgehop::paint
