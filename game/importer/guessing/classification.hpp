#pragma once

#include "importer/guessing/hints.hpp"
#include "maps/model/inventory.hpp"

namespace ledgehop::importer {

/// What one sighting is taken to be, so far.
struct Classification {
    /// What it goes by, from the weakest.
    enum class Basis : std::uint8_t { nothing, layer, picture, own, given };

    Basis basis = Basis::nothing;
    Category category = Category::scenery;
    std::string word = "air";
    /// With its texts as the map has them.
    maps::Selector selector{};
    std::string reason{};
    bool is_our_kind = false; ///< It has the very name, so its properties are parameters.

    [[nodiscard]] bool is_undecided() const { return basis == Basis::nothing; }
    /// Whether it is something to stand on.
    [[nodiscard]] bool is_floor() const {
        return word == "solid" || word == "platform" || word == "ice" || word == "brick" ||
               word.starts_with("slope");
    }
};

/// A inventory of Tiled's or LDtk's, with a verdict for each of its items.
struct ImportContext {
    const maps::MapInventory& inventory;
    const level::Catalog& catalog;
    std::vector<Classification> results;

    /// Calls `visit(const MapItem&, Verdict&)` for each, but not for the images of image layers.
    template <class Visit>
    void for_each(Visit visit) {
        for (std::size_t index = 0; index < results.size(); ++index)
            if (!inventory.items[index].cells.empty())
                visit(inventory.items[index], results[index]);
    }

    [[nodiscard]] const maps::MapLayer& layer_of(const maps::MapItem& item) const {
        return inventory.layers[item.layer];
    }
};

[[nodiscard]] Classification for_its_layer(const maps::MapItem& item, Category category,
                                           const char* word, std::string reason);
/// Picks out that sighting alone, as nearly as a legend can.
[[nodiscard]] maps::Selector selector_of(const maps::MapItem& item);
/// By its class, its name, its flags or its groups' names.
[[nodiscard]] std::optional<Hint> hint_of(const maps::MapLayer& layer);

} // namespace ledgehop::importer
