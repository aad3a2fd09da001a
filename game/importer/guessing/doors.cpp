#include "importer/guessing/doors.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "maps/quoted.hpp"

#include <algorithm>
#include <map>

namespace ledgehop::importer {
namespace {

using maps::MapItem;
using Basis = Classification::Basis;

bool is_a_door(const Classification& result) {
    return result.category == Category::door || result.word == "goal" || result.word == "door";
}

/// A file's name stands for its level, without its folder and its extension.
std::string level_key(const std::string& text) {
    const std::string name = base::normalize(text.substr(text.find_last_of("/\\") + 1));
    return name.substr(0, name.rfind('.'));
}

bool is_about_a_level(const std::string& property) {
    const std::string name = joined_words(property);
    const auto has = [&](const char* word) { return name.find(word) != std::string::npos; };
    return name == "to" || name == "next" || name == "goto" ||
           std::ranges::any_of(std::array{"level", "map", "scene", "stage", "room", "destination"},
                               has);
}

class DoorFollower {
public:
    DoorFollower(ImportContext& context, std::span<const maps::WorldLevel> levels)
        : context_{context}, levels_{levels} {
        for (std::size_t index = 0; index < levels.size(); ++index) {
            const std::string& name = levels[index].name;
            for (const std::string& key :
                 {name, name.substr(name.rfind(':') + 1), levels[index].id})
                by_key_.emplace(level_key(key), index);
            if (const auto number = base::parse_whole(
                    std::string_view{name}.substr(name.find_last_not_of("0123456789") + 1)))
                by_number_.emplace(*number, index);
        }
        by_key_.erase("");
        context.for_each([&](const MapItem& item, Classification& result) {
            if (!item.is_object)
                return;
            objects_.emplace(item.info.object, Object{&item, &result});
            if (is_a_door(result))
                for (const std::string& name : item.info.names)
                    doors_by_name_.emplace(std::pair{item.room, base::normalize(name)}, &item);
        });
    }

    void run() {
        std::map<std::pair<std::size_t, std::size_t>, const MapItem*> by_levels; // From and to.
        context_.for_each([&](const MapItem& item, Classification& result) {
            if (!item.is_object || result.basis == Basis::given ||
                !(is_a_door(result) || result.is_undecided()))
                return;
            if (result.category == Category::door && !item.is_line && item.path.size() == 1) {
                result = {Basis::own, Category::word,
                          "door path=" + maps::in_quotes(maps::spell_path(item.path)),
                          selector_of(item), tr("it leads to the point that it names")};
                return;
            }
            result.leads_to = linked_door(item, result);
            if (!result.leads_to)
                result.leads_to = named_place(item, is_a_door(result));
            if (result.leads_to && result.is_undecided())
                result = {Basis::own, Category::door, "air", selector_of_its_sort(item),
                          "",         false,          false, result.leads_to};
            if (result.leads_to && result.leads_to->level)
                by_levels.emplace(std::pair{item.room, *result.leads_to->level}, &item);
        });
        context_.for_each([&](const MapItem& item, Classification& result) {
            if (!result.leads_to || !result.leads_to->level || !result.leads_to->door.empty())
                return;
            if (const auto back = by_levels.find({*result.leads_to->level, item.room});
                back != by_levels.end())
                result.leads_to->door = back->second->info.object;
        });
        open_barriers();
    }

private:
    struct Object {
        const MapItem* item;
        Classification* result;
    };

    /// A door that leads nowhere, and that a switch refers to, only bars the way.
    void open_barriers() {
        context_.for_each([&](const MapItem& item, const Classification& result) {
            for (const maps::ObjectLink& link : item.links) {
                const auto found = objects_.find(link.id);
                if (found == objects_.end() || is_a_door(result))
                    continue;
                if (Classification& door = *found->second.result;
                    door.category == Category::door && !door.leads_to)
                    door = {Basis::own, Category::scenery, "air", selector_of(*found->second.item),
                            tr("a switch opens it, so it is left open")};
            }
        });
    }

    /// A door may refer to its switch too, and a switch to its door.
    [[nodiscard]] std::optional<Destination> linked_door(const MapItem& item,
                                                         const Classification& result) const {
        for (const maps::ObjectLink& link : item.links) {
            const auto found = objects_.find(link.id);
            if (found == objects_.end() || found->second.item == &item)
                continue;
            const auto [other, its_result] = found->second;
            const bool is_alike = !item.info.names.empty() && item.info.names == other->info.names;
            const bool links_back =
                std::ranges::count(other->links, item.info.object, &maps::ObjectLink::id) > 0;
            if (is_a_door(result) ? is_a_door(*its_result) || its_result->word == "player"
                                  : is_alike && links_back)
                return Destination{other->room, link.id};
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<std::size_t> level_in(const std::string& property,
                                                      const std::string& value) const {
        const std::optional<std::int64_t> number = base::parse_whole(value);
        if (number && (!is_about_a_level(property) || levels_.size() == 1))
            return std::nullopt;
        if (const auto named = by_key_.find(level_key(value)); named != by_key_.end())
            return named->second;
        if (const auto numbered = by_number_.find(number.value_or(-1));
            numbered != by_number_.end())
            return numbered->second;
        return number >= 0 && number < std::ssize(levels_)
                   ? std::optional{static_cast<std::size_t>(number.value_or(0))}
                   : std::nullopt;
    }

    /// An item that is not known to be a door must name a level of the project, or the next map.
    [[nodiscard]] std::optional<Destination> named_place(const MapItem& item, bool is_door) const {
        std::optional<Destination> place;
        for (const auto& [name, value] : item.info.properties) {
            const std::optional<std::size_t> level = level_in(name, value);
            if (level && level != item.room && (is_door || !base::parse_whole(value)))
                place = Destination{level};
            else if (!place && !level && !value.empty() && is_about_a_level(name) &&
                     (is_door ||
                      find_property({{name, value}}, {"nextlevel", "nextmap", "tomap", "tolevel",
                                                      "targetmap", "targetlevel"}) != nullptr))
                place = Destination{};
        }
        const auto* target =
            find_property(item.info.properties, {"target", "to", "destination", "link"});
        const bool names_a_map =
            find_property(item.info.properties, {"level", "map", "scene", "room"}) != nullptr;
        const std::optional<std::size_t> level =
            place && (place->level || names_a_map) ? place->level : item.room;
        if (is_door && target != nullptr && level)
            if (const auto other = doors_by_name_.find({*level, base::normalize(target->second)});
                other != doors_by_name_.end() && other->second != &item)
                return Destination{level, other->second->info.object};
        return place;
    }

    ImportContext& context_;
    std::span<const maps::WorldLevel> levels_;
    std::map<std::string, std::size_t> by_key_;
    std::map<std::int64_t, std::size_t> by_number_; ///< By the number that ends the level's name.
    std::map<std::string_view, Object> objects_;    ///< By id.
    std::map<std::pair<std::size_t, std::string>, const MapItem*>
        doors_by_name_; ///< In each level.
};

} // namespace

void follow_doors(ImportContext& context, std::span<const maps::WorldLevel> levels) {
    DoorFollower{context, levels}.run();
}

void join_doors(ImportContext& context, const maps::MapFile& map) {
    std::map<std::string_view, level::Cell> cells;
    context.for_each([&](const MapItem& item, const Classification& /*result*/) {
        const auto placed = map.object_cells.find(item.info.object);
        cells.emplace(item.info.object, placed != map.object_cells.end()
                                            ? placed->second
                                            : cell_in_stage(item.cells.front(), map));
    });
    context.for_each([&](const MapItem& item, Classification& result) {
        if (result.word != "door" || !result.leads_to || !cells.contains(result.leads_to->door))
            return;
        const Rect way = (cells.at(result.leads_to->door) - cells.at(item.info.object)).box();
        result.word +=
            " path=" + maps::in_quotes(maps::spell_path(std::vector{Point{way.x, way.y}}));
    });
}

} // namespace ledgehop::importer
