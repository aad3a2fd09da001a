#include "maps/ldtk/ldtk_level.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"
#include "maps/ldtk/entities.hpp"
#include "maps/ldtk/entity_tile.hpp"
#include "maps/ldtk/sheets.hpp"
#include "maps/model/coverage.hpp"
#include "maps/tree/fields.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <optional>
#include <ranges>

namespace ledgehop::maps::ldtk {
namespace {

int grid_of(const Element& layer, base::Problems& problems) {
    const std::int64_t grid = whole_of(layer, "__gridSize", 0, problems);
    if (grid < 1 || grid > 1'000'000)
        problems.fail(tr("layer {}", base::quote(layer.get("__identifier"))),
                      tr("needs a __gridSize from 1 to 1 million"));
    return static_cast<int>(grid);
}

int finest_grid(const std::vector<const Element*>& layers, base::Problems& problems) {
    std::pair<bool, int> finest{true, INT32_MAX};
    for (const Element* layer : layers)
        finest = std::min(finest, {layer->get("__type") != "IntGrid", grid_of(*layer, problems)});
    return layers.empty() ? 16 : finest.second;
}

/// The px by which a whole level must move for its IntGrids to lie on cells. Resizing a level in
/// LDtk can offset all its layers by part of a cell. Zero if the IntGrids disagree.
Extent shift_onto_cells(const std::vector<const Element*>& layers, double cell,
                        base::Problems& problems) {
    std::optional<Extent> agreed;
    for (const Element* layer : layers) {
        if (std::ranges::all_of(layer->gids, [](std::uint32_t value) { return value == 0; }))
            continue;
        const Extent offset = offset_of(*layer, problems);
        const Extent shift =
            Extent{std::round(offset.x / cell) * cell, std::round(offset.y / cell) * cell} - offset;
        if (agreed.value_or(shift) != shift)
            return {};
        agreed = shift;
    }
    return agreed.value_or(Extent{});
}

/// From the level's `ledgehop` field. Version 2 was the first to read LDtk, so no level is for an
/// older one.
int word_version_of(const Element& level) {
    for (const Element* field : level.children_named("fieldInstances", "fieldInstances"))
        if (base::normalize(field->get("__identifier")) == "ledgehop")
            return static_cast<int>(std::clamp(loose_number_of(*field, "__value", 2), 2.0, 1e6));
    return 2;
}

/// An IntGrid's values as tiles, each named by its identifier, its number and its group.
Tileset values_of(const Element* definition, double grid) {
    Tileset values;
    values.plain.size = {grid, grid};
    if (definition == nullptr)
        return values;
    std::map<std::string, std::string> groups;
    for (const Element* group : definition->children_named("intGridValuesGroups", ""))
        groups[group->get("uid")] = group->get("identifier");
    double position = 0; // Old projects number the values only by their order.
    for (const Element* each : definition->children_named("intGridValues", "")) {
        const auto value = static_cast<std::int64_t>(loose_number_of(*each, "value", ++position));
        TileInfo& tile = values.tiles.try_emplace(value, values.plain).first->second;
        tile.class_name = each->get("identifier");
        tile.tags = {std::to_string(value), groups[each->get("groupUid")]};
        std::erase(tile.tags, "");
    }
    return values;
}

class LdtkLevel : public LayeredMap {
public:
    LdtkLevel(std::shared_ptr<const Project> project, const std::string& name,
              std::optional<int> grid, const Locator& locate, base::Problems& problems)
        : project_{std::move(project)}, problems_{problems}, sheets_{*project_, locate, problems},
          files_{project_->file()}, level_{&with_layers(*project_->level(name).element, locate)},
          layers_{level_->children_named("layerInstances", "layerInstances")},
          cell_{static_cast<double>(grid.value_or(finest_grid(layers_, problems)))},
          size_{number_of(*level_, "pxWid", 0, problems), number_of(*level_, "pxHei", 0, problems)},
          shift_{shift_onto_cells(layers_, cell_, problems)} {
        if (size_.x < 1 || size_.y < 1)
            problems.fail("", tr("needs a pxWid and a pxHei of at least 1"));
        check_map_size(bounds().columns, bounds().rows, problems);
    }

    [[nodiscard]] MapHeader header() const override {
        return {{cell_, cell_}, bounds(), word_version_of(*level_), color_of(*level_, "__bgColor")};
    }

    void visit(LayerVisitor& visitor) override {
        show_background(visitor);
        const EntityReader entities{*project_, *level_, cell_, shift_, problems_};
        // The file has the front layer first.
        for (const Element* each : layers_ | std::views::reverse) {
            const Element& element = *each;
            definition_ = project_->definition("layers", element.get("layerDefUid"));
            describe(element);
            is_drawn_ = visitor.begin(layer_);
            roles_.clear();
            if (layer_.sort == MapLayer::Sort::values)
                show_values(element, visitor);
            show_tiles(element, visitor);
            for (const Element* entity : element.children_named("entityInstances", ""))
                show_entity(*entity, entities, visitor);
            visitor.end();
        }
    }

    [[nodiscard]] std::vector<std::filesystem::path> references() const override { return files_; }

private:
    const Element& with_layers(const Element& level, const Locator& locate) {
        const std::string& path = level.get("externalRelPath");
        if (path.empty() || level.child("layerInstances") != nullptr)
            return level;
        const std::filesystem::path file = files_.emplace_back(locate(project_->file(), path));
        if (!files::is_file(file))
            problems_.fail("", tr("needs the level {}: there is no such file", file.string()));
        base::Problems own{file};
        own_file_ = parse_file(files::read_file(file), own);
        return own_file_;
    }

    [[nodiscard]] CellBox bounds() const {
        return {0, 0, -cell_holding(-size_.x / cell_), -cell_holding(-size_.y / cell_)};
    }

    [[nodiscard]] double defined(const char* name, double fallback) const {
        return definition_ != nullptr ? loose_number_of(*definition_, name, fallback) : fallback;
    }

    void describe(const Element& element) {
        const std::string& type = element.get("__type");
        layer_ = {.sort = type == "IntGrid"    ? MapLayer::Sort::values
                          : type == "Entities" ? MapLayer::Sort::objects
                                               : MapLayer::Sort::tiles,
                  .place = tr("layer {}", base::quote(element.get("__identifier"))),
                  .name = element.get("__identifier"),
                  .offset = offset_of(element, problems_) + shift_,
                  .grid = grid_of(element, problems_),
                  .is_visible = flag_of(element, "visible", true)};
        layer_.tint.back() = std::clamp(loose_number_of(element, "__opacity", 1), 0.0, 1.0);
        const auto factor = [&](const char* name) {
            return 1 - std::clamp(defined(name, 0), -1.0, 1.0);
        };
        layer_.parallax = {factor("parallaxFactorX"), factor("parallaxFactorY")};
        const bool shrinks =
            definition_ != nullptr && flag_of(*definition_, "parallaxScaling", true);
        scale_ = shrinks ? std::max(layer_.parallax.x, 0.01) : 1;
        layer_.parallax_origin = shift_ + (shrinks ? Extent{} : size_ * Extent{0.5, 0.5});
    }

    /// Where a square of the layer's grid stands, as one of Tiled's tiles would.
    [[nodiscard]] CellBox cell_at(Extent corner) const {
        const double half = std::min<double>(layer_.grid, cell_) / 2;
        return {cell_holding((corner.x + half) / cell_),
                cell_holding((corner.y + layer_.grid - half) / cell_), 1, 1};
    }

    /// Takes a tile in the layer's own px. Parallax scales a layer about the level's top left.
    void draw(DrawnTile drawn, const Role& role, LayerVisitor& visitor) const {
        const Extent scale{scale_, scale_};
        drawn.box.corner = shift_ + (layer_.offset - shift_ + drawn.box.corner) * scale;
        drawn.box.size = drawn.box.size * scale;
        if (is_drawn_)
            visitor.draw(drawn, role);
    }

    void show_values(const Element& element, LayerVisitor& visitor) {
        const std::int64_t columns = whole_of(element, "__cWid", 0, problems_);
        const std::int64_t rows = whole_of(element, "__cHei", 0, problems_);
        if (element.gids.empty() && element.child("intGrid") != nullptr)
            problems_.fail(layer_.place, tr("is from a very old LDtk; save it with a newer one"));
        if (element.gids.empty())
            return;
        if (columns < 1 || std::ssize(element.gids) % columns != 0 ||
            std::ssize(element.gids) / columns != rows)
            problems_.fail(layer_.place, tr("has {} values, but its size calls for {} x {}",
                                            element.gids.size(), columns, rows));
        const Tileset& values = value_sets_.emplace_back(values_of(definition_, layer_.grid));
        for (std::int64_t index = 0; index < columns * rows; ++index) {
            const std::uint32_t value = element.gids[static_cast<std::size_t>(index)];
            if (value == 0)
                continue;
            const std::int64_t row = index / columns;
            const CellBox cell = cell_at({static_cast<double>(index % columns * layer_.grid),
                                          static_cast<double>(row * layer_.grid)});
            const Role role = visitor.put(MapTile::of(values, value, value), Flips{}, cell);
            if (is_drawn_ && (role.is_enemy || !role.tiles.without(level::tile::solid).empty()))
                roles_.insert_or_assign({cell.column, cell.row}, role);
        }
    }

    /// Tiles that LDtk's auto-layer rules have placed are only pictures of the values under them.
    void show_tiles(const Element& element, LayerVisitor& visitor) {
        const bool is_by_hand = element.get("__type") == "Tiles";
        if (element.folded.empty() || (!is_by_hand && !is_drawn_))
            return;
        const std::string& tileset = element.get("__tilesetDefUid");
        const Extent size{sheets_.grid_of(tileset), sheets_.grid_of(tileset)};
        const Extent shift = (Extent{1.0 * layer_.grid, 1.0 * layer_.grid} - size) *
                             Extent{defined("tilePivotX", 0), defined("tilePivotY", 0)};
        for (std::span rest{element.folded}; !rest.empty(); rest = rest.subspan(tile_fields)) {
            const Extent corner{1.0 * rest[to_x], 1.0 * rest[to_y]};
            const MapTile tile =
                sheets_.part_of(tileset, {1.0 * rest[from_x], 1.0 * rest[from_y]}, size);
            Flips flips;
            flips.across = (rest[flip_bits] & 1) != 0;
            flips.down = (rest[flip_bits] & 2) != 0;
            const CellBox cell = cell_at(corner);
            const auto under = roles_.find({cell.column, cell.row});
            const Role role = is_by_hand              ? visitor.put(tile, flips, cell)
                              : under != roles_.end() ? under->second
                                                      : Role{};
            draw({.tile = tile,
                  .box = {is_by_hand ? corner + shift : corner, size, flips},
                  .opacity = rest[alpha_byte] / 255.0},
                 role, visitor);
        }
    }

    void show_entity(const Element& entity, const EntityReader& reader, LayerVisitor& visitor) {
        const MapObject object = reader.read(entity, layer_);
        const Role role = visitor.put(object);
        const Element* tile = entity.child("__tile");
        if (tile == nullptr || !is_drawn_)
            return;
        const Element& definition = reader.definition_of(entity);
        for (const TilePatch& patch : patches_of(*tile, definition, object.size))
            draw({.tile = sheets_.part_of(tile->get("tilesetUid"), patch.source, patch.source_size),
                  .box = {object.origin + patch.corner, patch.size, Flips{}},
                  .opacity = tile_opacity_of(definition),
                  .copies = patch.copies},
                 role, visitor);
    }

    void show_background(LayerVisitor& visitor) {
        const Element* place = level_->child("__bgPos");
        if (place == nullptr || level_->get("bgRelPath").empty())
            return;
        layer_ = {
            .sort = MapLayer::Sort::image, .place = tr("the background"), .name = "Background"};
        layer_.repeats_across = layer_.repeats_down = level_->get("bgPos") == "Repeat";
        const auto pair = [&](const char* list, std::size_t first) {
            return Extent{listed_number(*place, list, first, layer_.place, problems_),
                          listed_number(*place, list, first + 1, layer_.place, problems_)};
        };
        if (visitor.begin(layer_))
            visitor.draw(
                {sheets_.part_of_image(level_->get("bgRelPath"), pair("cropRect", 0),
                                       pair("cropRect", 2)),
                 {shift_ + pair("topLeftPx", 0), pair("cropRect", 2) * pair("scale", 0), Flips{}}},
                {});
        visitor.end();
    }

    std::shared_ptr<const Project> project_;
    base::Problems& problems_;
    Sheets sheets_;
    std::vector<std::filesystem::path> files_;
    Element own_file_;
    const Element* level_;
    std::vector<const Element*> layers_;
    double cell_;
    Extent size_;
    Extent shift_;
    std::deque<Tileset> value_sets_;

    // These describe the layer that is being visited.
    const Element* definition_ = nullptr;
    MapLayer layer_;
    double scale_ = 1;
    bool is_drawn_ = false;
    std::map<std::pair<std::int64_t, std::int64_t>, Role> roles_;
};

} // namespace

std::unique_ptr<LayeredMap> open_level(std::shared_ptr<const Project> project,
                                       const std::string& level, std::optional<int> grid,
                                       const Locator& locate, base::Problems& problems) {
    return std::make_unique<LdtkLevel>(std::move(project), level, grid, locate, problems);
}

} // namespace ledgehop::maps::ldtk
