#include "importer/importer.hpp"

#include "base/messages.hpp"
#include "base/utf8.hpp"
#include "base/wording.hpp"
#include "files/files.hpp"
#include "files/toml_string.hpp"
#include "files/zipped.hpp"
#include "importer/collected_files.hpp"
#include "importer/csv_exports.hpp"
#include "importer/guessing/hints.hpp"
#include "importer/project_stages.hpp"
#include "os/folders.hpp"
#include "packs/identity.hpp"

#include <fmt/format.h>

#include <set>

namespace ledgehop::importer {
namespace {

namespace fs = std::filesystem;
using files::toml_string;

constexpr const char* shared_legend = "legend.toml";

std::string theme_for(const std::string& title) {
    for (const std::string& word : words_in(title)) {
        if (word.starts_with("cave") || word == "underground" || word == "dungeon" ||
            word == "mine")
            return "cave";
        if (word == "tower" || word == "castle" || word == "factory")
            return "tower";
    }
    return maps::default_theme;
}

/// What several stages agree on goes to the shared legend. Returns whether there is one.
bool add_legends(const std::vector<ImportedStage>& stages, ImportResult& result) {
    std::vector<LegendDraft> drafts;
    drafts.reserve(stages.size());
    for (const ImportedStage& stage : stages)
        drafts.push_back(stage.made.draft);
    const bool has_shared_legend = stages.size() > 1;
    if (has_shared_legend)
        result.files[shared_legend] = take_shared(drafts).text();
    for (std::size_t index = 0; index < stages.size(); ++index)
        result.files[maps::LevelFiles{stages[index].file, {}, {}}.legend_path().generic_string()] =
            drafts[index].text();
    return has_shared_legend;
}

void copy_decoration(const maps::LevelFiles& source, const ImportedStage& stage,
                     ImportResult& result) {
    const fs::path from = source.decoration_path();
    const fs::path to = maps::LevelFiles{stage.file, {}, {}}.decoration_path();
    if (files::is_file(from))
        result.files[to.generic_string()] =
            files::read_file(maps::require_inside(source.pack, from));
}

std::string pack_file(const std::string& title, const std::vector<ImportedStage>& stages,
                      bool has_legend, const std::set<std::string>& required) {
    std::string text = fmt::format("version = 1\nid = {}\ntitle = {}\n",
                                   toml_string(packs::new_pack_id()), toml_string(title));
    if (has_legend)
        text += fmt::format("legend = {}\n", toml_string(shared_legend));
    if (!required.empty())
        text += fmt::format("requires = [{}]\n", base::joined(required, ", ", toml_string));
    for (const ImportedStage& stage : stages)
        text +=
            fmt::format("\n[[stage]]\nfile = {}\ntitle = {}\ntheme = {}\n", toml_string(stage.file),
                        toml_string(stage.title), toml_string(theme_for(stage.title)));
    return text;
}

std::set<std::string> kinds_required(const std::vector<ImportedStage>& stages,
                                     const level::Catalog& catalog) {
    std::set<std::string> required;
    for (const ImportedStage& stage : stages)
        for (const level::Placement& enemy : stage.made.map.stage.enemies())
            if (!catalog.libraries[catalog.at(enemy.kind).library].is_bundled)
                required.insert(enemy.kind);
    return required;
}

/// A CSV map that has a legend already is taken as that legend's writer saw it.
CollectedFiles collect(const fs::path& original, bool has_legend, const level::Catalog& catalog) {
    if (std::optional<CollectedFiles> joined =
            has_legend ? std::nullopt : join_csv_layers(original))
        return std::move(*joined);
    CollectedFiles collected = collect_files(original, catalog);
    if (!has_legend)
        drop_trailing_separators(collected);
    return collected;
}

} // namespace

std::vector<base::Problem> ImportResult::lines() const {
    std::vector<base::Problem> all;
    const auto add = [&](const std::string& heading, const std::vector<std::string>& texts,
                         base::Severity severity) {
        if (!texts.empty())
            all.push_back({severity, heading});
        for (const std::string& text : texts)
            all.push_back({severity, "  " + text});
    };
    add(tr("Unsure, so check these first:"), report.doubts, base::Severity::warning);
    add(report.doubts.empty() ? tr("The guesses, whose reasons are in the legend:")
                              : tr("The other guesses, whose reasons are in the legend:"),
        report.others, base::Severity::note);
    add(tr("Changed in the copy:"), remarks, base::Severity::note);
    add(tr("Stages:"), report.stages, base::Severity::note);
    return all;
}

ImportResult import_map(const maps::LevelFiles& source, const level::Catalog& catalog) {
    const std::optional<maps::LevelName> named = maps::level_name_of(source.map);
    const maps::LevelName wanted = named.value_or(maps::LevelName{source.map, ""});
    const std::string file_name = wanted.project.filename().string();
    if (base::valid_utf8(file_name) != file_name)
        throw base::FileError{
            wanted.project, "",
            tr("has a name that is not UTF-8, which a pack cannot list; rename it")};
    const UserLegend given = read_user_legend(source, catalog);
    CollectedFiles collected = collect(wanted.project, !given.lines.guesses().empty(), catalog);
    for (const base::Problem& warning : given.warnings)
        collected.warnings.push_back(warning.message);

    const os::TemporaryFolder scratch;
    for (const auto& [file, bytes] : collected.files) {
        fs::create_directories((scratch.path() / file).parent_path());
        files::replace_file(scratch.path() / file, bytes);
    }
    const std::vector<ImportedStage> stages =
        draft_stages(collected, scratch.path(), wanted, given, catalog);

    ImportResult result{std::move(collected.files), report_on(stages, catalog),
                        std::move(collected.remarks), std::move(collected.warnings)};
    const bool has_shared_legend = add_legends(stages, result);
    if (!named)
        copy_decoration(source, stages.front(), result);
    result.files["pack.toml"] = pack_file(title_of(collected.map.stem().string()), stages,
                                          has_shared_legend, kinds_required(stages, catalog));
    return result;
}

} // namespace ledgehop::importer
