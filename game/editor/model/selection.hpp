#pragma once

#include "editor/model/clip.hpp"

namespace ledgehop::editor {

/// The selected cells, and what can be done to them. Each change is one step of the document.
class CellSelection {
public:
    /// The document and the catalog must outlive the selection.
    CellSelection(Document& document, const level::Catalog& catalog)
        : document_{document}, catalog_{catalog} {}

    /// The range follows its cells when the map is resized, and is clipped to the map.
    [[nodiscard]] std::optional<level::CellRange> range() const;
    /// Selecting one cell again goes on to the next of its bodies.
    void select(level::CellRange range);
    void clear() { range_.reset(); }

    /// The selected body, if exactly one cell is selected and has a body.
    [[nodiscard]] std::optional<level::Placement> body() const;
    /// Replaces the selected body. The caller closes the undo step.
    void set_body(const level::Placement& body);
    /// That one body, or all in a larger selection. None if there are more than a panel can edit.
    [[nodiscard]] Bodies bodies() const;
    /// Changes each of those bodies, or none if `change` throws.
    void change_bodies(const std::function<void(level::Placement&)>& change);

    [[nodiscard]] std::optional<Clip> copy() const;
    void erase();
    void mirror();
    /// As much of the move as keeps the selection within the map.
    [[nodiscard]] level::Cell room_for(level::Cell way) const;
    void move(level::Cell way);

    Layer layer;

private:
    /// `moved` gives the new cell of each old one, so that doors go on leading to each other.
    void replace_with(const Clip& clip, level::CellRange from, level::Cell top_left,
                      const std::function<level::Cell(level::Cell)>& moved);

    Document& document_;
    const level::Catalog& catalog_;
    std::optional<level::CellRange> range_; ///< From the grid's origin.
    std::size_t turn_ = 0;                  ///< Which of a cell's bodies is selected.
};

} // namespace ledgehop::editor
