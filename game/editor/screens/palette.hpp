#pragma once

#include "editor/screens/editor_session.hpp"
#include "ui/widgets.hpp"

namespace ledgehop::editor {

/// Every tile and every loaded kind, to choose the brush from.
class Palette {
public:
    void compose(ui::Widgets& widgets, EditorSession& session);
    void scroll(int rows) { first_row_ += rows; }

private:
    int first_row_ = 0;
};

/// Draws a brush in the cell, as the palette shows it.
void paint_brush(paint::Canvas& canvas, const EditorSession& session, const maps::Meaning& thing,
                 level::Cell cell);

} // namespace ledgehop::editor
