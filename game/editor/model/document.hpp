#pragma once

#include "editor/model/grid.hpp"

#include <functional>
#include <memory>
#include <optional>

namespace ledgehop::editor {

/// A map that is being edited, with its undo history.
class Document {
public:
    explicit Document(const level::StageMap& stage) : grid_{stage} {}

    [[nodiscard]] const Grid& grid() const { return grid_; }
    /// The stage as it would be played. The result is cached until the next change.
    [[nodiscard]] const std::shared_ptr<const level::StageMap>& stage() const;
    /// Rises with every change, an undo included.
    [[nodiscard]] int revision() const { return revision_; }

    // These add to the open undo step. Past a map's limits, they revert that step and throw
    // std::runtime_error.
    void set(level::Cell cell, level::Tiles tiles, const Bodies& bodies = {});
    void resize(Margins margins);
    void replace(const level::StageMap& stage);

    /// Closes the undo step, if the step has changed anything.
    void commit();
    /// Takes the open undo step back.
    void revert();

    [[nodiscard]] bool can_undo() const { return !done_.empty(); }
    [[nodiscard]] bool can_redo() const { return !undone_.empty(); }
    // Both return a changed cell, unless only the map's size changed.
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
