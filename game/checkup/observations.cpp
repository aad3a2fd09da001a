#include "checkup/observations.hpp"

#include "host/flat.hpp"
#include "host/wire.hpp"

namespace ledgehop::checkup {

// The posts are the flat fields, the snapshot, and then each sound.

void post_observations(const Observations& seen, const host::Post& post) {
    std::string flat;
    flat.append(host::bytes_of(seen.pointer_offset))
        .append(host::bytes_of(seen.overcrowded))
        .append(host::bytes_of(seen.nanoseconds));
    for (const std::uint64_t hash : seen.hashes)
        flat += host::bytes_of(hash);
    post(flat);
    post(seen.snapshot ? host::encode(*seen.snapshot) : "");
    for (const std::string& sound : seen.sounds)
        post(sound);
}

Observations read_observations(const std::vector<std::string>& posts) {
    Observations seen;
    std::string_view flat = posts.at(0);
    seen.pointer_offset = host::take_flat<std::optional<std::size_t>>(flat);
    seen.overcrowded = host::take_flat<bool>(flat);
    seen.nanoseconds = host::take_flat<double>(flat);
    host::append_flat(seen.hashes, flat);
    if (!posts.at(1).empty())
        seen.snapshot = host::decode<sim::World>(posts[1]);
    seen.sounds.insert(posts.begin() + 2, posts.end());
    return seen;
}

} // namespace ledgehop::checkup
