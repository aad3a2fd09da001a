#include "cli/checker.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "check/stage_check.hpp"
#include "cli/setup.hpp"
#include "host/folders.hpp"
#include "packs/translations.hpp"
#include "paint/scenery.hpp"
#include "session/pack_plugins.hpp"
#include "view/audio.hpp"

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

void check_names(const maps::MapLook& look, const std::string& place, base::Problems& problems) {
    for (const auto find : {maps::theme_problem, maps::tune_problem})
        if (const std::optional<std::string> problem = find(look, host::game_assets_folder()))
            problems.error(place, *problem);
}

void check_chart(const packs::Pack& pack, base::Problems& problems) {
    paint::Art art{host::game_assets_folder()};
    try {
        static_cast<void>(art.chart(pack.files_of(pack.stages.front(), {}).look(), pack.chart));
    } catch (const std::runtime_error& error) {
        problems.error("chart", error.what());
    }
}

std::vector<base::Problem> problems_of_own_files(const maps::MapLook& look) {
    std::vector<base::Problem> problems;
    const std::filesystem::path assets = host::game_assets_folder();
    if ((look.artwork || look.own_theme()) && !maps::theme_problem(look, assets)) {
        paint::Art art{assets};
        const paint::Scenery scenery{art, look};
        for (const std::string& problem : scenery.problems())
            problems.push_back({base::Severity::warning, problem});
    }
    if (const view::Tune tune = view::tune_of(look, assets); tune.bytes && !view::is_playable(tune))
        problems.push_back({base::Severity::warning,
                            tr("{}: is missing or is not an Ogg Vorbis file", tune.name)});
    return problems;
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

void Checker::check(const maps::LevelFiles& files) {
    attempt([&] {
        if (packs::names_a_pack(files.map))
            return check_pack(files);
        maps::LevelFiles in_pack = packs::with_its_pack(files);
        const host::Plugins plugins = with_pack(registry_, in_pack.pack);
        for (const std::filesystem::path& stage : maps::stages_in(in_pack.map, in_pack.locator())) {
            in_pack.map = stage;
            attempt([&] { check_map(in_pack, plugins); });
        }
        // The map plays without them.
        for (const base::Problem& problem : packs::read_translations(in_pack.look().home).problems)
            show({{base::Severity::warning, problem.message}});
    });
}

void Checker::check_pack(const maps::LevelFiles& files) {
    const packs::Pack pack = packs::read_pack(files.map);
    results_.line(tr_count("{1}: the pack {2}, with {0} stage",
                           "{1}: the pack {2}, with {0} stages", pack.stages.size(),
                           files.map.string(), base::quote(pack.title)));
    const session::PackPlugins found = session::plugins_for(registry_, pack.place());
    show(pack.warnings);
    show(found.skipped);
    base::Problems problems{pack.file()};
    if (const std::string missing = pack.missing_kinds(found.plugins.catalog); !missing.empty())
        problems.error("requires", missing);
    for (const packs::PackStage& stage : pack.stages)
        check_names(pack.files_of(stage, {}).look(), stage.file, problems);
    if (!pack.chart.empty())
        check_chart(pack, problems);
    show(problems.list());
    texts_ = packs::texts_of(pack);
    for (const packs::PackStage& stage : pack.stages)
        attempt([&] { check_map(pack.files_of(stage, files), found.plugins); });
    const packs::Translations translations = packs::read_translations(pack.place());
    show(translations.problems);
    show(packs::review_translations(translations, texts_));
}

void Checker::check_map(const maps::LevelFiles& files, const host::Plugins& plugins) {
    const level::Catalog& catalog = plugins.catalog;
    level::Tuning tuning;
    base::Problems about_tuning{""};
    attempt([&] { tuning = maps::read_tuning(files, catalog, &about_tuning); });
    show(about_tuning.list());
    maps::MapFile map = maps::read_map(files, catalog);
    texts_.merge(packs::texts_of(map.stage, catalog));
    maps::require_playable(map, catalog);
    const host::Game game{
        std::make_shared<const level::Level>(level::Level{map.stage, tuning, catalog}), plugins};
    for (const check::StageProblem& remark : check::check_stage(game)) {
        const std::string place = remark.cell ? map.name_of(*remark.cell) : "";
        remark.is_error ? map.problems.error(place, remark.text.text())
                        : map.problems.warn(place, remark.text.text());
    }
    results_.line(files.map.string() + ": " + summarize(map.stage));
    if (map.look.theme != files.theme || map.look.music != files.music)
        check_names(map.look, "", map.problems);
    show(map.problems.list());
    attempt([&] { show(problems_of_own_files(map.look)); });
}

void Checker::show(const std::vector<base::Problem>& problems) {
    for (const base::Problem& problem : problems) {
        if (!shown_.insert(problem.message).second)
            continue;
        if (problem.severity == base::Severity::note)
            results_.line(problem.message);
        found_errors_ = found_errors_ || problem.severity == base::Severity::error;
        report({&problem, 1});
    }
}

} // namespace ledgehop::cli
