#pragma once

#include "editor/model/grid.hpp"

#include <functional>
#include <memory>
#include <optional>

namespace ledgehop::editor {

/// A map that is being edited, with all that has been done to it.
class Document {
public:
    explicit Document(const level::StageMap& stage) : grid_{stage} {}

    [[nodiscard]] const Grid& grid() const { return grid_; }
    /// As it would be played. It is made when first asked for after a change.
    [[nodiscard]] const std::shared_ptr<const level::StageMap>& stage() const;
    /// Rises with every change, an undo included.
    [[nodiscard]] int revision() const { return revision_; }

    // These add to the step that is being made. Past a map's limits they take that step back, and
    // throw std::runtime_error.
    void set(level::Cell cell, level::Tiles tiles, const Bodies& bodies = {});
    void resize(Margins margins);
    void replace(const level::StageMap& stage);

    /// Ends the step, if it has changed anything.
    void commit();
    /// Takes it back instead.
    void revert();

    [[nodiscard]] bool can_undo() const { return !done_.empty(); }
    [[nodiscard]] bool can_redo() const { return !undone_.empty(); }
    // Each returns a cell that it changed, if it changed any but the map's size.
    std::optional<level::Cell> undo();
    std::optional<level::Cell> redo();

    /// Whether the test holds for all in the map, and all that undo or redo could bring back.
    [[nodiscard]] bool all_bodies(const std::function<bool(const level::Placement&)>& test) const;
    /// About how much memory undo and redo take.
    [[nodiscard]] std::size_t history_bytes() const;

private:
    struct TileSwap {
        std::uint16_t column;
        std::uint16_t row;
        level::Tiles tiles;
    };

    /// What changed cells do not hold now, and then a change of size.
    struct CellChanges {
        std::vector<TileSwap> tiles;
        std::vector<std::pair<level::Cell, Bodies>> bodies;
        Margins margins;
    };
    using UndoStep = std::vector<CellChanges>;

    CellChanges& open_change();
    void set_bodies(level::Cell cell, const Bodies& bodies);
    std::optional<level::Cell> apply_backward(UndoStep& step);
    std::optional<level::Cell> apply_forward(UndoStep& step);
    [[noreturn]] void refuse(const std::string& why);

    Grid grid_;
    UndoStep open_;
    std::vector<UndoStep> done_;
    std::vector<UndoStep> undone_;
    int revision_ = 0;
    mutable std::shared_ptr<const level::StageMap> stage_;
    mutable int stage_revision_ = -1;
};

} // namespace ledgehop::editor
