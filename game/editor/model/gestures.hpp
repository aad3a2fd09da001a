#pragma once

#include "editor/model/links.hpp"
#include "editor/model/painting.hpp"
#include "editor/model/selection.hpp"

namespace ledgehop::editor {

/// What a gesture will do, where that does not show in the map yet.
struct Preview {
    level::CellRange range;
    const Clip* clip = nullptr; ///< To be put there.
    Link link = Link::none;     ///< What dropping the selection there would do instead.
};

/// What a mouse button does between press and release. Points are in px of the map. The document
/// and the selection must outlive the gesture.
class Gesture {
public:
    Gesture() = default;
    Gesture(const Gesture&) = delete;
    Gesture& operator=(const Gesture&) = delete;
    virtual ~Gesture() = default;

    /// The first call gives the point at which the gesture began.
    virtual void move(Point point) = 0;
    /// The caller ends the document's step.
    virtual void finish() {}
    [[nodiscard]] virtual std::optional<Preview> preview() const { return std::nullopt; }
};

/// Calls `paint` for each cell on the pointer's way.
[[nodiscard]] std::unique_ptr<Gesture> stroke(std::function<void(level::Cell)> paint);
/// Calls `paint` when the drag ends.
[[nodiscard]] std::unique_ptr<Gesture> draw_rectangle(std::function<void(level::CellRange)> paint);
/// Each time that the pointer enters another cell, takes back what `place` did, and calls it again
/// with the first cell and the pointer's.
[[nodiscard]] std::unique_ptr<Gesture>
drag_out(Document& document, std::function<void(level::Cell, level::Cell)> place);

[[nodiscard]] std::unique_ptr<Gesture> select_cells(CellSelection& selection);
/// Some cells must be selected. One thing that is dropped on a body may be linked to it instead.
[[nodiscard]] std::unique_ptr<Gesture> move_selected(Document& document, CellSelection& selection,
                                                     KindRules rules);

/// `sides` has 1 for each side that is dragged.
[[nodiscard]] std::unique_ptr<Gesture> drag_edges(Document& document, Margins sides);

/// Drags a point of the selected body's path. An `index` past the last point adds a point. The
/// point snaps to `step` px.
[[nodiscard]] std::unique_ptr<Gesture> drag_path_point(Document& document, CellSelection& selection,
                                                       const level::KindInfo& kind,
                                                       std::size_t index, int step);

} // namespace ledgehop::editor
