#pragma once

#include "editor/model/grid.hpp"
#include "maps/stage_settings.hpp"

#include <functional>
#include <memory>
#include <optional>

namespace ledgehop::editor {

/// A view of all that the editor edits in a map.
struct MapContents {
    const level::StageMap& stage;
    const maps::Decoration& decoration;
    const maps::StageSettings& settings;

    friend bool operator==(const MapContents& a, const MapContents& b) {
        return a.settings == b.settings && a.decoration == b.decoration && a.stage == b.stage;
    }
};

/// A map that is being edited, with its undo history.
class Document {
public:
    explicit Document(const level::StageMap& stage) : grid_{stage} {}
    explicit Document(const MapContents& contents);

    [[nodiscard]] const Grid& grid() const { return grid_; }
    /// The stage as it would be played. The result is cached until the next change.
    [[nodiscard]] const std::shared_ptr<const level::StageMap>& stage() const;
    [[nodiscard]] const maps::Decoration& decoration() const { return decoration_; }
    [[nodiscard]] const maps::StageSettings& settings() const { return settings_; }
    /// Valid until the next change.
    [[nodiscard]] MapContents contents() const { return {*stage(), decoration_, settings_}; }
    /// Rises with every change, an undo included.
    [[nodiscard]] int revision() const { return revision_; }
    /// Rises only with the changes of `stage`.
    [[nodiscard]] int stage_revision() const { return stage_revision_; }

    // These add to the open undo step. Past a map's limits, they revert that step and throw
    // std::runtime_error.
    void set(level::Cell cell, level::Tiles tiles, const Bodies& bodies = {});
    /// Nothing erases the layer's piece.
    void set_piece(maps::DecorLayer layer, level::Cell cell, std::optional<maps::Piece> piece);
    void set_settings(maps::StageSettings settings);
    void resize(Margins margins);
    void replace(const level::StageMap& stage);
    void replace(const MapContents& contents);

    /// Closes the undo step, if the step has changed anything.
    void commit();
    /// Takes the open undo step back.
    void revert();

    [[nodiscard]] bool can_undo() const { return !done_.empty(); }
    [[nodiscard]] bool can_redo() const { return !undone_.empty(); }
    // Both return a changed cell, unless only the map's size or settings changed.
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

    struct PieceSwap {
        maps::DecorLayer layer;
        level::Cell cell;
        std::optional<maps::Piece> piece;
    };
    /// What changed cells and settings do not hold now, and then a change of size.
    struct CellChanges {
        std::vector<TileSwap> tiles;
        std::vector<std::pair<level::Cell, Bodies>> bodies;
        std::vector<PieceSwap> pieces;
        std::optional<maps::StageSettings> settings;
        Margins margins;
    };
    using UndoStep = std::vector<CellChanges>;

    CellChanges& open_change();
    void swap(PieceSwap& other);
    void reshape(Margins margins);
    /// Counts the revisions for a change that is undone or redone, and swaps its settings.
    void begin_applying(CellChanges& change);
    void set_bodies(level::Cell cell, const Bodies& bodies);
    std::optional<level::Cell> apply_backward(UndoStep& step);
    std::optional<level::Cell> apply_forward(UndoStep& step);
    [[noreturn]] void refuse(const std::string& why);

    Grid grid_;
    maps::Decoration decoration_;
    maps::StageSettings settings_;
    UndoStep open_;
    std::vector<UndoStep> done_;
    std::vector<UndoStep> undone_;
    int revision_ = 0;
    int stage_revision_ = 0;
    mutable std::shared_ptr<const level::StageMap> stage_;
    mutable int cached_revision_ = -1;
};

} // namespace ledgehop::editor
