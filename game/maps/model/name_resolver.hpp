#pragma once

#include "maps/legend/legend.hpp"
#include "maps/model/tile.hpp"

#include <map>
#include <optional>
#include <string>

namespace ledgehop::maps {

/// Works out what a map's tiles and objects mean, and counts the items that mean nothing.
class NameResolver {
public:
    NameResolver(const level::Catalog& catalog, const Legend& legend, int word_version,
                 base::Problems& problems)
        : catalog_{catalog}, legend_{legend}, problems_{problems}, map_version_{word_version} {}

    /// Call before resolving an item's names. `tile` is null for an object with no tile. An object
    /// that `is_line` takes no path from its class.
    void turn_to(const TileInfo* tile, bool is_line = false) {
        tile_version_ = tile != nullptr ? tile->word_version : 1;
        is_line_ = is_line;
    }

    /// Makes a line of the map known to the `path` properties that refer to it by its id.
    void note_line(const std::string& id, std::vector<Point> path) { lines_[id] = std::move(path); }

    /// Gives the enemy the path, if its kind takes a path and the enemy has none yet. With a
    /// `name`, sets only that parameter, and replaces any value. Returns whether the path was set.
    bool offer_path(level::Placement& enemy, const std::vector<Point>& path,
                    const std::string& place, std::string_view name = {});

    /// Whether the enemy's kind may put the player somewhere, as a door does.
    [[nodiscard]] bool moves_player(const level::Placement& enemy) const {
        return catalog_.at(enemy.kind).is(LH_MOVES_PLAYER);
    }

    /// The meaning of the first of `names` that the legend or the vocabulary has. The properties
    /// are an enemy's parameters.
    [[nodiscard]] std::optional<Meaning> meaning_of(const std::vector<std::string_view>& names,
                                                    const CustomProperties& properties,
                                                    const std::string& place);

    /// See LegendRules::find.
    [[nodiscard]] const LegendRule* rule_for(const ItemInfo& info, bool general) const {
        return legend_.rule_for(info, general);
    }
    /// Properties that are none of an enemy's parameters are passed over in silence.
    [[nodiscard]] Meaning meaning_by(const LegendRule& rule, const CustomProperties& properties,
                                     const std::string& place);

    [[nodiscard]] bool knows(std::string_view name) const;
    /// The innermost class of a layer's groups that means something, whatever tile is in the layer.
    /// Empty if there is none.
    [[nodiscard]] std::string_view innermost_known(const std::vector<std::string>& classes);

    /// `what` is such as "tiles of layer 'Clouds'".
    void count_decoration(const std::string& what, std::size_t count = 1) {
        decoration_[what] += count;
    }
    void count_unknown_class(const std::string& class_name, const std::string& place);

    /// Adds a note for each sort of decoration and for each word that was too new for the map, and
    /// a warning for each unknown class.
    void report();

private:
    void apply(const CustomProperties& properties, bool warns_of_unknown, level::Placement& enemy,
               const std::string& place);
    void apply(const std::string& name, const std::string& value, PropertyInfo info,
               level::Placement& enemy, const std::string& place);
    [[nodiscard]] bool is_given(const level::Placement& enemy, const std::string& parameter) const;
    void turn_slope(const CustomProperties& properties, Meaning& slope, const std::string& place);
    void report_bad_value(const std::string& name, PropertyInfo info, const BadWord& error,
                          const std::string& place);

    const level::Catalog& catalog_;
    const Legend& legend_;
    base::Problems& problems_;
    int map_version_;
    int tile_version_ = 1;
    bool is_line_ = false;
    std::map<std::string, std::vector<Point>> lines_;
    std::map<std::string, std::string> unused_words_; ///< By the map's spelling.
    std::map<std::string, std::size_t> decoration_;
    /// By class: the first place, and the count.
    std::map<std::string, std::pair<std::string, std::size_t>> unknown_classes_;
};

} // namespace ledgehop::maps
