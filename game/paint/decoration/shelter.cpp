#include "paint/decoration/shelter.hpp"

#include <boost/pending/disjoint_sets.hpp>

#include <climits>
#include <cstring>
#include <optional>
#include <span>

namespace ledgehop::paint {
namespace {

constexpr int tallest_passage = 6; // cells
constexpr int largest_nook = 80;   // cells
constexpr int thick_roof_weight = 3;
constexpr level::Tiles roof_tiles = level::tiles::walls | level::tile::false_wall;

/// A vertical run of open cells.
struct Gap {
    int top = 0;
    int end = 0;  ///< The row below its last cell.
    int roof = 0; ///< How many blocks lie right above it.
    bool is_enclosed = false;
};

using Column = std::vector<Gap>;

/// Follows one column down, and notes its gaps.
struct ColumnScan {
    /// Call for the top row, and for each cell that differs from the one above.
    void enter(const level::StageMap& stage, level::Cell cell) {
        const level::Tiles here = stage.inside(cell);
        // A brick under another roof may be broken, and must then show what is around it.
        const bool is_in_a_brick_roof =
            block_top == first_roof && stage.has({cell.column, first_roof}, level::tile::brick);
        const bool is_open =
            !here.has(roof_tiles) ||
            (here.has(level::tile::brick) && first_roof < cell.row && !is_in_a_brick_roof);
        if (is_open && (block_top || cell.row == 0)) {
            // A ceiling in the top row goes on above the map.
            gaps.push_back({cell.row, stage.rows(),
                            cell.row - block_top.value_or(0) + (block_top == 0 ? 1 : 0)});
            block_top.reset();
        } else if (!is_open && !block_top) {
            if (!gaps.empty())
                gaps.back().end = cell.row;
            block_top = cell.row;
            first_roof = std::min(first_roof, cell.row);
        }
    }

    Column gaps;
    int first_roof = INT_MAX;
    std::optional<int> block_top; ///< Where the blocks that the scan is in began.
};

/// Goes through the map row by row, which is how its cells lie in memory.
std::vector<ColumnScan> scan_columns(const level::StageMap& stage) {
    std::vector<ColumnScan> scans(static_cast<std::size_t>(stage.columns()));
    std::span<const level::Tiles> above;
    for (int row = 0; row < stage.rows(); ++row) {
        const auto cells = std::span{stage.cells()}.subspan(stage.index_of({0, row}), scans.size());
        // Most rows of a large map repeat the one above, which comparing bytes finds quickest.
        if (row > 0 && std::memcmp(cells.data(), above.data(), cells.size_bytes()) == 0)
            continue;
        for (std::size_t column = 0; column < cells.size(); ++column)
            if (row == 0 || cells[column] != above[column])
                scans[column].enter(stage, {static_cast<int>(column), row});
        above = cells;
    }
    return scans;
}

/// Calls `visit(a, b, rows)` with the indices of each two gaps that touch, and how far they do.
template <class Visit>
void for_each_touching(const Column& left, const Column& right, Visit visit) {
    for (std::size_t a = 0, b = 0; a < left.size() && b < right.size();
         ++(left[a].end < right[b].end ? a : b))
        if (const int rows =
                std::min(left[a].end, right[b].end) - std::max(left[a].top, right[b].top);
            rows > 0)
            visit(a, b, rows);
}

/// Joins the gaps that `belong` into spaces, and encloses each whose score is at least `least`. A
/// space has a `score` for each gap, and a `border_score` for each row of another gap that it
/// touches.
void enclose_spaces(std::vector<Column>& columns, std::int64_t least, auto belongs, auto score,
                    auto border_score) {
    std::vector<std::size_t> firsts{0};
    for (const Column& column : columns)
        firsts.push_back(firsts.back() + column.size());

    boost::disjoint_sets_with_storage<> spaces{firsts.back()};
    std::vector<std::int64_t> scores;
    for (const Column& column : columns)
        std::ranges::transform(column, std::back_inserter(scores), score);
    for (std::size_t column = 0; column + 1 < columns.size(); ++column) {
        const Column& left = columns[column];
        const Column& right = columns[column + 1];
        for_each_touching(left, right, [&](std::size_t a, std::size_t b, std::int64_t rows) {
            if (belongs(left[a]) && belongs(right[b]))
                return spaces.union_set(firsts[column] + a, firsts[column + 1] + b);
            scores[firsts[column] + a] += rows * border_score(right[b]);
            scores[firsts[column + 1] + b] += rows * border_score(left[a]);
        });
    }

    std::vector<std::int64_t> totals(scores.size());
    for (std::size_t index = 0; index < scores.size(); ++index)
        totals[spaces.find_set(index)] += scores[index];
    for (std::size_t index = 0; Column & column : columns)
        for (Gap& run : column)
            if (totals[spaces.find_set(index++)] >= least && belongs(run))
                run.is_enclosed = true;
}

void enclose_roofed_spaces(std::vector<Column>& columns, int rows, int tallest) {
    enclose_spaces(
        columns, 0, [&](Gap run) { return run.roof > 0 && run.end - run.top <= tallest; },
        // A gap that ends in a pit is open below, so the underside of an island is no space.
        [&](Gap run) {
            return run.end == rows ? -thick_roof_weight : run.roof > 1 ? thick_roof_weight : 1;
        },
        [](Gap /*other*/) { return -thick_roof_weight; });
}

/// A shaft between two passages is too tall to be a passage, but would be a sliver of backdrop.
void enclose_nooks(std::vector<Column>& columns) {
    enclose_spaces(
        columns, -largest_nook, [](Gap run) { return run.roof > 0 && !run.is_enclosed; },
        [](Gap run) { return run.top - run.end; },
        [](Gap other) { return other.is_enclosed ? 0 : -largest_nook; });
}

} // namespace

Shelter::Shelter(const level::StageMap& stage, bool is_outdoors)
    : rows_{stage.rows()}, is_enclosed_(stage.cells().size()) {
    std::vector<Column> columns;
    for (ColumnScan& scan : scan_columns(stage)) {
        columns.push_back(std::move(scan.gaps));
        first_roofs_.push_back(scan.first_roof);
    }
    enclose_roofed_spaces(columns, rows_, tallest_passage);
    if (is_outdoors)
        enclose_roofed_spaces(columns, rows_, rows_);
    else
        enclose_nooks(columns);
    for (auto top = is_enclosed_.begin(); const Column& column : columns) {
        for (const Gap run : column)
            if (run.is_enclosed)
                std::fill(top + run.top, top + run.end, true);
        top += rows_;
    }
}

bool Shelter::has_roof_over(level::Cell cell) const {
    const auto column = static_cast<std::size_t>(cell.column);
    return column < first_roofs_.size() && first_roofs_[column] <= cell.row;
}

bool Shelter::encloses(level::Cell cell) const {
    // A pit's wall goes on below the map.
    return has_roof_over(cell) &&
           is_enclosed_[level::index_in(rows_, {std::min(cell.row, rows_ - 1), cell.column})];
}

} // namespace ledgehop::paint
