#include "editor/model/palette_items.hpp"

#include "base/text.hpp"
#include "editor/model/labels.hpp"
#include "files/languages.hpp"
#include "level/level.hpp"
#include "level/names.hpp"

#include <algorithm>

namespace ledgehop::editor {
namespace {

/// The bundled kinds' groups, in the palette's order. Any other group comes after them.
constexpr auto usual_groups = std::to_array<std::string_view>(
    {"Enemies", "Hazards", "Items", "Moves", "Platforms", "Switches", "Doors", "Scene", "Bosses"});

/// For a kind that declares nothing: a harmful body that is not counted, from a library that has an
/// enemy too.
bool looks_like_a_shot(const level::KindInfo& kind, const level::Catalog& catalog) {
    return kind.body.harmful && !kind.body.counted && !kind.is(LH_CLEARS_STAGE) &&
           std::ranges::any_of(catalog.kinds, [&](const level::KindInfo& other) {
               return other.library == kind.library && other.body.counted;
           });
}

void add_kinds(std::vector<PaletteItem>& items, const level::Catalog& catalog) {
    std::vector<std::pair<std::string, const level::KindInfo*>> kinds;
    for (const level::KindInfo& kind : catalog.kinds)
        if (!kind.is_shadowed)
            kinds.emplace_back(group_of(kind, catalog), &kind);
    std::ranges::stable_sort(kinds, {}, [](const auto& each) {
        return std::pair{std::ranges::find(usual_groups, each.first), each.first};
    });
    for (const auto& [group, kind] : kinds)
        items.push_back({kind->name,
                         label_of(*kind),
                         files::translate_content(kind->summary),
                         files::translate_content(group),
                         {},
                         {{}, level::Placement{{}, kind->name, {}, {}}},
                         !catalog.libraries[kind->library].is_bundled});
}

} // namespace

std::string group_of(const level::KindInfo& kind, const level::Catalog& catalog) {
    if (kind.is(LH_SPAWNED_ONLY) || (kind.group.empty() && looks_like_a_shot(kind, catalog)))
        return "";
    if (!kind.group.empty())
        return kind.group;
    if (kind.is(LH_CLEARS_STAGE))
        return level::is_boss(kind) ? "Bosses" : "Doors";
    if (kind.body.counted)
        return "Enemies";
    if (kind.body.harmful)
        return "Hazards";
    if (kind.can_be_ground())
        return "Platforms";
    if (base::find_named(kind.params, "signal") != nullptr)
        return "Switches";
    if (kind.is(LH_PICKUP | LH_PRIZE))
        return "Items";
    return kind.is(LH_MOVES_PLAYER) ? "Moves" : "Scene";
}

std::vector<PaletteItem> palette_items(const level::Catalog& catalog,
                                       const std::vector<maps::PieceFile>& walls,
                                       const std::vector<maps::PieceFile>& props) {
    std::vector<PaletteItem> items;
    items.reserve(level::tile_table.size());
    for (const level::TileType& tile : level::tile_table)
        items.push_back({level::spelling_of(tile),
                         label_of(tile),
                         summary_of(tile),
                         tr("Basics"),
                         {},
                         {level::Tiles{tile}, std::nullopt}});
    add_kinds(items, catalog);

    using maps::DecorLayer;
    items.push_back({std::string{maps::ground_wall}, tr("Ground"),
                     tr("The wall that an enclosed space gets by itself"), "", DecorLayer::walls});
    items.push_back({std::string{maps::no_wall}, tr("Sky"),
                     tr("Opens a window in an enclosed space's own wall"), "", DecorLayer::walls});
    for (const maps::PieceFile& wall : walls)
        items.push_back({wall.name, label_of(wall.name), tr("A back wall"), "", DecorLayer::walls});
    for (const maps::PieceFile& prop : props)
        items.push_back({prop.name, label_of(prop.name), tr("A prop"), "", DecorLayer::behind});
    return items;
}

std::vector<const PaletteItem*> search(const std::vector<PaletteItem>& items,
                                       const std::string& text) {
    const std::string wanted = base::normalize(text);
    std::multimap<int, const PaletteItem*> ranked;
    for (const PaletteItem& item : items) {
        const std::string label = base::normalize(item.label);
        const std::size_t place = std::min(label.find(wanted), item.word.find(wanted));
        if (label == wanted || item.word == wanted)
            ranked.emplace(0, &item);
        else if (place != std::string::npos)
            ranked.emplace(place == 0 ? 1 : 2, &item);
        else if (base::normalize(item.summary + " " + item.group).find(wanted) != std::string::npos)
            ranked.emplace(3, &item);
    }
    std::vector<const PaletteItem*> found;
    for (const auto& [rank, item] : ranked)
        found.push_back(item);
    return found;
}

} // namespace ledgehop::editor
