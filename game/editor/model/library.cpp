#include "editor/model/library.hpp"

#include "base/text.hpp"
#include "editor/model/pack_store.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"

#include <set>

namespace ledgehop::editor {
namespace {

namespace fs = std::filesystem;

constexpr const char* recent_file = "recent-maps.txt"; // A path on each line.
constexpr std::size_t most_recent = 40;

std::vector<fs::path> recent_maps(const fs::path& data_folder) {
    std::vector<fs::path> maps;
    try {
        const std::string text = files::read_file(data_folder / recent_file);
        for (std::string_view rest = text; !rest.empty() && maps.size() < most_recent;)
            maps.emplace_back(base::take_until(rest, '\n'));
    } catch (const base::FileError&) {
        // Nothing has been opened yet.
    }
    return maps;
}

/// Throws FileError.
LibraryEntry entry_for(const fs::path& place) {
    const bool is_pack = packs::names_a_pack(place);
    const fs::path folder = is_pack ? place : packs::with_its_pack({place, {}, {}}).pack;
    if (folder.empty())
        return {place};
    const packs::Pack pack = packs::read_pack(folder);
    return {is_pack ? pack.path_of(pack.stages.front().file) : place, folder, pack.title,
            pack.stages.size()};
}

} // namespace

std::vector<LibraryEntry> list_library(const fs::path& data_folder) {
    if (data_folder.empty())
        return {};
    std::vector<fs::path> others = maps_in(data_folder / "maps");
    std::ranges::copy(files::folders_in(data_folder / "packs"), std::back_inserter(others));
    std::multimap<std::int64_t, fs::path, std::greater<>> by_age;
    for (const fs::path& place : others)
        by_age.emplace(os::stamp_of(place).changed_ns, place);
    std::vector<fs::path> places = recent_maps(data_folder);
    for (const auto& [changed, place] : by_age)
        places.push_back(place);

    std::vector<LibraryEntry> entries;
    std::set<fs::path> listed;
    for (const fs::path& place : places) {
        try {
            std::error_code missing;
            if (!files::is_file(place) && !fs::is_directory(place, missing))
                continue;
            // Looking for a pack above each of thousands of lone maps would take most of a second.
            const LibraryEntry entry = place.parent_path() == data_folder / "maps"
                                           ? LibraryEntry{place}
                                           : entry_for(place);
            if (listed
                    .insert(fs::weakly_canonical(entry.pack.empty() ? place : entry.pack, missing))
                    .second)
                entries.push_back(entry);
        } catch (const base::FileError&) {
            entries.push_back({place}); // Opening it will say what is wrong.
        }
    }
    return entries;
}

void note_opened(const fs::path& data_folder, const fs::path& map) {
    const fs::path whole = fs::absolute(map).lexically_normal();
    const std::vector<fs::path> earlier = recent_maps(data_folder);
    if (data_folder.empty() || (!earlier.empty() && earlier.front() == whole))
        return;
    std::string text = whole.string() + "\n";
    for (const fs::path& other : earlier)
        if (other != whole)
            text += other.string() + "\n";
    try {
        files::make_folder(data_folder);
        files::replace_file(data_folder / recent_file, text);
    } catch (const base::FileError&) {
        // The list keeps its old order.
    }
}

} // namespace ledgehop::editor
