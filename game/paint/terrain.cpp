#include "paint/terrain.hpp"

#include "base/numbers.hpp"
#include "level/stage_map.hpp"

#include <array>

namespace ledgehop::paint {
namespace {

using namespace tile;

constexpr level::Tiles blocks = level::Tiles::where(
    [](const level::TileType& row) { return row.picture.source == Source::blocks; });

class TerrainPainter {
public:
    TerrainPainter(Canvas& canvas, const level::StageMap& stage, const Theme& theme)
        : canvas_{canvas}, stage_{stage}, tiles_{theme.tiles} {}

    void paint(level::Cell cell) {
        cell_ = cell;
        const level::Tiles here = shown_at(0, 0);
        if (here.empty() && cell.row < stage_.rows())
            paint_dressing();
        for (const level::TileType& tile : here) {
            if (tile.picture.source == Source::blocks)
                paint_block(tile.picture.frame);
            else if (tile.picture.source == Source::ledges)
                paint_ledge(tile.picture.frame);
            else if (tile.picture.source == Source::theme)
                draw(tile.picture.frame);
        }
    }

private:
    /// Blocks go on below the map.
    [[nodiscard]] level::Tiles shown_at(int dx, int dy) const {
        const level::Cell cell{cell_.column + dx, cell_.row + dy};
        level::Cell nearest{cell.column, std::min(cell.row, stage_.rows() - 1)};
        // A ceiling at the top of the screen goes on out of sight, and grows no grass.
        if (cell.row < 0 && canvas_.visible().y >= 0)
            nearest.row = 0;
        return nearest == cell ? stage_.at(cell) : stage_.at(nearest) & blocks;
    }

    [[nodiscard]] bool looks_solid(int dx, int dy) const { return shown_at(dx, dy).has(blocks); }

    /// The same for a cell on every frame and every run.
    [[nodiscard]] int roll(int sides, std::uint32_t salt) const {
        std::uint32_t seed = static_cast<std::uint32_t>(cell_.column) * 73'856'093U ^
                             static_cast<std::uint32_t>(cell_.row) * 19'349'663U ^ salt;
        return static_cast<int>(base::next_random(seed) % static_cast<std::uint32_t>(sides));
    }

    void draw(int frame) { canvas_.draw(tiles_.at(frame), cell_.box()); }
    void draw_any(Strip strip) { draw(strip.first + roll(strip.count, 1)); }

    void paint_block(int first) {
        const int open_sides = (looks_solid(0, -1) ? 0 : 1) | (looks_solid(1, 0) ? 0 : 2) |
                               (looks_solid(0, 1) ? 0 : 4) | (looks_solid(-1, 0) ? 0 : 8);
        if (open_sides == 0 && roll(100, 2) < 4)
            draw_any(rare_fill);
        else
            draw(first + roll(solid_variants, 3) * sheet_columns + open_sides);

        int frame = first_inner_corner;
        for (const Point corner : std::array<Point, 4>{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}}) {
            if (looks_solid(corner.x, 0) && looks_solid(0, corner.y) &&
                !looks_solid(corner.x, corner.y))
                draw(frame);
            ++frame;
        }
    }

    void paint_ledge(int lone_piece) {
        const bool joins_left = stage_.has({cell_.column - 1, cell_.row}, level::tiles::ground);
        const bool joins_right = stage_.has({cell_.column + 1, cell_.row}, level::tiles::ground);
        if (joins_left)
            draw(lone_piece + (joins_right ? 2 : 3));
        else
            draw(lone_piece + (joins_right ? 1 : 0));
    }

    void paint_dressing() {
        if (looks_solid(0, 1) && roll(100, 4) < 40)
            draw_any(standing_dressing);
        else if (looks_solid(0, -1) && roll(100, 5) < 30)
            draw_any(hanging_dressing);
    }

    Canvas& canvas_;
    const level::StageMap& stage_;
    const Sheet& tiles_;
    level::Cell cell_;
};

} // namespace

void paint_terrain(Canvas& canvas, const level::StageMap& stage, const Theme& theme) {
    TerrainPainter painter{canvas, stage, theme};
    const level::CellRange range = level::cells_under(canvas.visible());
    for (int row = range.first.row; row <= range.last.row; ++row)
        for (int column = range.first.column; column <= range.last.column; ++column)
            painter.paint({column, row});
}

} // namespace ledgehop::paint
