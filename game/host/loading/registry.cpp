#include "host/loading/registry.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "host/folders.hpp"
#include "os/libraries.hpp"

#include <algorithm>

namespace ledgehop::host {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> libraries_at(const fs::path& place) {
    std::error_code error;
    if (fs::is_regular_file(place, error))
        return {place};
    std::vector<fs::path> found;
    for (fs::directory_iterator each{place, error}, end; !error && each != end;
         each.increment(error))
        if (each->path().extension() == os::library_extension &&
            !each->path().filename().string().starts_with('.'))
            found.push_back(each->path());
    return found;
}

std::vector<fs::path> without_repeats(std::vector<fs::path> places) {
    std::vector<fs::path> kept;
    for (fs::path& place : places) {
        const auto same = [&](const fs::path& other) {
            std::error_code missing;
            return fs::equivalent(place, other, missing);
        };
        if (std::ranges::none_of(kept, same))
            kept.push_back(std::move(place));
    }
    return kept;
}

} // namespace

Registry::Registry(std::vector<fs::path> places, Options options)
    : places_{without_repeats(std::move(places))}, options_{options} {
    note_files(true);
    // A worker takes longer to start than a library to load, so the game's own share one. Any other
    // library might disturb the next, and gets a worker to itself.
    const fs::path own_folder = game_plugin_folder();
    Inspection shared{options_.isolation};
    for (auto& [key, entry] : entries_) {
        Inspection alone{options_.isolation};
        reload(key.second, entry, places_[key.first] == own_folder ? shared : alone);
    }
    assemble();
}

std::vector<std::string> Registry::skipped() const {
    std::vector<std::string> lines;
    for (const auto& [key, entry] : entries_)
        if (!entry.error.empty())
            lines.push_back(entry.error);
    return lines;
}

Registry::News Registry::poll() {
    note_files(false);
    News news;
    for (auto& [key, entry] : entries_) {
        // A linker makes its output empty, and may take a while to start filling it.
        if (os::stamp_of(key.second).size == 0 || !entry.watch.poll())
            continue;
        if (Inspection alone{options_.isolation}; reload(key.second, entry, alone))
            news.loaded.push_back(key.second);
        else if (!entry.error.empty())
            news.errors.push_back(entry.error);
    }
    if (!news.loaded.empty())
        assemble();
    return news;
}

void Registry::note_files(bool already_settled) {
    for (std::size_t place = 0; place < places_.size(); ++place)
        for (const fs::path& path : libraries_at(places_[place]))
            entries_.try_emplace(
                {place, path},
                Entry{{path, already_settled ? os::stamp_of(path) : os::FileStamp{}}, {}, {}, {}});
}

bool Registry::reload(const fs::path& path, Entry& entry, Inspection& inspection) const {
    const bool in_place = options_.isolation == Isolation::in_process && !options_.watched;
    entry.error.clear();
    try {
        auto file = std::make_shared<const LibraryFile>(
            path, in_place ? LibraryFile::Source::original : LibraryFile::Source::copy);
        if (entry.file && entry.file->fingerprint() == file->fingerprint())
            return false;
        entry.description = inspection.of(*file);
        entry.file = std::move(file);
        return true;
    } catch (const LoadError& error) {
        entry.error = path.string() + " " + error.what();
        return false;
    }
}

void Registry::assemble() {
    plugins_ = {options_.isolation, {}, {}};
    shadowed_.clear();
    level::Catalog& catalog = plugins_.catalog;
    for (const auto& [key, entry] : entries_) {
        if (!entry.file)
            continue;
        std::vector<level::KindInfo> kinds = entry.description.kinds;
        for (level::KindInfo& kind : kinds) {
            const level::KindInfo* winner = base::find_named(catalog.kinds, kind.name);
            kind.library = catalog.libraries.size();
            kind.is_shadowed = winner != nullptr;
            if (kind.is_shadowed)
                shadowed_.push_back(
                    tr("the kind {} of {} shadows the one in {}", base::quote(kind.name),
                       catalog.libraries[winner->library].path, key.second.string()));
        }
        // With all of them shadowed, there is nothing left to spawn any.
        if (!std::ranges::all_of(kinds, &level::KindInfo::is_shadowed))
            catalog.kinds.insert(catalog.kinds.end(), kinds.begin(), kinds.end());
        catalog.libraries.push_back({key.second.string(), entry.file->fingerprint(),
                                     entry.description.assets,
                                     places_[key.first] == game_plugin_folder()});
        plugins_.files.push_back(entry.file);
    }
    std::ranges::stable_sort(catalog.kinds, {}, &level::KindInfo::name);
}

} // namespace ledgehop::host
