#include "maps/inventory.hpp"

#include "base/messages.hpp"
#include "maps/tiled/assembler.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace ledgehop::maps {
namespace {

using namespace tiled;

level::Cell narrowed(CellBox cell) {
    const auto sane = [](std::int64_t value) {
        return static_cast<int>(std::clamp<std::int64_t>(value, -100'000'000, 100'000'000));
    };
    return {sane(cell.column), sane(cell.row)};
}

class InventoryBuilder : public Visitor {
public:
    InventoryBuilder(MapInventory& inventory, base::Problems& problems)
        : inventory_{inventory}, problems_{problems} {}

    void note_line(const std::string& id, std::vector<Point> path) override {
        inventory_.lines[id] = std::move(path);
    }

    bool begin(const Layer& layer) override {
        inventory_.layers.push_back(layer);
        tiles_.clear();
        return layer.sort == Layer::Sort::image;
    }

    Role put(const Tile& tile, Flips /*flips*/, CellBox cell) override {
        MapItem*& seen = tiles_[tile.number];
        if (seen == nullptr) {
            check_variety(tiles_.size(), layer(), problems_);
            seen = &add(tile.as_thing());
            take_picture(tile, *seen);
        }
        cell.column += std::llround(layer().offset.x / inventory_.header.cell.x);
        cell.row += std::llround(layer().offset.y / inventory_.header.cell.y);
        seen->cells.push_back(narrowed(cell));
        return {};
    }

    Role put(Object object) override {
        const Extent cell = inventory_.header.cell;
        object.origin = object.origin + layer().offset;
        MapItem& seen = add(object.as_thing());
        if (object.tile != nullptr)
            take_picture(object.source, seen);
        seen.cells = {narrowed(object.standing_cell(cell))};
        seen.is_object = true;
        const std::vector<Extent> points = object.outline().points;
        const auto [left, right] = std::ranges::minmax(points, {}, &Extent::x);
        const auto [top, bottom] = std::ranges::minmax(points, {}, &Extent::y);
        seen.corner = {left.x / cell.x, top.y / cell.y};
        seen.size = {(right.x - left.x) / cell.x, (bottom.y - top.y) / cell.y};
        seen.is_line = object.shape.form == Shape::Form::line;
        seen.path = object.paths.empty() ? object.path(cell) : object.paths.front().line;
        return {};
    }

    /// Only an image layer's, which is in no cell.
    void see(const Sight& sight, const Role& /*role*/) override {
        take_picture(sight.tile, add({}));
    }

    void end() override {}

private:
    [[nodiscard]] const Layer& layer() const { return inventory_.layers.back(); }

    MapItem& add(Thing thing) {
        thing.layer = layer().name;
        return inventory_.items.emplace_back(
            MapItem{std::move(thing), inventory_.layers.size() - 1});
    }

    static void take_picture(const Tile& tile, MapItem& seen) {
        seen.has_later_words = tile.info->has_later_words;
        seen.image = tile.image();
        seen.cutting = tile.cutting();
    }

    MapInventory& inventory_;
    base::Problems& problems_;
    std::unordered_map<std::uint32_t, MapItem*> tiles_; ///< Of the last layer.
};

} // namespace

MapInventory take_inventory(Drawing& drawing, MapInventory::Format format,
                            base::Problems& problems) {
    MapInventory inventory{format, drawing.header()};
    InventoryBuilder taker{inventory, problems};
    drawing.show_to(taker);
    problems.throw_if_failed();
    inventory.references = drawing.references();
    return inventory;
}

void SymbolCounter::count(std::string_view symbol, level::Cell cell, base::Problems& problems) {
    auto found = indices_.find(symbol);
    if (found == indices_.end()) {
        if (indices_.size() == 10'000)
            problems.fail("", tr("has more than 10,000 different cells, so it is not a map"));
        found = indices_.emplace(symbol, inventory_.items.size()).first;
        inventory_.items.push_back({{.layer = "", .names = {std::string{symbol}}}});
    }
    inventory_.items[found->second].cells.push_back(cell);
    bounds_ = bounds_.joined({cell.column, cell.row, 1, 1});
}

MapInventory SymbolCounter::finish(MapInventory::Format format) && {
    inventory_.format = format;
    inventory_.header.bounds = bounds_;
    inventory_.layers.resize(1);
    return std::move(inventory_);
}

} // namespace ledgehop::maps
