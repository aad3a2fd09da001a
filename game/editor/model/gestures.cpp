#include "editor/model/gestures.hpp"

#include "editor/model/bodies.hpp"

#include <cmath>
#include <utility>

namespace ledgehop::editor {
namespace {

int nearest_multiple(int pixels, int step) {
    return static_cast<int>(std::lround(static_cast<double>(pixels) / step)) * step;
}

class Stroke : public Gesture {
public:
    Stroke(Document& document, std::optional<Brush> brush)
        : document_{document}, brush_{std::move(brush)}, before_{document.stage()} {}

    void move(Point point) override {
        const level::Cell cell = level::cell_of(point);
        if (last_ == cell)
            return;
        if (brush_ && brush_->meaning.tiles == level::tile::player) {
            // The player follows the pointer, and erases nothing on the way.
            document_.revert();
            last_.reset();
        }
        for (const level::Cell each : cells_between(last_.value_or(cell), cell))
            brush_ ? paint(document_, each, *brush_) : erase(document_, {each, each}, *before_);
        last_ = cell;
    }

private:
    Document& document_;
    std::optional<Brush> brush_;
    std::shared_ptr<const level::StageMap> before_;
    std::optional<level::Cell> last_;
};

/// A gesture that depends only on where the drag began and where the pointer is now.
class DragGesture : public Gesture {
public:
    void move(Point point) override {
        if (!std::exchange(has_begun_, true))
            from_ = point;
        to_ = point;
    }

protected:
    [[nodiscard]] Point pixels() const { return to_ - from_; }
    [[nodiscard]] level::Cell way() const { return level::cell_of(to_) - level::cell_of(from_); }
    [[nodiscard]] level::CellRange range() const {
        return range_between(level::cell_of(from_), level::cell_of(to_));
    }

private:
    Point from_;
    Point to_;
    bool has_begun_ = false;
};

class Rectangle : public DragGesture {
public:
    Rectangle(Document& document, std::optional<Brush> brush)
        : document_{document}, brush_{std::move(brush)} {}

    void finish() override {
        const std::shared_ptr<const level::StageMap> before = document_.stage();
        brush_ ? paint(document_, range(), *brush_) : erase(document_, range(), *before);
    }

    [[nodiscard]] std::optional<Preview> preview() const override { return Preview{range()}; }

private:
    Document& document_;
    std::optional<Brush> brush_;
};

class Marquee : public DragGesture {
public:
    explicit Marquee(CellSelection& selection) : selection_{selection} {}

    void finish() override { selection_.select(range()); }
    [[nodiscard]] std::optional<Preview> preview() const override { return Preview{range()}; }

private:
    CellSelection& selection_;
};

class MoveSelection : public DragGesture {
public:
    explicit MoveSelection(CellSelection& selection)
        : selection_{selection}, cells_{selection.range().value()},
          clip_{selection.copy().value()} {}

    void finish() override {
        if (way() == level::Cell{})
            selection_.select(range());
        else
            selection_.move(way());
    }

    [[nodiscard]] std::optional<Preview> preview() const override {
        const level::Cell by = selection_.room_for(way());
        return Preview{{cells_.first + by, cells_.last + by}, &clip_};
    }

private:
    CellSelection& selection_;
    level::CellRange cells_;
    Clip clip_;
};

class EdgeDrag : public DragGesture {
public:
    EdgeDrag(Document& document, Margins sides) : document_{document}, sides_{sides} {}

    void finish() override { document_.resize(margins()); }
    [[nodiscard]] std::optional<Preview> preview() const override {
        return Preview{margins().around(document_.grid().whole())};
    }

private:
    /// The margins leave the map at least one cell.
    [[nodiscard]] Margins margins() const {
        const level::Cell last = document_.grid().whole().last;
        const int across = nearest_multiple(pixels().x, tile_size) / tile_size;
        const int down = nearest_multiple(pixels().y, tile_size) / tile_size;
        return {sides_.left * std::max(-across, -last.column),
                sides_.top * std::max(-down, -last.row),
                sides_.right * std::max(across, -last.column),
                sides_.bottom * std::max(down, -last.row)};
    }

    Document& document_;
    Margins sides_;
};

class PathDrag : public Gesture {
public:
    PathDrag(Document& document, CellSelection& selection, const level::KindInfo& kind,
             std::size_t index, int step)
        : document_{document}, selection_{selection}, kind_{kind}, body_{selection.body().value()},
          path_{path_of(body_, kind)}, index_{index}, step_{step} {}

    void move(Point point) override {
        const Point way = point - body_.cell.box().center();
        const Point snapped{nearest_multiple(way.x, step_), nearest_multiple(way.y, step_)};
        if (index_ < path_.size() && path_[index_] == snapped)
            return;
        path_.resize(std::max(path_.size(), index_ + 1));
        path_[index_] = snapped;
        set_path(body_, kind_, path_);
        document_.revert(); // The undo step holds the last change, not the whole drag.
        selection_.set_body(body_);
    }

private:
    Document& document_;
    CellSelection& selection_;
    const level::KindInfo& kind_;
    level::Placement body_;
    std::vector<Point> path_;
    std::size_t index_;
    int step_;
};

} // namespace

std::unique_ptr<Gesture> stroke(Document& document, std::optional<Brush> brush) {
    return std::make_unique<Stroke>(document, std::move(brush));
}

std::unique_ptr<Gesture> draw_rectangle(Document& document, std::optional<Brush> brush) {
    return std::make_unique<Rectangle>(document, std::move(brush));
}

std::unique_ptr<Gesture> select_cells(CellSelection& selection) {
    return std::make_unique<Marquee>(selection);
}

std::unique_ptr<Gesture> move_selected(CellSelection& selection) {
    return std::make_unique<MoveSelection>(selection);
}

std::unique_ptr<Gesture> drag_edges(Document& document, Margins sides) {
    return std::make_unique<EdgeDrag>(document, sides);
}

std::unique_ptr<Gesture> drag_path_point(Document& document, CellSelection& selection,
                                         const level::KindInfo& kind, std::size_t index, int step) {
    return std::make_unique<PathDrag>(document, selection, kind, index, step);
}

} // namespace ledgehop::editor
