#include "maps/tiled/assembler.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "maps/tiled/art_builder.hpp"
#include "maps/tiled/placer.hpp"

#include <array>
#include <unordered_map>

namespace ledgehop::maps::tiled {
namespace {

class Assembler : public Visitor {
public:
    Assembler(const Header& header, const level::Catalog& catalog, const Legend& legend,
              base::Problems& problems)
        : legend_{legend}, problems_{problems}, claims_{header.bounds},
          naming_{catalog, legend, header.has_later_words, problems},
          placer_{header.cell, claims_, naming_, problems} {
        if (legend.settings.has_own_art.value_or(false))
            artist_.emplace(header, legend.settings, problems.file());
    }

    void note_line(const std::string& id, std::vector<Point> path) override {
        naming_.note_line(id, std::move(path));
    }

    bool begin(const Layer& layer) override {
        layer_ = layer;
        shift_ = placer_.shift_of(layer);
        footprints_ = {};
        decoration_ = outside_ = 0;
        if (layer_names_.size() < 2000)
            layer_names_ += (layer_names_.empty() ? "" : ", ") + base::quote(layer.name);
        if (layer.sort == Layer::Sort::image)
            naming_.count_decoration(tr("the image of {}", layer.place));
        return artist_ && artist_->begin(layer);
    }

    Role put(const Tile& tile, Flips flips, CellBox cell) override {
        cell = {cell.column + shift_.column, cell.row + shift_.row, 1, 1};
        const Placer::Footprint& footprint = footprint_of(tile, flips, cell);
        if (footprint.boxes.empty())
            ++decoration_;
        else if (!placer_.place(footprint, cell))
            ++outside_;
        return artist_ ? placer_.role_of(footprint, cell) : Role{};
    }

    Role put(Object object) override { return placer_.place(std::move(object), layer_); }

    void see(const Sight& sight, const Role& role) override {
        if (artist_)
            artist_->add(sight, role);
    }

    void end() override {
        if (decoration_ > 0)
            naming_.count_decoration(tr("tiles of {}", layer_.place), decoration_);
        if (outside_ > 0)
            problems_.warn(layer_.place, tr_count("ignored {} tile outside the map",
                                                  "ignored {} tiles outside the map", outside_));
    }

    MapFile finish(std::vector<std::filesystem::path> references) {
        naming_.report();
        if (!claims_.has_terrain() && legend_.cells.empty() && legend_.needs_terrain) {
            problems_.throw_if_failed(); // A missing tileset is the likelier cause.
            problems_.fail("", tr("has no terrain. Name a layer, or give a tile the class, solid "
                                  "or platform; or say in a legend which are, or let 'ledgehop "
                                  "import' draft one. Its layers are: {}",
                                  layer_names_.empty() ? tr("none") : layer_names_));
        }
        MapFile map = claims_.build(legend_, problems_);
        map.references = std::move(references);
        if (artist_) {
            map.look.artwork =
                std::make_shared<const Artwork>(artist_->finish(map, placer_.terrain_shift()));
            for (const ImageFile& image : map.look.artwork->images)
                map.references.push_back(image.path);
        }
        return map;
    }

private:
    const Placer::Footprint& footprint_of(const Tile& tile, Flips flips, CellBox cell) {
        // Only a rule can tell apart the tiles that their tileset says nothing about.
        const std::uintptr_t key = legend_.has_rules() && tile.info == &tile.set->plain
                                       ? std::uintptr_t{tile.number} * 2 + 1
                                       : reinterpret_cast<std::uintptr_t>(tile.info);
        auto& known = footprints_.at(flips.index());
        const auto [entry, is_new] = known.try_emplace(key);
        if (is_new && legend_.has_rules())
            check_variety(known.size(), layer_, problems_);
        if (is_new)
            entry->second = placer_.footprint_of(tile, flips, layer_, cell);
        return entry->second;
    }

    const Legend& legend_;
    base::Problems& problems_;
    CellWrites claims_;
    Naming naming_;
    Placer placer_;
    std::optional<ArtBuilder> artist_;
    std::string layer_names_;

    Layer layer_;
    CellBox shift_;
    /// For each way of mirroring a tile.
    std::array<std::unordered_map<std::uintptr_t, Placer::Footprint>, 8> footprints_;
    std::size_t decoration_ = 0;
    std::size_t outside_ = 0;
};

} // namespace

MapFile assemble(Drawing& drawing, const level::Catalog& catalog, const Legend& legend,
                 base::Problems& problems) {
    Assembler assembler{drawing.header(), catalog, legend, problems};
    drawing.show_to(assembler);
    return assembler.finish(drawing.references());
}

void check_variety(std::size_t different_tiles, const Layer& layer, base::Problems& problems) {
    if (different_tiles > 100'000)
        problems.fail(layer.place, tr("has more than the limit of 100,000 different tiles"));
}

} // namespace ledgehop::maps::tiled
