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
    explicit Stroke(std::function<void(level::Cell)> paint) : paint_{std::move(paint)} {}

    void move(Point point) override {
        const level::Cell cell = level::cell_of(point);
        const std::vector<level::Cell> way = cells_between(last_.value_or(cell), cell);
        std::for_each(way.begin() + (last_ ? 1 : 0), way.end(), std::ref(paint_));
        last_ = cell;
    }

private:
    std::function<void(level::Cell)> paint_;
    std::optional<level::Cell> last_;
};

class DragOut : public Gesture {
public:
    DragOut(Document& document, std::function<void(level::Cell, level::Cell)> place)
        : document_{document}, place_{std::move(place)} {}

    void move(Point point) override {
        const level::Cell cell = level::cell_of(point);
        if (std::exchange(last_, cell) == cell)
            return;
        const level::Cell first = first_.value_or(cell);
        first_ = first;
        document_.revert();
        place_(first, cell);
    }

private:
    Document& document_;
    std::function<void(level::Cell, level::Cell)> place_;
    std::optional<level::Cell> first_;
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
    explicit Rectangle(std::function<void(level::CellRange)> paint) : paint_{std::move(paint)} {}

    void finish() override { paint_(range()); }
    [[nodiscard]] std::optional<Preview> preview() const override { return Preview{range()}; }

private:
    std::function<void(level::CellRange)> paint_;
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
    MoveSelection(Document& document, CellSelection& selection, KindRules rules)
        : document_{document}, selection_{selection}, rules_{rules},
          cells_{selection.range().value()}, clip_{selection.copy().value()} {
        if (const std::optional<level::Placement> body = selection.body())
            carried_.enemy = body;
        else if (!selection.layer && cells_.first == cells_.last)
            carried_.tiles = document.grid().tiles_at(cells_.first);
    }

    void finish() override {
        const Link made = link();
        if (way() == level::Cell{}) {
            // A click on a large prop, or in a selection, selects what is there.
            selection_.select(cells_.first == cells_.last ? cells_ : range());
        } else if (made == Link::none) {
            selection_.move(way());
        } else if (made == Link::put_inside) {
            put_inside(document_, rules_.catalog, target(), carried_);
            selection_.erase();
            selection_.select({cells_.first + way(), cells_.first + way()});
        } else {
            join(document_, rules_, made, carried_.enemy.value(), target());
        }
    }

    [[nodiscard]] std::optional<Preview> preview() const override {
        const level::Cell by = selection_.room_for(way());
        const Link made = link();
        return Preview{
            {cells_.first + by, cells_.last + by}, made == Link::none ? &clip_ : nullptr, made};
    }

private:
    [[nodiscard]] level::Placement target() const {
        return document_.grid().bodies_at(cells_.first + way()).back();
    }

    [[nodiscard]] Link link() const {
        const level::Cell cell = cells_.first + way();
        return cell != cells_.first && carried_ != maps::Meaning{} &&
                       document_.grid().whole().contains(cell) && document_.grid().has_body(cell)
                   ? link_between(carried_, target(), rules_.catalog)
                   : Link::none;
    }

    Document& document_;
    CellSelection& selection_;
    KindRules rules_;
    level::CellRange cells_;
    Clip clip_;
    maps::Meaning carried_{}; ///< Air, unless one thing is selected.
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

std::unique_ptr<Gesture> stroke(std::function<void(level::Cell)> paint) {
    return std::make_unique<Stroke>(std::move(paint));
}

std::unique_ptr<Gesture> draw_rectangle(std::function<void(level::CellRange)> paint) {
    return std::make_unique<Rectangle>(std::move(paint));
}

std::unique_ptr<Gesture> drag_out(Document& document,
                                  std::function<void(level::Cell, level::Cell)> place) {
    return std::make_unique<DragOut>(document, std::move(place));
}

std::unique_ptr<Gesture> select_cells(CellSelection& selection) {
    return std::make_unique<Marquee>(selection);
}

std::unique_ptr<Gesture> move_selected(Document& document, CellSelection& selection,
                                       KindRules rules) {
    return std::make_unique<MoveSelection>(document, selection, rules);
}

std::unique_ptr<Gesture> drag_edges(Document& document, Margins sides) {
    return std::make_unique<EdgeDrag>(document, sides);
}

std::unique_ptr<Gesture> drag_path_point(Document& document, CellSelection& selection,
                                         const level::KindInfo& kind, std::size_t index, int step) {
    return std::make_unique<PathDrag>(document, selection, kind, index, step);
}

} // namespace ledgehop::editor
