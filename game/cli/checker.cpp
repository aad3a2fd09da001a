#include "cli/checker.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "check/stage_review.hpp"
#include "cli/setup.hpp"
#include "host/folders.hpp"
#include "paint/art.hpp"
#include "session/pack_plugins.hpp"

#include <map>

namespace ledgehop::cli {
namespace {

std::string summarize(const level::StageMap& stage) {
    std::map<std::string, std::size_t> enemies;
    for (const level::Placement& enemy : stage.enemies())
        ++enemies[enemy.kind];
    std::string text = tr("{} x {} cells", stage.columns(), stage.rows());
    for (const level::TileType& tile : stage.tiles_used())
        if (const level::Tiles named =
                level::tiles_with(&level::TileType::word, tile.word) & stage.tiles_used();
            &named.front() == &tile)
            text += fmt::format(", {} {}", stage.count(named), tile.word);
    for (const auto& [kind, count] : enemies)
        text += fmt::format(", {} {}", count, kind);
    return text;
}

} // namespace

/// A file that cannot be used is reported, and the check goes on with the rest.
template <class Step>
void Checker::attempt(Step step) {
    try {
        step();
    } catch (const base::FileError& error) {
        show(error.problems);
    }
}

void Checker::check(const formats::LevelFiles& files) {
    attempt([&] {
        if (formats::names_a_pack(files.map))
            return check_pack(files);
        const formats::LevelFiles in_pack = formats::with_its_pack(files);
        check_map(in_pack, with_pack(registry_, in_pack.pack));
    });
}

void Checker::check_pack(const formats::LevelFiles& files) {
    const formats::Pack pack = formats::read_pack(files.map);
    results_.line(tr_count("{1}: the pack {2}, with {0} stage",
                           "{1}: the pack {2}, with {0} stages", pack.stages.size(),
                           files.map.string(), base::quote(pack.title)));
    const session::PackPlugins found = session::plugins_for(registry_, pack.place());
    show(found.skipped);
    base::Problems problems{pack.file()};
    if (const std::string missing = pack.missing_kinds(found.plugins.catalog); !missing.empty())
        problems.error("requires", missing);
    for (const formats::PackStage& stage : pack.stages)
        if (const std::optional<std::string> problem =
                paint::theme_problem(host::game_assets_folder(), stage.theme))
            problems.error(stage.file, *problem);
    show(problems.list());
    for (const formats::PackStage& stage : pack.stages)
        attempt([&] { check_map(pack.files_of(stage, files), found.plugins); });
}

void Checker::check_map(const formats::LevelFiles& files, const host::Plugins& plugins) {
    const level::Catalog& catalog = plugins.catalog;
    level::Tuning tuning;
    attempt([&] { tuning = formats::read_tuning(files, catalog); });
    formats::MapFile map = formats::read_map(files, catalog);
    formats::require_playable(map, catalog);
    const host::Game game{
        std::make_shared<const level::Level>(level::Level{map.stage, tuning, catalog}), plugins};
    for (const check::Remark& remark : check::review_stage(game)) {
        const std::string place = remark.cell ? map.name_of(*remark.cell) : "";
        remark.is_error ? map.problems.error(place, remark.text)
                        : map.problems.warn(place, remark.text);
    }
    results_.line(files.map.string() + ": " + summarize(map.stage));
    show(map.problems.list());
}

void Checker::show(const std::vector<base::Problem>& problems) {
    for (const base::Problem& problem : problems) {
        if (problem.severity == base::Severity::note)
            results_.line(problem.message);
        found_errors_ = found_errors_ || problem.severity == base::Severity::error;
    }
    report(problems);
}

} // namespace ledgehop::cli
