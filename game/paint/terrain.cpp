#include "paint/terrain.hpp"

#include "sim/collision.hpp"
#include "sim/numbers.hpp"

#include <array>

namespace ledgehop::paint {
namespace {

namespace thing = sim::thing;
using namespace tile;

class TerrainPainter {
public:
    TerrainPainter(Canvas& canvas, const sim::Stage& stage, const Theme& theme)
        : canvas_{canvas}, stage_{stage}, tiles_{theme.tiles} {}

    void paint(sim::Cell cell) {
        cell_ = cell;
        if (looks_solid(0, 0))
            paint_solid();
        else if (stage_.has(cell, thing::platform))
            paint_platform();
        else if (stage_.has(cell, thing::spike))
            draw(spikes);
        else if (stage_.at(cell) == 0 && cell.row < stage_.rows())
            paint_dressing();
    }

private:
    [[nodiscard]] bool looks_solid(int dx, int dy) const {
        sim::Cell cell{cell_.column + dx, std::min(cell_.row + dy, stage_.rows() - 1)};
        // A ceiling at the top of the screen goes on out of sight, and grows no grass.
        if (cell.row < 0 && canvas_.visible().y >= 0)
            cell.row = 0;
        return stage_.has(cell, thing::solid);
    }

    /// The same for a cell on every frame and every run.
    [[nodiscard]] int roll(int sides, std::uint32_t salt) const {
        std::uint32_t seed = static_cast<std::uint32_t>(cell_.column) * 73'856'093U ^
                             static_cast<std::uint32_t>(cell_.row) * 19'349'663U ^ salt;
        return static_cast<int>(sim::next_random(seed) % static_cast<std::uint32_t>(sides));
    }

    void draw(int frame) { canvas_.draw(tiles_.at(frame), cell_.box()); }
    void draw_any(Strip strip) { draw(strip.first + roll(strip.count, 1)); }

    void paint_solid() {
        const int open_sides = (looks_solid(0, -1) ? 0 : 1) | (looks_solid(1, 0) ? 0 : 2) |
                               (looks_solid(0, 1) ? 0 : 4) | (looks_solid(-1, 0) ? 0 : 8);
        if (open_sides == 0 && roll(100, 2) < 4)
            draw_any(rare_fill);
        else
            draw(roll(solid_variants, 3) * sheet_columns + open_sides);

        int frame = first_inner_corner;
        for (const Point corner : std::array<Point, 4>{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}}) {
            if (looks_solid(corner.x, 0) && looks_solid(0, corner.y) &&
                !looks_solid(corner.x, corner.y))
                draw(frame);
            ++frame;
        }
    }

    void paint_platform() {
        const bool joins_left = stage_.has({cell_.column - 1, cell_.row}, thing::ground);
        const bool joins_right = stage_.has({cell_.column + 1, cell_.row}, thing::ground);
        // The sheet has a lone piece, a left end, a middle and a right end.
        if (joins_left)
            draw(lone_platform + (joins_right ? 2 : 3));
        else
            draw(lone_platform + (joins_right ? 1 : 0));
    }

    void paint_dressing() {
        if (looks_solid(0, 1) && roll(100, 4) < 40)
            draw_any(standing_dressing);
        else if (looks_solid(0, -1) && roll(100, 5) < 30)
            draw_any(hanging_dressing);
    }

    Canvas& canvas_;
    const sim::Stage& stage_;
    const Sheet& tiles_;
    sim::Cell cell_;
};

} // namespace

void paint_terrain(Canvas& canvas, const sim::Stage& stage, const Theme& theme) {
    TerrainPainter painter{canvas, stage, theme};
    const sim::CellRange range = sim::cells_under(canvas.visible());
    for (int row = range.first.row; row <= range.last.row; ++row)
        for (int column = range.first.column; column <= range.last.column; ++column)
            painter.paint({column, row});
}

} // namespace ledgehop::paint
