#include "editor/model/document.hpp"

#include "base/messages.hpp"
#include "level/level.hpp"
#include "maps/map_file.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace ledgehop::editor {

Document::Document(const MapContents& contents)
    : grid_{contents.stage}, decoration_{contents.decoration}, settings_{contents.settings} {}

const std::shared_ptr<const level::StageMap>& Document::stage() const {
    if (std::exchange(cached_revision_, stage_revision_) != stage_revision_)
        stage_ = std::make_shared<const level::StageMap>(grid_.stage());
    return stage_;
}

Document::CellChanges& Document::open_change() {
    ++revision_;
    return open_.empty() || open_.back().margins != Margins{} ? open_.emplace_back() : open_.back();
}

void Document::set(level::Cell cell, level::Tiles tiles, const Bodies& bodies) {
    static_assert(maps::max_columns - 1 <= UINT16_MAX && maps::max_rows - 1 <= UINT16_MAX);
    if (tiles != grid_.tiles_at(cell)) {
        grid_.swap(cell, tiles);
        ++stage_revision_;
        TileSwap& swap = open_change().tiles.emplace_back();
        swap.column = static_cast<std::uint16_t>(cell.column);
        swap.row = static_cast<std::uint16_t>(cell.row);
        swap.tiles = tiles;
    }
    if (!bodies.empty() || grid_.has_body(cell))
        set_bodies(cell, bodies);
}

void Document::set_bodies(level::Cell cell, const Bodies& bodies) {
    Bodies other = bodies;
    grid_.swap(cell, other);
    if (other != grid_.bodies_at(cell)) {
        ++stage_revision_;
        open_change().bodies.emplace_back(cell, std::move(other));
    }
    if (grid_.body_count() > level::max_enemies)
        refuse(tr("a map cannot have more than 100,000 enemies"));
}

void Document::swap(PieceSwap& other) {
    maps::Decoration::Layer& layer = decoration_[other.layer];
    auto next = layer.lower_bound(other.cell);
    const auto old = next != layer.end() && next->first == other.cell
                         ? layer.extract(next++)
                         : maps::Decoration::Layer::node_type{};
    if (other.piece)
        layer.emplace_hint(next, other.cell, std::move(*other.piece));
    other.piece = old ? std::optional{std::move(old.mapped())} : std::nullopt;
}

void Document::set_piece(maps::DecorLayer layer, level::Cell cell,
                         std::optional<maps::Piece> piece) {
    if (const maps::Piece* old = decoration_.at(layer, cell);
        old != nullptr ? piece == *old : !piece)
        return;
    swap(open_change().pieces.emplace_back(PieceSwap{layer, cell, std::move(piece)}));
    if (decoration_.size() > maps::Decoration::most_pieces)
        refuse(tr("a map cannot have more than 250,000 decorated cells"));
}

void Document::set_settings(maps::StageSettings settings) {
    if (settings == settings_)
        return;
    std::swap(settings, settings_);
    if (CellChanges& change = open_change(); !change.settings)
        change.settings = std::move(settings);
}

void Document::reshape(Margins margins) {
    ++stage_revision_;
    grid_.reshape(margins);
    for (maps::Decoration::Layer& layer : decoration_.layers)
        for (auto& [cell, piece] : std::exchange(layer, {}))
            layer.emplace_hint(layer.end(), cell + level::Cell{margins.left, margins.top},
                               std::move(piece));
}

void Document::resize(Margins margins) {
    const level::CellRange after = margins.around(grid_.whole());
    if (after.columns() < 1 || after.rows() < 1 || after.columns() > maps::max_columns ||
        after.rows() > maps::max_rows ||
        std::int64_t{after.columns()} * after.rows() > maps::max_cells)
        refuse(tr("a map has from 1 to 65,536 columns, 4,096 rows and 16 million cells"));
    if (margins == Margins{})
        return;
    for_each_cell(grid_.whole(), [&](level::Cell cell) {
        if (!after.contains(cell))
            set(cell, {});
    });
    for (const maps::DecorLayer layer : maps::decor_layers)
        for (const auto& [cell, piece] : maps::Decoration::Layer{decoration_[layer]})
            if (grid_.whole().contains(cell) && !after.contains(cell))
                set_piece(layer, cell, std::nullopt);
    open_change().margins = margins;
    reshape(margins);
}

void Document::replace(const level::StageMap& stage) {
    const Grid other{stage};
    const level::Cell growth = other.whole().last - grid_.whole().last;
    resize({0, 0, growth.column, growth.row});
    // Bodies are removed before any are added, so that their count never passes the limit.
    for_each_cell(other.whole(), [&](level::Cell cell) {
        const bool has_same_bodies = grid_.bodies_at(cell) == other.bodies_at(cell);
        set(cell, other.tiles_at(cell), has_same_bodies ? other.bodies_at(cell) : Bodies{});
    });
    for (const level::Placement& body : stage.enemies())
        if (!grid_.has_body(body.cell))
            set_bodies(body.cell, other.bodies_at(body.cell));
}

void Document::replace(const MapContents& contents) {
    replace(contents.stage);
    for (const maps::DecorLayer layer : maps::decor_layers)
        for (const auto& [cell, piece] : maps::Decoration::Layer{decoration_[layer]})
            if (contents.decoration.at(layer, cell) == nullptr)
                set_piece(layer, cell, std::nullopt);
    for (const maps::DecorLayer layer : maps::decor_layers)
        for (const auto& [cell, piece] : contents.decoration[layer])
            set_piece(layer, cell, piece);
    set_settings(contents.settings);
}

void Document::commit() {
    if (open_.empty())
        return;
    done_.push_back(std::exchange(open_, {}));
    undone_.clear();
}

void Document::revert() {
    apply_backward(open_);
    open_.clear();
}

void Document::refuse(const std::string& why) {
    revert();
    throw std::runtime_error{why};
}

void Document::begin_applying(CellChanges& change) {
    ++revision_;
    if (!change.tiles.empty() || !change.bodies.empty())
        ++stage_revision_;
    if (change.settings)
        std::swap(*change.settings, settings_);
}

std::optional<level::Cell> Document::apply_backward(UndoStep& step) {
    std::optional<level::Cell> changed;
    std::for_each(step.rbegin(), step.rend(), [&](CellChanges& change) {
        begin_applying(change);
        if (change.margins != Margins{})
            reshape(change.margins.reversed());
        std::for_each(change.pieces.rbegin(), change.pieces.rend(), [&](PieceSwap& each) {
            swap(each);
            changed = each.cell;
        });
        std::for_each(change.tiles.rbegin(), change.tiles.rend(), [&](TileSwap& each) {
            grid_.swap(changed.emplace(level::Cell{each.column, each.row}), each.tiles);
        });
        std::for_each(change.bodies.rbegin(), change.bodies.rend(),
                      [&](auto& each) { grid_.swap(changed.emplace(each.first), each.second); });
    });
    return changed;
}

std::optional<level::Cell> Document::apply_forward(UndoStep& step) {
    std::optional<level::Cell> changed;
    for (CellChanges& change : step) {
        begin_applying(change);
        for (PieceSwap& each : change.pieces) {
            swap(each);
            changed = each.cell;
        }
        for (TileSwap& each : change.tiles)
            grid_.swap(changed.emplace(level::Cell{each.column, each.row}), each.tiles);
        for (auto& [cell, bodies] : change.bodies)
            grid_.swap(changed.emplace(cell), bodies);
        if (change.margins != Margins{}) {
            reshape(change.margins);
            changed.reset();
        }
    }
    return changed;
}

std::optional<level::Cell> Document::undo() {
    commit();
    if (done_.empty())
        return std::nullopt;
    undone_.push_back(std::move(done_.back()));
    done_.pop_back();
    return apply_backward(undone_.back());
}

std::optional<level::Cell> Document::redo() {
    commit();
    if (undone_.empty())
        return std::nullopt;
    done_.push_back(std::move(undone_.back()));
    undone_.pop_back();
    return apply_forward(done_.back());
}

bool Document::all_bodies(const std::function<bool(const level::Placement&)>& test) const {
    const auto holds_in = [&](const UndoStep& step) {
        return std::ranges::all_of(step, [&](const CellChanges& change) {
            return std::ranges::all_of(change.bodies, [&](const auto& each) {
                return std::ranges::all_of(each.second, test);
            });
        });
    };
    return std::ranges::all_of(stage()->enemies(), test) && holds_in(open_) &&
           std::ranges::all_of(done_, holds_in) && std::ranges::all_of(undone_, holds_in);
}

std::size_t Document::history_bytes() const {
    std::size_t bytes = 0;
    for (const std::vector<UndoStep>* steps : {&done_, &undone_})
        for (const UndoStep& step : *steps)
            for (const CellChanges& change : step) {
                bytes += sizeof change + change.tiles.capacity() * sizeof(TileSwap) +
                         change.pieces.capacity() * sizeof(PieceSwap);
                for (const auto& each : change.bodies)
                    bytes += sizeof each + each.second.capacity() * sizeof(level::Placement);
            }
    return bytes;
}

} // namespace ledgehop::editor
