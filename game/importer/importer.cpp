#include "importer/importer.hpp"

#include "base/file_names.hpp"
#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "base/wording.hpp"
#include "files/files.hpp"
#include "files/toml_string.hpp"
#include "files/zipped.hpp"
#include "importer/collected_files.hpp"
#include "importer/guessing/hints.hpp"
#include "importer/stage_draft.hpp"
#include "os/folders.hpp"
#include "packs/identity.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <locale>
#include <set>

namespace ledgehop::importer {
namespace {

namespace fs = std::filesystem;
using files::toml_string;

constexpr const char* shared_legend = "legend.toml";

struct ImportedStage {
    std::string file; ///< In the pack.
    std::string title;
};

std::string title_of(std::string name) {
    std::ranges::replace(name, '_', ' ');
    return base::valid_utf8(boost::replace_all_copy(name, ":", ": "));
}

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

/// Safe on every system, and unlike the others even where letter case does not count.
std::string file_name_for(std::string level, std::set<std::string>& taken) {
    std::ranges::replace_if(
        level,
        [](char letter) { return !std::isalnum(letter, std::locale::classic()) && letter != '_'; },
        '-');
    level = base::portable_file_name(level.empty() ? "level" : level);
    std::string name = level;
    for (int count = 2; !taken.insert(base::normalize(name)).second; ++count)
        name = fmt::format("{}-{}", level, count);
    return name + std::string{maps::ldtk::level_extension};
}

/// For LDtk, this adds a small .level file for each level.
std::vector<ImportedStage> list_stages(const fs::path& source,
                                       const std::optional<maps::ldtk::LevelName>& named,
                                       CollectedFiles& collected) {
    if (!named)
        return {{collected.map.generic_string(), title_of(source.stem().string())}};
    std::vector<ImportedStage> stages;
    std::set<std::string> taken;
    for (const fs::path& path : maps::stages_in(named->as_path())) {
        const std::string level = path.string().substr(
            std::min(named->project.string().size() + 1, path.string().size()));
        const fs::path file = fs::path{"stages"} / file_name_for(level, taken);
        collected.files[file.generic_string()] =
            maps::ldtk::format_level_file({".." / collected.map, level});
        stages.push_back({file.generic_string(), title_of(level)});
    }
    return stages;
}

void report_on(const std::string& heading, const LegendDraft& draft,
               std::vector<std::string>& report) {
    if (draft.guesses().empty())
        return;
    report.push_back(heading + ":");
    for (const bool decoration : {false, true})
        for (const Guess& guess : draft.guesses())
            if (guess.is_decoration() == decoration)
                report.push_back("  " + guess.describe());
}

/// `drafts` has one legend for each stage. What several stages agree on goes to the shared legend.
/// Returns whether there is a shared one.
bool add_legends(const std::vector<ImportedStage>& stages, std::vector<LegendDraft>& drafts,
                 ImportResult& result) {
    const bool has_shared_legend = stages.size() > 1;
    if (has_shared_legend) {
        const LegendDraft shared = take_shared(drafts);
        result.files[shared_legend] = shared.text();
        report_on(shared_legend, shared, result.report);
    }
    for (std::size_t index = 0; index < stages.size(); ++index) {
        const std::string legend =
            maps::LevelFiles{stages[index].file, {}, {}}.legend_path().generic_string();
        result.files[legend] = drafts[index].text();
        report_on(legend, drafts[index], result.report);
    }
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

/// Makes an error name the user's map instead of the temporary copy.
base::FileError about_the_source(base::FileError error, const fs::path& copy,
                                 const fs::path& source) {
    for (base::Problem& problem : error.problems)
        boost::replace_all(problem.message, copy.string(), source.string());
    return base::FileError{std::move(error.problems)};
}

} // namespace

ImportResult import_map(const maps::LevelFiles& source, const host::Plugins& plugins) {
    const level::Catalog& catalog = plugins.catalog;
    const std::optional<maps::ldtk::LevelName> named = maps::ldtk_level_of(source.map);
    const fs::path original = named ? named->project : source.map;
    if (base::valid_utf8(original.filename().string()) != original.filename().string())
        throw base::FileError{
            original, "", tr("has a name that is not UTF-8, which a pack cannot list; rename it")};
    CollectedFiles collected = collect_files(original, catalog);
    const UserLegend given = read_user_legend(source, catalog);
    const std::vector<ImportedStage> listed = list_stages(source.map, named, collected);

    const os::TemporaryFolder scratch;
    for (const auto& [file, bytes] : collected.files) {
        fs::create_directories((scratch.path() / file).parent_path());
        files::replace_file(scratch.path() / file, bytes);
    }
    ImportResult result{std::move(collected.files), std::move(collected.remarks),
                        std::move(collected.warnings)};
    for (const base::Problem& warning : given.warnings)
        result.warnings.push_back(warning.message);
    std::vector<ImportedStage> stages;
    std::vector<LegendDraft> drafts;
    std::set<std::string> required;
    std::optional<base::FileError> first_error;
    for (const ImportedStage& stage : listed) {
        try {
            StageDraft made = draft_stage(scratch.path() / stage.file, given, plugins);
            for (const level::Placement& enemy : made.enemies)
                if (!catalog.libraries[catalog.at(enemy.kind).library].is_bundled)
                    required.insert(enemy.kind);
            stages.push_back(stage);
            drafts.push_back(std::move(made.draft));
        } catch (const base::FileError& error) {
            // A project often has a level that is empty, or only a title screen.
            const base::FileError own =
                about_the_source(error, scratch.path() / stage.file, original);
            result.warnings.push_back(tr("left out {}: {}", base::quote(stage.title), own.what()));
            result.files.erase(stage.file);
            first_error = first_error.value_or(own);
        }
    }
    if (stages.empty())
        throw base::FileError{first_error.value().problems};

    const bool has_shared_legend = add_legends(stages, drafts, result);
    if (!named)
        copy_decoration(source, stages.front(), result);
    result.files["pack.toml"] =
        pack_file(title_of(original.stem().string()), stages, has_shared_legend, required);
    return result;
}

} // namespace ledgehop::importer
