#pragma once

#include "editor/model/decorating.hpp"
#include "editor/model/gestures.hpp"

namespace ledgehop::editor {

enum class Tool : std::uint8_t { brush, rectangle, fill, pick, select };

/// A mouse button going down on the map.
struct Click {
    Point point;         ///< px of the map
    bool erases = false; ///< The right button.
    bool shift = false;
    int reach = 8; ///< px within which a click grabs a handle or an edge
};

/// The tools in hand: turns clicks and drags into changes. Whatever changes the map may throw as
/// the document does.
class Workbench {
public:
    /// The document and the rules must outlive the workbench.
    Workbench(Document& document, KindRules rules)
        : selection{document, rules.catalog}, document_{document}, rules_{rules} {}

    void press(Click click);
    void move(Point point);
    /// Finishes any gesture. Call this before any other change.
    void release();
    [[nodiscard]] bool is_dragging() const { return gesture_ != nullptr; }
    [[nodiscard]] std::optional<Preview> preview() const;
    /// Cancels a gesture, a paste or the selection. Returns whether there was any.
    bool cancel();

    /// Loads the brush, and switches to a tool that paints.
    void choose(maps::Meaning meaning);
    void choose(maps::DecorLayer layer, maps::Piece piece);
    [[nodiscard]] Layer layer() const { return selection.layer; }
    void set_layer(Layer layer);
    /// The brush of a layer of decoration.
    [[nodiscard]] const maps::Piece& piece() const {
        return layer() == maps::DecorLayer::walls ? wall_ : prop_;
    }
    /// The next click puts the clipboard's cells down. With Shift, their air erases nothing.
    void paste() { floating_ = clipboard; }
    /// Drops from the hand and the clipboard whatever has a body that fails the test.
    void forget_unless(const std::function<bool(const level::Placement&)>& test);
    /// What is being pasted, or else the selection, or else the brush.
    void mirror();

    /// Each point of the selected body's path, and then a handle that adds a point. In px of the
    /// map.
    [[nodiscard]] std::vector<Point> handles() const;
    /// 1 for each side of the map that a click there would drag.
    [[nodiscard]] Margins edges_at(Point point, int reach) const;

    Tool tool = Tool::brush;
    maps::Meaning brush = Brush{}.meaning;
    CellSelection selection;
    std::optional<Clip> clipboard;
    PropBox prop_box = [](const maps::Piece& /*piece*/, level::Cell cell) { return cell.box(); };

private:
    [[nodiscard]] level::CellRange floating_range(const Clip& clip) const;
    bool press_handle(Click click);
    void use_tool(Click click);
    void begin_selecting(level::Cell cell);
    void use_brush(level::Cell cell, const Brush& loaded);
    void use_eraser(level::Cell cell);
    void decorate(maps::DecorLayer layer, level::Cell cell, bool erases);
    /// Where the second of a pair goes, if the first is placed by a click.
    [[nodiscard]] std::optional<level::Cell> partner_cell(level::Cell first) const;
    void take_up_brush();

    Document& document_;
    KindRules rules_;
    maps::Piece wall_{std::string{maps::ground_wall}};
    maps::Piece prop_{"tree"};
    std::unique_ptr<Gesture> gesture_;
    std::optional<Clip> floating_;
    Point pointer_;
};

} // namespace ledgehop::editor
