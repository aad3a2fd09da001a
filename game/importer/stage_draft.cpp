#include "importer/stage_draft.hpp"

#include "base/messages.hpp"
#include "files/encoding.hpp"
#include "files/zipped.hpp"
#include "importer/ends.hpp"
#include "importer/guessing/layer_looks.hpp"
#include "importer/guessing/layered_map.hpp"
#include "importer/guessing/symbols.hpp"
#include "solver/search_job.hpp"

#include <set>

namespace ledgehop::importer {
namespace {

namespace fs = std::filesystem;
using maps::MapInventory;

maps::MapFile read_with(const LegendDraft& draft, const fs::path& map,
                        const level::Catalog& catalog) {
    return maps::read_map(map, maps::parse_legend(draft.text(), tr("the drafted legend"), catalog),
                          catalog);
}

bool can_be_won(const level::StageMap& stage, const host::Plugins& plugins) {
    const host::Game game{
        std::make_shared<const level::Level>(level::Level{stage, level::Tuning{}, plugins.catalog}),
        plugins};
    if (solver::prove_impossible(*game.level))
        return false;
    // A search that finds nothing says little of a stage with doors or bombs.
    if (level::places_any(stage, plugins.catalog, level::opens_ways))
        return true;
    bool is_solved = false;
    const auto deadline = solver::Clock::now() + std::chrono::seconds{5};
    solver::start_search(game, {deadline}, [&](const solver::Result& news) {
        is_solved = news.solution.has_value();
    }).finish_by(deadline + std::chrono::seconds{1});
    return is_solved;
}

/// By default a cell is as large as in the level's finest IntGrid, which may be only for detail.
std::optional<int> better_grid(const MapInventory& inventory) {
    std::map<int, std::size_t> areas;
    for (const maps::MapItem& item : inventory.items)
        if (const maps::MapLayer& layer = inventory.layers[item.layer];
            layer.sort == maps::MapLayer::Sort::values)
            areas[layer.grid] += item.cells.size() * static_cast<std::size_t>(layer.grid) *
                                 static_cast<std::size_t>(layer.grid);
    const auto most =
        std::ranges::max_element(areas, {}, [](const auto& each) { return each.second; });
    return most != areas.end() && most->first != inventory.header.cell.x && most->first <= 4096
               ? std::optional{most->first}
               : std::nullopt;
}

} // namespace

UserLegend read_user_legend(const maps::LevelFiles& source, const level::Catalog& catalog) {
    UserLegend given;
    std::set<std::string> said;
    for (const fs::path& file : {source.legend_path(), source.pack_legend}) {
        if (file.empty() || (file != source.legend && !files::is_file(file)))
            continue;
        const files::DecodedText decoded = maps::legend_text(
            {.map = {}, .legend = file, .tunings = {}, .pack_legend = source.pack_legend}, catalog);
        std::ranges::copy(decoded.map_warnings(), std::back_inserter(given.warnings));
        const std::string& text = decoded.text;
        static_cast<void>(maps::parse_legend(text, file, catalog)); // Only to throw for errors.
        const std::set<std::string> said_before = said;
        for (maps::LegendLine& line : maps::lines_of_legend(text, file)) {
            const bool is_cell = line.value.starts_with("{ cell");
            if (said.insert(line.value); line.is_setting || !said_before.contains(line.value))
                given.lines.add(
                    {line, line.value, tr("from {}", file.filename().string()), 0, is_cell});
        }
    }
    given.legend = maps::parse_legend(given.lines.text(), source.legend_path(), catalog);
    return given;
}

StageDraft draft_stage(const fs::path& map, const UserLegend& given, const host::Plugins& plugins) {
    const level::Catalog& catalog = plugins.catalog;
    LegendDraft known = given.lines;
    MapInventory inventory = maps::inventory_of(map, catalog, {}, given.legend.settings);
    if (const std::optional<int> grid = better_grid(inventory);
        grid && !given.legend.settings.grid) {
        known.set("grid", std::to_string(*grid), tr("most of the level is drawn on it"));
        inventory = maps::inventory_of(map, catalog, {}, {.grid = grid});
    }
    const auto guess = [&](Strictness strictness) {
        LegendDraft draft = known;
        if (inventory.format == maps::MapFormat::text || inventory.format == maps::MapFormat::csv)
            guess_symbols(inventory, map.stem().string(), catalog, given.legend, draft);
        else
            guess_layered_map(inventory, catalog, given.legend, strictness, draft);
        return std::pair{draft, read_with(draft, map, catalog)};
    };
    auto attempt = guess(Strictness::bold);
    if (attempt.second.problems.failed())
        attempt = guess(Strictness::careful);
    LegendDraft& draft = attempt.first;
    const maps::MapFile& read = attempt.second;
    read.problems.throw_if_failed();
    guess_themed(read, draft);
    guess_ends(
        read, catalog, [&] { return can_be_won(read.stage, plugins); }, draft);
    return {std::move(draft), read.stage.enemies()};
}

} // namespace ledgehop::importer
