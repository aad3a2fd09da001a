#include "importer/stage_draft.hpp"

#include "base/messages.hpp"
#include "importer/cell_set.hpp"
#include "importer/ends.hpp"
#include "importer/guessing/doors.hpp"
#include "importer/guessing/layer_looks.hpp"
#include "importer/guessing/legend_lines.hpp"
#include "importer/guessing/paths.hpp"
#include "importer/guessing/symbols.hpp"
#include "importer/passages.hpp"
#include "level/names.hpp"

#include <cmath>

namespace ledgehop::importer {
namespace {

namespace fs = std::filesystem;
using maps::MapItem;
using Basis = Classification::Basis;

StageDraft read_with(LegendDraft draft, const fs::path& map, const level::Catalog& catalog) {
    maps::Legend legend = maps::parse_legend(draft.text(), tr("the drafted legend"), catalog);
    legend.needs_terrain = false; // A room may be all air.
    maps::MapFile read = maps::read_map(map, legend, catalog);
    read.settings.player = legend.settings.player;
    return {std::move(draft), std::move(read)};
}

StageDraft with_ends(StageDraft stage, const fs::path& map, const level::Catalog& catalog,
                     const StartClues& clues) {
    stage.map.problems.throw_if_failed();
    guess_ends(stage.map, catalog, clues, stage.draft);
    return read_with(std::move(stage.draft), map, catalog);
}

StageDraft through_ladder_caps(StageDraft stage, const fs::path& map,
                               const level::Catalog& catalog) {
    const std::vector<level::Cell> caps = ladder_caps(stage.map.stage);
    for (const level::Cell cap : caps)
        for (const char* word : {"air", "ladder"})
            stage.draft.put(word, cap, stage.map.name_of,
                            tr("a ladder leads through the block there"));
    return caps.empty() ? std::move(stage) : read_with(std::move(stage.draft), map, catalog);
}

level::CellRange cells_in_stage(maps::CellBox room, const maps::MapFile& map) {
    const level::Cell first{static_cast<int>(room.column - map.name_of.first_column),
                            static_cast<int>(room.row - map.name_of.first_row)};
    return {first, first + level::Cell{static_cast<int>(room.columns) - 1,
                                       static_cast<int>(room.rows) - 1}};
}

/// A flag is one cell, and a tall trigger must not be jumped over.
void keep_tall_triggers(ImportContext& context, LegendDraft& draft) {
    context.for_each([&](const MapItem& item, const Classification& result) {
        if ((result.word == "goal" || result.word == "checkpoint") &&
            result.basis != Basis::given && item.image.path.empty() && item.size.y > 3)
            draft.set("tall_flags", "true", tr("its goal or a checkpoint is a tall box"));
    });
}

/// A crumbling block is one cell wide, so a wider object needs more of them.
void fill_wide_crumbles(ImportContext& context, const maps::MapFile& map, LegendDraft& draft) {
    context.for_each([&](const MapItem& item, const Classification& result) {
        const auto placed = map.object_cells.find(item.info.object);
        if (result.word != "crumble" || result.basis == Basis::given ||
            placed == map.object_cells.end())
            return;
        const int width = static_cast<int>(std::min(std::round(item.size.x), 32.0));
        for (int step = -width / 2; step < width - width / 2; ++step)
            if (const level::Cell cell = placed->second + level::Cell{step, 0};
                step != 0 && map.stage.contains(cell) && map.stage.at(cell).empty())
                draft.put("crumble", cell, map.name_of, tr("the rest of a wide one"));
    });
}

/// Says so where a hazard, a ladder or water is all covered by other terrain.
void doubt_what_is_covered(ImportContext& context, const maps::MapFile& map) {
    context.for_each([&](const MapItem& item, Classification& result) {
        const level::Tiles tiles = level::tiles_of_word(result.word).value_or(level::Tiles{});
        if (result.basis == Basis::given || result.is_floor() || !tiles.has(level::tiles::fillings))
            return;
        CellSet cells;
        cells.add(item);
        const auto shows_near = [&](level::Cell named) {
            const level::Cell cell = cell_in_stage(named, map);
            const auto has = [&](level::Cell other) { return map.stage.has(other, tiles); };
            return has(cell) || std::ranges::any_of(level::neighbours_of(cell), has);
        };
        if (std::ranges::none_of(cells.cells(), shows_near))
            result = {Basis::own,
                      Category::scenery,
                      "air",
                      selector_of(item),
                      tr("it would be {}, but other terrain covers it", result.word),
                      false,
                      item.is_object};
    });
}

} // namespace

StageDraft draft_grid_stage(const fs::path& map, const maps::MapInventory& inventory,
                            const UserLegend& given, const level::Catalog& catalog) {
    LegendDraft draft = given.lines;
    guess_symbols(inventory, map.stem().string(), catalog, given.legend, draft);
    return with_ends(read_with(std::move(draft), map, catalog), map, catalog, {});
}

StageDraft read_as_guessed(const fs::path& map, const ImportContext& context,
                           const LegendDraft& known) {
    const auto read = [&](Strictness strictness) {
        LegendDraft draft = known;
        add_legend_lines(context, strictness, draft);
        return read_with(std::move(draft), map, context.catalog);
    };
    StageDraft stage = read(Strictness::bold);
    return stage.map.problems.failed() ? read(Strictness::careful) : std::move(stage);
}

StageDraft draft_layered_stage(const fs::path& map, ImportContext context, const StageOrder& order,
                               LegendDraft known) {
    const std::optional<level::Cell> entrance = choose_ends(context, order);
    known.set("move_out_of_walls", "true", tr("what lands in a wall goes where it was meant"));
    // Paths are measured from the cells that their bodies end up in.
    const maps::MapFile unmoving = read_as_guessed(map, context, known).map;
    give_paths(context, unmoving);
    join_doors(context, unmoving);
    doubt_what_is_covered(context, unmoving);
    keep_tall_triggers(context, known);
    guess_layer_looks(context, known);

    StageDraft stage = read_as_guessed(map, context, known);
    fill_wide_crumbles(context, stage.map, stage.draft);
    guess_themed(context, stage.map, stage.draft);
    stage = through_ladder_caps(std::move(stage), map, context.catalog);
    StartClues clues;
    if (entrance)
        clues.entrance = cell_in_stage(*entrance, stage.map);
    if (const std::vector<maps::MapRoom>& rooms = context.inventory.header.rooms; rooms.size() > 1)
        clues.first_room = cells_in_stage(rooms.front().cells, stage.map);
    return with_ends(std::move(stage), map, context.catalog, clues);
}

} // namespace ledgehop::importer
