#include "saves/stored_route.hpp"

#include "files/files.hpp"
#include "files/zipped.hpp"
#include "saves/replay.hpp"

namespace ledgehop::saves {

namespace fs = std::filesystem;

fs::path stored_route_file(const fs::path& map, const packs::Pack* pack) {
    return pack != nullptr ? pack->replay_of(map) : packs::replay_in(map.parent_path(), map);
}

sim::InputTrack read_stored_route(const fs::path& file) {
    return files::is_file(file) ? read_replay(file).inputs : sim::InputTrack{};
}

void write_stored_route(const fs::path& file, const sim::InputTrack& route) {
    files::make_folder(file.parent_path());
    files::replace_file(file, format_replay({route, std::nullopt}));
}

} // namespace ledgehop::saves
