#include "check/map_check.hpp"

#include "base/messages.hpp"
#include "check/stage_check.hpp"
#include "host/folders.hpp"
#include "packs/translations.hpp"
#include "paint/scenery.hpp"
#include "session/pack_plugins.hpp"

#include <algorithm>
#include <map>

namespace ledgehop::check {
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

paint::Art& LookCheck::art() {
    return art_ ? *art_ : art_.emplace(host::game_assets_folder());
}

std::vector<base::Problem> LookCheck::problems_of(const maps::MapLook& look) {
    std::vector<base::Problem> problems;
    const std::filesystem::path assets = host::game_assets_folder();
    if ((look.artwork || look.own_theme() || !look.decoration->empty()) &&
        !maps::theme_problem(look, assets)) {
        const paint::Scenery scenery{art(), look, {}};
        for (const std::string& problem : scenery.problems())
            problems.push_back({base::Severity::warning, problem});
    }
    if (const std::optional<std::filesystem::path> tune = look.own_tune();
        tune && !is_playable_(look.read(*tune)))
        problems.push_back({base::Severity::warning,
                            tr("{}: is missing or is not an Ogg Vorbis file", tune->string())});
    return problems;
}

void FileReport::add(const std::vector<base::Problem>& problems) {
    for (const base::Problem& problem : problems)
        lines.push_back({problem, true});
}

void FileReport::attempt(const std::function<void()>& step) {
    try {
        step();
    } catch (const base::FileError& error) {
        add(error.problems);
    }
}

const std::string* FileReport::first_error() const {
    const auto found = std::ranges::find(lines, base::Severity::error, &ReportLine::severity);
    return found != lines.end() ? &found->message : nullptr;
}

void check_look_names(const maps::MapLook& look, const std::string& place,
                      base::Problems& problems) {
    for (const auto find : {maps::theme_problem, maps::tune_problem})
        if (const std::optional<std::string> problem = find(look, host::game_assets_folder()))
            problems.error(place, *problem);
}

std::set<std::string> report_on_stage(const maps::LevelFiles& files, const host::Plugins& plugins,
                                      LookCheck& looks, FileReport& report) {
    const level::Catalog& catalog = plugins.catalog;
    level::Tuning tuning;
    base::Problems about_tuning{""};
    report.attempt([&] { tuning = maps::read_tuning(files, catalog, &about_tuning); });
    report.add(about_tuning.list());

    maps::MapFile read = maps::read_map(files, catalog);
    maps::require_playable(read, catalog);
    const host::Game game{
        std::make_shared<const level::Level>(level::Level{read.stage, tuning, catalog}), plugins};
    for (const StageProblem& problem : check_stage(game)) {
        const std::string place = problem.cell ? read.name_of(*problem.cell) : "";
        problem.is_error ? read.problems.error(place, problem.text.text())
                         : read.problems.warn(place, problem.text.text());
    }
    report.say(files.map.string() + ": " + summarize(read.stage));
    if (const maps::MapLook listed = files.look();
        read.look.theme != listed.theme || read.look.music != listed.music)
        check_look_names(read.look, "", read.problems);
    report.add(read.problems.list());
    report.attempt([&] { report.add(looks.problems_of(read.look)); });
    return packs::texts_of(read.stage, catalog);
}

FileReport map(const maps::LevelFiles& files, const host::Registry& registry,
               const TuneTest& is_playable) {
    FileReport report;
    report.attempt([&] {
        maps::LevelFiles in_pack = packs::with_its_pack(files);
        const session::PackPlugins found = session::plugins_for(registry, in_pack.pack);
        for (const base::Problem& problem : found.skipped)
            report.say(tr("skipped a plugin: {}", problem.message), base::Severity::warning);
        LookCheck looks{is_playable};
        for (const std::filesystem::path& stage : maps::stages_in(in_pack.map, in_pack.locator())) {
            in_pack.map = stage;
            report.attempt([&] { report_on_stage(in_pack, found.plugins, looks, report); });
        }
        // The map plays without its translations, so their errors are only warnings.
        for (const base::Problem& problem : packs::read_translations(in_pack.look().home).problems)
            report.add({{base::Severity::warning, problem.message}});
    });
    return report;
}

} // namespace ledgehop::check
