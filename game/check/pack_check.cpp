#include "check/pack_check.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "files/zipped.hpp"
#include "packs/cutscenes.hpp"
#include "packs/translations.hpp"
#include "paint/cutscene_painter.hpp"
#include "session/pack_plugins.hpp"
#include "solver/search_job.hpp"

#include <algorithm>

namespace ledgehop::check {
namespace {

void check_chart(const packs::Pack& pack, paint::Art& art, base::Problems& problems) {
    try {
        static_cast<void>(art.chart(pack.files_of(pack.stages.front(), {}).look(), pack.chart));
    } catch (const std::runtime_error& error) {
        problems.error("chart", error.what());
    }
}

/// Returns the texts that the cutscene shows.
std::set<std::string> check_cutscene(const packs::Pack& pack, packs::PackCutscene cutscene,
                                     const level::Catalog& catalog, paint::Art& art,
                                     FileReport& report) {
    const std::filesystem::path& assets = art.assets();
    maps::MapFile map = packs::read_scenery(pack, cutscene, catalog);
    base::Problems problems{cutscene.script.file};
    if (const std::optional<std::string> problem = maps::theme_problem(map.look, assets))
        problems.fail("map", *problem);
    std::set<std::string> texts;
    for (const maps::CutsceneStep& step : cutscene.script.steps) {
        texts.insert(step.say);
        maps::MapLook look = map.look;
        look.music = step.music.value_or("");
        if (const std::optional<std::string> problem = maps::tune_problem(look, assets))
            problems.warn(step.line, *problem);
        if (!step.sound.empty() && !files::is_file(maps::effect_file(assets, step.sound)))
            problems.warn(step.line,
                          tr("there is no {} {}{}", "sound", base::quote(step.sound), ""));
    }
    const paint::CutscenePainter painter{art, std::move(cutscene.script), std::move(map), catalog};
    for (const std::string& problem : painter.problems())
        problems.warn("map", problem);
    report.add(problems.list());
    texts.erase("");
    return texts;
}

void check_exits(const packs::Pack& pack, const packs::PackStage& stage,
                 const maps::LevelFiles& overrides, const host::Plugins& plugins,
                 base::Problems& problems) {
    if (stage.exits.empty())
        return;
    try {
        const std::optional<std::vector<std::string>> names = solver::all_exits_of(
            {maps::load_level(pack.files_of(stage, overrides), plugins.catalog).level, plugins});
        for (const auto& [name, opened] : stage.exits)
            if (names && std::ranges::count(*names, name) == 0)
                problems.warn(
                    stage.file,
                    tr("has the exit {}, but nothing on its map can clear the stage by that name{}",
                       base::quote(name), base::suggest(name, *names)));
    } catch (const std::runtime_error&) {
        // The check of the stage says what is wrong.
    }
}

} // namespace

FileReport pack(const maps::LevelFiles& files, const host::Registry& registry,
                const TuneTest& is_playable) {
    FileReport report;
    report.attempt([&] {
        const packs::Pack read = packs::read_pack(files.map);
        report.say(tr_count("{1}: the pack {2}, with {0} stage",
                            "{1}: the pack {2}, with {0} stages", read.stages.size(),
                            files.map.string(), base::quote(read.title)));
        const session::PackPlugins found = session::plugins_for(registry, read.place());
        report.add(read.warnings);
        report.add(found.skipped);

        LookCheck looks{is_playable};
        base::Problems problems{read.file()};
        if (const std::string missing = read.missing_kinds(found.plugins.catalog); !missing.empty())
            problems.error("requires", missing);
        for (const packs::PackStage& stage : read.stages) {
            check_look_names(read.files_of(stage, {}).look(), stage.file, problems);
            check_exits(read, stage, files, found.plugins, problems);
        }
        if (!read.chart.empty())
            check_chart(read, looks.art(), problems);
        report.add(problems.list());

        std::set<std::string> texts = packs::texts_of(read);
        for (const packs::PackStage& stage : read.stages)
            report.attempt([&] {
                texts.merge(
                    report_on_stage(read.files_of(stage, files), found.plugins, looks, report));
            });
        for (const auto& listed : read.cutscenes())
            report.attempt([&] {
                texts.merge(check_cutscene(read,
                                           packs::read_cutscene(read, listed.first, *listed.second),
                                           found.plugins.catalog, looks.art(), report));
            });
        const packs::Translations translations = packs::read_translations(read.place());
        report.add(translations.problems);
        report.add(packs::check_translations(translations, texts));
    });
    return report;
}

std::vector<base::Problem> require_installable(const packs::Pack& zipped,
                                               const host::Registry& registry) {
    const session::PackPlugins found = session::plugins_for(registry, zipped.place());
    base::Problems problems{zipped.file()};
    for (const packs::PackStage& stage : zipped.stages)
        if (!files::is_file(zipped.path_of(stage.file)))
            problems.error(base::quote(stage.file), tr("is not in the archive"));
    problems.throw_if_failed();
    if (const packs::Translations translations = packs::read_translations(zipped.place());
        !translations.problems.empty())
        throw base::FileError{translations.problems};
    if (std::ranges::count(found.skipped, base::Severity::error, &base::Problem::severity) > 0)
        throw base::FileError{found.skipped};

    problems.add_warnings(zipped.warnings);
    problems.add_warnings(found.skipped);
    if (const std::string missing = zipped.missing_kinds(found.plugins.catalog); !missing.empty()) {
        problems.add_warnings({{base::Severity::warning, missing}});
        return problems.list();
    }
    try {
        for (const packs::PackStage& stage : zipped.stages)
            static_cast<void>(maps::load_level(zipped.files_of(stage, {}), found.plugins.catalog));
    } catch (const base::FileError& error) {
        problems.add_warnings(error.problems); // The warnings above may explain the error.
        throw base::FileError{problems.list()};
    }
    return problems.list();
}

} // namespace ledgehop::check
