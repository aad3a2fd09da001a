#pragma once

#include "maps/model/cell_writes.hpp"
#include "maps/model/shape.hpp"

#include <cstdint>
#include <vector>

namespace ledgehop::maps {

/// Turns the shapes of one map into cells, within one budget for them all.
class Coverage {
public:
    Coverage(Extent cell, base::Problems& problems) : cell_{cell}, problems_{problems} {}

    /// The cells whose centres the shape covers; or, if the shape is too thin for any, the cells
    /// that it runs along. A line lies along the top of its cells. Throws FileError.
    [[nodiscard]] std::vector<CellBox> of(const Shape& shape);

    /// Throws FileError once the budget is spent.
    void spend(std::int64_t steps);

private:
    using Cells = std::vector<CellBox>;
    using Points = std::vector<Extent>; ///< In cells, not pixels.

    [[nodiscard]] Cells fill_polygon(const Points& points);
    [[nodiscard]] Cells fill_ellipse(const Points& corners);
    [[nodiscard]] Cells fill_capsule(const Points& corners, Extent cap);
    [[nodiscard]] Cells trace(const Points& points);

    Extent cell_;
    base::Problems& problems_;
    std::int64_t steps_left_ = max_cells;
};

/// The column or row that holds a position, which is given in cells.
[[nodiscard]] std::int64_t cell_holding(double position);

} // namespace ledgehop::maps
