#pragma once

#include "editor/model/painting.hpp"
#include "editor/model/selection.hpp"

namespace ledgehop::editor {

/// What a gesture will do, where that does not show in the map yet.
struct Preview {
    level::CellRange range;
    const Clip* clip = nullptr; ///< To be put there.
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

// With no brush, these two erase.
[[nodiscard]] std::unique_ptr<Gesture> stroke(Document& document, std::optional<Brush> brush);
[[nodiscard]] std::unique_ptr<Gesture> draw_rectangle(Document& document,
                                                      std::optional<Brush> brush);

[[nodiscard]] std::unique_ptr<Gesture> select_cells(CellSelection& selection);
/// Some cells must be selected.
[[nodiscard]] std::unique_ptr<Gesture> move_selected(CellSelection& selection);

/// `sides` has 1 for each side that is dragged.
[[nodiscard]] std::unique_ptr<Gesture> drag_edges(Document& document, Margins sides);

/// Drags a point of the selected body's path. An `index` past the last point adds a point. The
/// point snaps to `step` px.
[[nodiscard]] std::unique_ptr<Gesture> drag_path_point(Document& document, CellSelection& selection,
                                                       const level::KindInfo& kind,
                                                       std::size_t index, int step);

} // namespace ledgehop::editor
