// The tiles, kinds, walls and props to choose the brush from.
#pragma once

#include "editor/screens/editor_session.hpp"
#include "ui/widgets.hpp"

namespace ledgehop::editor {

void compose_palette(ui::Widgets& widgets, EditorSession& session);

void show_layer(EditorSession& session, Layer layer);

/// Typed text goes to the palette's search, until Enter takes the first match.
void begin_search(EditorSession& session);
void type_in_search(EditorSession& session, const std::string& text);
void press_in_search(EditorSession& session, const std::string& key);

/// Draws an item as large as fits in a box of one cell.
void paint_item(paint::Canvas& canvas, const EditorSession& session, const PaletteItem& item,
                Rect box);

/// Draws a brush in the cell, as the palette shows it.
void paint_brush(paint::Canvas& canvas, const EditorSession& session, const maps::Meaning& thing,
                 level::Cell cell);

} // namespace ledgehop::editor
