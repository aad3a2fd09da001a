#include "formats/packs/installed.hpp"

#include "base/messages.hpp"
#include "formats/text/files.hpp"
#include "formats/text/zipped.hpp"

#include <algorithm>

namespace ledgehop::formats {
namespace {

namespace fs = std::filesystem;

/// A download is often renamed, and a title is sometimes changed, but seldom both.
const Pack* earlier_version_of(const Pack& update, const std::vector<Pack>& installed) {
    const Pack* found = nullptr;
    int best = 0;
    for (const Pack& pack : installed) {
        const bool may_be_same =
            pack.author == update.author || pack.author.empty() || update.author.empty();
        const int likeness =
            (pack.title == update.title ? 2 : 0) + (pack.name() == update.name() ? 1 : 0);
        if (may_be_same && likeness > best) {
            found = &pack;
            best = likeness;
        }
    }
    return found;
}

/// `name`, or else with a number, so that it is neither a folder's there nor a zip's.
std::string unused_name(const fs::path& folder, const std::string& name) {
    std::error_code ignored;
    std::string tried = name;
    for (int number = 2;
         fs::exists(folder / tried, ignored) || fs::exists(folder / (tried + ".zip"), ignored);
         ++number)
        tried = name + "-" + std::to_string(number);
    return tried;
}

} // namespace

InstalledPacks list_installed(const fs::path& folder) {
    std::error_code missing;
    std::vector<fs::path> entries{fs::directory_iterator{folder, missing}, {}};
    std::erase_if(entries, [](const fs::path& entry) { return is_litter(entry.filename()); });
    std::ranges::sort(entries);
    InstalledPacks installed;
    for (const fs::path& entry : entries) {
        try {
            if (!fs::is_directory(entry, missing) && !is_zip(entry))
                throw base::FileError{
                    entry, "", tr("is no pack, which is a folder or a zip with a pack.toml")};
            installed.packs.push_back(read_pack(entry));
        } catch (const base::FileError& error) {
            installed.problems.emplace_back(error.what());
        }
    }
    return installed;
}

Installation install_pack(const Pack& zipped, const fs::path& folder) {
    const std::shared_ptr<const Zip> zip = open_zip(zipped.folder);
    for (const std::string& name : zip->names())
        static_cast<void>(zip->read(name));
    const std::string bytes = read_file(zipped.folder);

    const std::vector<Pack> installed = list_installed(folder).packs;
    const Pack* earlier = earlier_version_of(zipped, installed);
    std::string name = zipped.name();
    name.erase(0, name.find_first_not_of('.')); // Or it would be hidden.
    name = earlier != nullptr ? earlier->name() : unused_name(folder, name.empty() ? "pack" : name);
    Installation done{folder / (name + ".zip"), {}};
    fs::create_directories(folder);

    if (earlier != nullptr && is_zip(earlier->folder)) {
        const std::string replaced = read_file(earlier->folder);
        if (replaced == bytes)
            return {earlier->folder, {}};
        done = {earlier->folder, folder / ("." + name + ".previous.zip")};
        replace_file(done.previous, replaced);
    } else if (std::error_code ignored; fs::exists(done.file, ignored)) {
        throw base::FileError{
            done.file, "",
            tr("is in the way of the update of the folder beside it; rename one of the two")};
    }
    replace_file(done.file, bytes);
    if (earlier != nullptr && done.previous.empty()) {
        done.previous = folder / unused_name(folder, "." + name + ".previous");
        fs::rename(earlier->folder, done.previous);
    }
    return done;
}

} // namespace ledgehop::formats
