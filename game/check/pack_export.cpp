#include "check/pack_export.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "check/pack_check.hpp"
#include "check/stage_check.hpp"
#include "check/stage_wins.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"
#include "host/folders.hpp"
#include "os/folders.hpp"
#include "packs/used_files.hpp"
#include "saves/replay.hpp"
#include "session/pack_plugins.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <set>

namespace ledgehop::check {
namespace {

namespace fs = std::filesystem;

/// A pack that plays here may lean on a file or a kind that its receiver will not have.
void require_complete(const packs::Pack& pack, const level::Catalog& catalog, FileReport& report) {
    base::Problems problems{pack.file()};
    std::set<std::string> kinds;
    for (const packs::PackStage& stage : pack.stages) {
        const maps::LevelFiles files = pack.files_of(stage, {});
        for (const fs::path& file : maps::files_read_for(files, catalog))
            if (std::error_code ignored;
                fs::exists(file, ignored) && !maps::is_inside(pack.place(), file))
                problems.error(stage.file,
                               tr("uses {}, which is outside the pack; move it in", file.string()));
        const maps::MapFile map = maps::read_map(files, catalog);
        for (const level::Placement& enemy : map.stage.enemies())
            kinds.insert(enemy.kind);
    }
    for (const std::string& kind : kinds) {
        const level::LibraryInfo& library = catalog.libraries[catalog.at(kind).library];
        if (library.is_bundled ||
            fs::path{library.path}.parent_path() == pack.place() / packs::pack_plugins_folder)
            continue;
        const std::string warning = tr(
            "the kind {} comes from {}, which the zip will not have. Build it as .wasm into {}",
            base::quote(kind), library.path, (pack.folder / packs::pack_plugins_folder).string());
        if (std::ranges::count(pack.required_kinds, kind) > 0)
            report.say(warning, base::Severity::warning);
        else
            problems.error("", warning + tr(", or list it under requires"));
    }
    problems.throw_if_failed();
}

/// The bundled kinds, and those that the pack asks its receiver to have.
host::Registry receivers_registry(const packs::Pack& pack, const host::Plugins& here) {
    std::vector<fs::path> places;
    for (const std::string& name : pack.required_kinds) {
        const level::KindInfo& kind = here.catalog.at(base::normalize(name));
        if (const fs::path library = here.catalog.libraries[kind.library].path;
            !files::is_within(library, pack.place()))
            places.push_back(library);
    }
    places.push_back(host::game_plugin_folder());
    return {places, {here.isolation}};
}

void require_playable_stages(const packs::Pack& pack, const host::Registry& registry) {
    const host::Plugins plugins = session::plugins_for(registry, pack.place()).plugins;
    base::Problems problems{pack.file()};
    for (const packs::PackStage& stage : pack.stages)
        for (const StageProblem& problem : check_stage(
                 {maps::load_level(pack.files_of(stage, {}), plugins.catalog).level, plugins}))
            if (problem.is_error)
                problems.error(stage.file, problem.text.text());
    problems.throw_if_failed();
}

/// The folder is sound, but the zip lacks some of its files and has none of the author's plugins.
void try_as_its_receiver(const std::string& zip, const fs::path& output,
                         const host::Registry& registry) {
    const os::TemporaryFolder scratch;
    const fs::path copy = scratch.path() / output.filename();
    files::replace_file(copy, zip);
    try {
        require_playable_stages(packs::read_pack(copy), registry);
    } catch (const base::FileError& error) {
        throw std::runtime_error{
            tr("{} was not written, since it would not play. A zip has no hidden files or build "
               "trees, and only its own and the bundled kinds.\n{}",
               output.string(),
               boost::replace_all_copy(std::string{error.what()}, copy.string(), output.string()))};
    }
}

bool is_left_out(const fs::directory_entry& entry) {
    std::error_code ignored;
    return files::is_litter(entry.path().filename()) || session::is_native_library(entry.path()) ||
           files::extension_of(entry.path()) == ".zip" ||
           fs::exists(entry.path() / "CMakeCache.txt", ignored);
}

/// All of its files but litter, native code, zips and build trees.
packs::PackFiles contents_of(const fs::path& folder) {
    packs::PackFiles files;
    std::uint64_t total = 0;
    for (fs::recursive_directory_iterator each{folder}, end; each != end; ++each) {
        if (is_left_out(*each))
            each.disable_recursion_pending();
        else if (each->is_symlink())
            throw base::FileError{
                each->path(), "",
                tr("is a link, which a pack may not hold; replace it with a copy of the file")};
        else if (each->is_regular_file())
            total += (files[each->path().lexically_relative(folder).generic_string()] =
                          files::read_file(each->path()))
                         .size();
        if (total > files::most_unzipped_bytes || files.size() > files::most_zip_entries)
            throw base::FileError{
                folder, "",
                tr("holds more than the limit of 256 MiB or {} files", files::most_zip_entries)};
    }
    return files;
}

/// A recording names the files that it was made with, by their paths on the author's machine.
void keep_only_keys_of_routes(packs::PackFiles& files, const packs::Pack& pack) {
    for (auto& [name, bytes] : files) {
        try {
            if (files::extension_of(name) != ".replay")
                continue;
            if (const saves::Replay route = saves::read_replay(pack.path_of(name)); route.recording)
                bytes = saves::format_replay({route.inputs, std::nullopt});
        } catch (const base::FileError&) {
            bytes.clear(); // A damaged route gets its warning when the stage is tried.
        }
    }
}

void write_checked_pack(const fs::path& folder, const fs::path& output,
                        const host::Registry& registry, FileReport& report) {
    const packs::Pack pack = packs::read_pack(folder);
    const host::Plugins plugins = session::plugins_for(registry, pack.place()).plugins;
    require_complete(pack, plugins.catalog, report);
    packs::PackFiles files = contents_of(pack.place());
    if (const std::vector<std::string> left_out =
            packs::remove_unused(files, pack, plugins.catalog);
        !left_out.empty())
        report.say(
            tr("Left out, since no stage of the pack uses them: {}", base::joined(left_out)));
    keep_only_keys_of_routes(files, pack);
    const std::string zip = files::make_zip(files);
    files::check_file_size(zip.size(), output);
    try_as_its_receiver(zip, output, receivers_registry(pack, plugins));
    warn_of_unwon_stages(pack, plugins, report);
    files::replace_file(output, zip);
    report.say(tr_count("Wrote {1}, with {0} file", "Wrote {1}, with {0} files", files.size(),
                        output.string()));
}

} // namespace

std::optional<std::string> archive_name_problem(const fs::path& zip) {
    if (files::extension_of(zip) == ".zip")
        return std::nullopt;
    return tr("{}: the archive's name must end in .zip", zip.string());
}

FileReport export_pack(const fs::path& folder, const fs::path& zip, const host::Registry& registry,
                       const TuneTest& is_playable) {
    FileReport report;
    try {
        if (const std::optional<std::string> problem = archive_name_problem(zip))
            throw std::runtime_error{*problem};
        if (!packs::names_a_pack(folder) || files::is_zip(folder))
            throw base::FileError{folder, "", tr("is not a pack's folder")};
        report = pack({folder, {}, {}}, registry, is_playable);
        if (report.first_error() != nullptr)
            throw std::runtime_error{
                tr("{} was not written, since the pack has errors", zip.string())};
        report.attempt([&] { write_checked_pack(folder, zip, registry, report); });
    } catch (const std::runtime_error& error) {
        report.say(error.what(), base::Severity::error);
    }
    return report;
}

} // namespace ledgehop::check
