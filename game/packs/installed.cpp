#include "packs/installed.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"

#include <algorithm>

namespace ledgehop::packs {
namespace {

namespace fs = std::filesystem;

/// The zips that pass the test, or if there are none, the folders.
template <class Test>
std::vector<Pack> packs_where(const std::vector<Pack>& installed, Test test) {
    std::vector<Pack> zips;
    std::vector<Pack> folders;
    for (const Pack& pack : installed)
        if (test(pack))
            (files::is_zip(pack.folder) ? zips : folders).push_back(pack);
    return zips.empty() ? folders : zips;
}

std::optional<Pack> earlier_version_of(const Pack& update, const std::vector<Pack>& installed,
                                       Replace replace) {
    std::vector<Pack> found = packs_where(installed, [&](const Pack& pack) {
        return is_same_pack(pack.identity(), update.identity());
    });
    const bool is_certain = !found.empty();
    const auto has_title = [&](const Pack& pack) { return pack.title == update.title; };
    const auto has_name = [&](const Pack& pack) { return pack.name() == update.name(); };
    if (found.empty() && replace == Replace::same_title_or_name)
        found = packs_where(installed, has_title);
    if (found.empty() && replace == Replace::same_title_or_name)
        found = packs_where(installed, has_name);
    if (const auto named = std::ranges::find_if(found, has_name); named != found.end())
        return *named;
    if (found.size() > 1 && !is_certain)
        throw base::FileError{
            update.folder, "",
            tr("could replace any of these: {}. Give it the name of the one to replace",
               base::joined(found, ", ",
                            [](const Pack& pack) { return pack.folder.filename().string(); }))};
    return found.empty() ? std::nullopt : std::optional{found.front()};
}

} // namespace

std::string unused_pack_name(const fs::path& folder, const std::string& name) {
    std::error_code ignored;
    std::string tried = name;
    for (int number = 2;
         fs::exists(folder / tried, ignored) || fs::exists(folder / (tried + ".zip"), ignored);
         ++number)
        tried = name + "-" + std::to_string(number);
    return tried;
}

InstalledPacks list_installed(const fs::path& folder) {
    std::error_code missing;
    std::vector<fs::path> entries{fs::directory_iterator{folder, missing}, {}};
    std::erase_if(entries,
                  [](const fs::path& entry) { return files::is_litter(entry.filename()); });
    std::ranges::sort(entries);
    InstalledPacks installed;
    for (const fs::path& entry : entries) {
        try {
            if (!fs::is_directory(entry, missing) && !files::is_zip(entry))
                throw base::FileError{
                    entry, "", tr("is not a pack; a pack is a folder or a zip with a pack.toml")};
            installed.packs.push_back(read_pack(entry));
        } catch (const base::FileError& error) {
            installed.problems.emplace_back(error.what());
        }
    }
    return installed;
}

Installation install_pack(const Pack& zipped, const fs::path& folder, Replace replace) {
    const std::shared_ptr<const files::Zip> zip = files::open_zip(zipped.folder);
    for (const std::string& name : zip->names())
        static_cast<void>(zip->read(name));
    const std::string bytes = files::read_file(zipped.folder);

    const std::vector<Pack> installed = list_installed(folder).packs;
    for (const Pack& pack : installed)
        if (files::is_zip(pack.folder) && files::read_file(pack.folder) == bytes)
            return {pack.folder, pack};

    Installation done{{}, earlier_version_of(zipped, installed, replace)};
    files::make_folder(folder);
    if (done.earlier && files::is_zip(done.earlier->folder)) {
        done.file = done.earlier->folder;
        // Only a plain update overwrites the backup: a zip with another title or author may be a
        // different pack that was started from a copy of this one.
        const std::string backup = "." + done.earlier->name();
        done.previous = folder / (done.earlier->identity() == zipped.identity()
                                      ? backup + ".previous"
                                      : unused_pack_name(folder, backup + ".replaced"));
        done.previous += ".zip";
        files::replace_file(done.previous, files::read_file(done.file));
    } else {
        std::string name = zipped.name();
        name.erase(0, name.find_first_not_of('.')); // A leading dot would hide the file.
        done.file = folder / (unused_pack_name(folder, name.empty() ? "pack" : name) + ".zip");
    }
    files::replace_file(done.file, bytes);
    return done;
}

fs::path move_pack(const fs::path& place, const fs::path& folder) {
    const bool is_zip = files::is_zip(place);
    const std::string name = (is_zip ? place.stem() : place.filename()).string();
    fs::path moved = folder / (unused_pack_name(folder, name) + (is_zip ? ".zip" : ""));
    files::make_folder(folder);
    std::error_code error;
    fs::rename(place, moved, error);
    if (error)
        throw base::FileError{place, "", tr("cannot be moved: {}", error.message())};
    return moved;
}

} // namespace ledgehop::packs
