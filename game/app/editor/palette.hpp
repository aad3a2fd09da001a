#pragma once

#include "app/editor/editor_session.hpp"
#include "app/editor/widgets.hpp"

namespace ledgehop::app {

/// Every tile and every loaded kind, to choose the brush from.
class Palette {
public:
    void compose(Widgets& widgets, EditorSession& desk);
    void scroll(int rows) { first_row_ += rows; }

private:
    int first_row_ = 0;
};

/// In the cell, as the palette shows it.
void paint_thing(paint::Canvas& canvas, const EditorSession& desk, const maps::Meaning& thing,
                 level::Cell cell);

} // namespace ledgehop::app
