#pragma once

#include "editor/model/clip.hpp"

namespace ledgehop::editor {

/// The selected cells, and what can be done to them. Each change is one step of the document.
class Selection {
public:
    /// Both must outlive this.
    Selection(Document& document, const level::Catalog& catalog)
        : document_{document}, catalog_{catalog} {}

    /// It follows its cells when the map is resized, and is cut to the map.
    [[nodiscard]] std::optional<level::CellRange> range() const;
    /// Selecting one cell again goes on to the next of its bodies.
    void select(level::CellRange range);
    void clear() { range_.reset(); }

    /// If it is one cell, with a body in it.
    [[nodiscard]] std::optional<level::Placement> body() const;
    /// Puts another in that one's place. The caller ends the step.
    void set_body(const level::Placement& body);

    [[nodiscard]] std::optional<Clip> copy() const;
    void erase();
    void mirror();
    /// As much of that way as keeps it within the map.
    [[nodiscard]] level::Cell room_for(level::Cell way) const;
    void move(level::Cell way);

private:
    void replace_with(const Clip& clip, level::CellRange from, level::Cell top_left);

    Document& document_;
    const level::Catalog& catalog_;
    std::optional<level::CellRange> range_; ///< From the grid's origin.
    std::size_t turn_ = 0;                  ///< Of the bodies in one cell.
};

} // namespace ledgehop::editor
