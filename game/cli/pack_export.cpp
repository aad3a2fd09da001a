#include "base/messages.hpp"
#include "base/wording.hpp"
#include "cli/checker.hpp"
#include "cli/commands.hpp"
#include "cli/setup.hpp"
#include "formats/text/files.hpp"
#include "formats/text/zipped.hpp"
#include "session/pack_plugins.hpp"
#include "trace/diagnostics.hpp"

#include <set>

namespace ledgehop::cli {
namespace {

namespace fs = std::filesystem;

/// A pack that plays here may lean on a file or a kind that its receiver will not have.
void require_complete(const formats::Pack& pack, const level::Catalog& catalog) {
    base::Problems problems{pack.file()};
    std::error_code ignored;
    const fs::path folder = fs::canonical(pack.place());
    std::set<std::string> kinds;
    for (const formats::PackStage& stage : pack.stages) {
        const formats::LevelFiles files = pack.files_of(stage, {});
        for (const fs::path& file : formats::files_read_for(files, catalog))
            if (fs::exists(file, ignored) && !formats::is_within(file, pack.place()) &&
                !formats::is_within(file, folder))
                problems.error(stage.file,
                               tr("uses {}, which is outside the pack; move it in", file.string()));
        const formats::MapFile map = formats::read_map(files, catalog);
        for (const level::Placement& enemy : map.stage.enemies())
            kinds.insert(enemy.kind);
    }
    for (const std::string& kind : kinds) {
        const level::LibraryInfo& library = catalog.libraries[catalog.at(kind).library];
        if (library.is_bundled ||
            fs::path{library.path}.parent_path() == pack.place() / formats::pack_plugins_folder)
            continue;
        const std::string advice = tr(
            "the kind {} comes from {}, which the zip will not have. Build it as .wasm into {}",
            base::quote(kind), library.path, (pack.folder / formats::pack_plugins_folder).string());
        if (std::ranges::count(pack.required_kinds, kind) > 0)
            trace::warn(advice);
        else
            problems.error("", advice + tr(", or list it under requires"));
    }
    problems.throw_if_failed();
}

bool is_left_out(const fs::directory_entry& entry) {
    std::error_code ignored;
    return formats::is_litter(entry.path().filename()) ||
           session::is_native_library(entry.path()) ||
           formats::extension_of(entry.path()) == ".zip" ||
           fs::exists(entry.path() / "CMakeCache.txt", ignored);
}

/// All of its files but litter, native code, zips and build trees.
std::map<std::string, std::string> contents_of(const fs::path& folder) {
    std::map<std::string, std::string> files;
    std::uint64_t total = 0;
    for (fs::recursive_directory_iterator each{folder}, end; each != end; ++each) {
        if (is_left_out(*each))
            each.disable_recursion_pending();
        else if (each->is_symlink())
            throw base::FileError{
                each->path(), "",
                tr("is a link, which a pack may not hold; copy what it leads to")};
        else if (each->is_regular_file())
            total += (files[each->path().lexically_relative(folder).generic_string()] =
                          formats::read_file(each->path()))
                         .size();
        if (total > formats::most_unzipped_bytes || files.size() > formats::most_zip_entries)
            throw base::FileError{
                folder, "",
                tr("holds more than the limit of 256 MiB or {} files", formats::most_zip_entries)};
    }
    return files;
}

} // namespace

int export_pack(const Options& options, const Results& results) {
    if (formats::extension_of(options.output) != ".zip")
        throw UsageError{tr("{}: the archive's name must end in .zip", options.output.string())};
    if (!formats::names_a_pack(options.subject) || formats::is_zip(options.subject))
        throw base::FileError{options.subject, "", tr("is not a pack's folder")};
    const host::Registry registry = open_registry(options);
    Checker checker{registry, results};
    checker.check({options.subject, {}, {}});
    if (checker.found_errors())
        throw std::runtime_error{
            tr("{} was not written, since the pack has errors", options.output.string())};

    const formats::Pack pack = formats::read_pack(options.subject);
    require_complete(pack, session::plugins_for(registry, pack.place()).plugins.catalog);
    const std::map<std::string, std::string> files = contents_of(pack.place());
    const std::string zip = formats::make_zip(files);
    formats::check_file_size(zip.size(), options.output);
    const formats::Zip as_its_receiver_would{zip, options.output};
    formats::replace_file(options.output, zip);
    results.line(tr_count("Wrote {1}, with {0} file", "Wrote {1}, with {0} files", files.size(),
                          options.output.string()));
    return success;
}

} // namespace ledgehop::cli
