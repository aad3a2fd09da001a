#include "maps/model/inventory.hpp"

#include "base/messages.hpp"
#include "maps/model/assembler.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <unordered_map>

namespace ledgehop::maps {
namespace {

level::Cell narrowed(CellBox cell) {
    const auto sane = [](std::int64_t value) {
        return static_cast<int>(std::clamp<std::int64_t>(value, -100'000'000, 100'000'000));
    };
    return {sane(cell.column), sane(cell.row)};
}

class InventoryBuilder : public LayerVisitor {
public:
    InventoryBuilder(MapInventory& inventory, base::Problems& problems)
        : inventory_{inventory}, problems_{problems} {}

    void note_line(const std::string& /*id*/, std::vector<Point> /*path*/) override {}

    bool begin(const MapLayer& layer) override {
        inventory_.layers.push_back(layer);
        tiles_.clear();
        last_object_ = nullptr;
        return layer.sort == MapLayer::Sort::image || layer.sort == MapLayer::Sort::objects;
    }

    Role put(const MapTile& tile, Flips /*flips*/, CellBox cell) override {
        MapItem*& item = tiles_[tile.number];
        if (item == nullptr) {
            check_variety(tiles_.size(), layer(), problems_);
            item = &add(tile.item_info());
            take_picture(tile, *item);
        }
        cell.column += std::llround(layer().offset.x / inventory_.header.cell.x);
        cell.row += std::llround(layer().offset.y / inventory_.header.cell.y);
        item->cells.push_back(narrowed(cell));
        return {};
    }

    Role put(MapObject object) override {
        const Extent cell = inventory_.header.cell;
        object.origin = object.origin + layer().offset;
        MapItem& item = add(object.item_info());
        last_object_ = &item;
        if (object.tile != nullptr)
            take_picture(object.source, item);
        item.cells = {narrowed(object.standing_cell(cell))};
        item.is_object = true;
        const std::vector<Extent> points = object.outline().points;
        const auto [left, right] = std::ranges::minmax(points, {}, &Extent::x);
        const auto [top, bottom] = std::ranges::minmax(points, {}, &Extent::y);
        item.corner = {left.x / cell.x, top.y / cell.y};
        item.size = {(right.x - left.x) / cell.x, (bottom.y - top.y) / cell.y};
        item.is_line = object.shape.form == Shape::Form::line;
        const auto field = std::ranges::find_if(
            object.paths, [](const FieldPath& each) { return !each.cells.empty(); });
        item.path = field != object.paths.end() ? field->line : object.path(cell);
        item.path_start = {points.front().x / cell.x, points.front().y / cell.y};
        item.links = std::move(object.links);
        return {};
    }

    void draw(const DrawnTile& drawn, const Role& /*role*/) override {
        if (layer().sort == MapLayer::Sort::image) { // Its picture is an item in no cell.
            take_picture(drawn.tile, add({}));
        } else if (last_object_ != nullptr) {
            take_picture(drawn.tile, *last_object_);
        }
    }

    void end() override {}

private:
    [[nodiscard]] const MapLayer& layer() const { return inventory_.layers.back(); }

    MapItem& add(ItemInfo info) {
        info.layer = layer().name;
        return inventory_.items.emplace_back(
            MapItem{std::move(info), inventory_.layers.size() - 1});
    }

    static void take_picture(const MapTile& tile, MapItem& item) {
        item.word_version = tile.info->word_version;
        item.image = tile.image();
        item.source = tile.source();
    }

    MapInventory& inventory_;
    base::Problems& problems_;
    /// The current layer's items, by tile number.
    std::unordered_map<std::uint32_t, MapItem*> tiles_;
    MapItem* last_object_ = nullptr; ///< Of the current layer. Its picture is drawn after it.
};

} // namespace

Selector selector_of(const MapItem& item) {
    const ItemInfo& info = item.info;
    if (!info.object.empty())
        return {.object = info.object};
    Selector selector{.layer = info.layer};
    if (item.is_object && !info.names.empty())
        selector.name = info.names.front();
    if (!info.tileset.empty())
        selector.tileset = info.tileset;
    selector.tile = selector.tileset ? info.tile : info.number;
    if (selector.tile < 0 || selector.tile > std::numeric_limits<std::int32_t>::max())
        selector.tile.reset();
    return selector;
}

MapInventory take_inventory(LayeredMap& layered, MapFormat format, base::Problems& problems) {
    MapInventory inventory{format, layered.header()};
    InventoryBuilder builder{inventory, problems};
    layered.visit(builder);
    problems.throw_if_failed();
    inventory.references = layered.references();
    return inventory;
}

} // namespace ledgehop::maps
