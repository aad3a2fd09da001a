#include "formats/saves/pack_keys.hpp"

#include "base/hash.hpp"
#include "base/utf8.hpp"
#include "formats/text/files.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ledgehop::formats {
namespace {

std::uint64_t hash_of_file(const std::filesystem::path& map) {
    try {
        const std::optional<ldtk::LevelName> level = ldtk::level_named_by(map);
        return base::Hasher{}.add(read_file(level ? level->project : map)).value();
    } catch (const base::FileError&) {
        return 0; // Starting the stage will say what is wrong.
    }
}

/// Whether `now`, at the path where `known` was, is that pack after an edit.
bool is_edited_in_place(const KnownPack& known, const KnownPack& now) {
    const bool shares_a_file =
        std::ranges::find_first_of(now.file_hashes, known.file_hashes) != now.file_hashes.end();
    return known.path == now.path && !is_different_pack(known.identity, now.identity) &&
           (is_same_pack(known.identity, now.identity) ||
            known.identity.title == now.identity.title || shares_a_file);
}

bool is_copy(const KnownPack& known, const KnownPack& now) {
    return is_same_pack(known.identity, now.identity) ||
           (known.identity == now.identity && known.file_hashes == now.file_hashes);
}

std::string key_for(const std::vector<KnownPack>& packs, const KnownPack& now) {
    for (const auto test : {is_edited_in_place, is_copy})
        for (const KnownPack& known : packs)
            if (test(known, now))
                return known.key;
    // Up to 2.0.0 the suggested key was the only one, so the first pack to ask gets those records.
    std::string key = now.key;
    for (int number = 2; std::ranges::count(packs, key, &KnownPack::key) > 0; ++number)
        key = fmt::format("{}/{}", now.key, number);
    return key;
}

void store(std::vector<KnownPack>& packs, const KnownPack& now) {
    for (KnownPack& known : packs)
        if (known.path == now.path && known.key != now.key)
            known.path.clear();
    const auto own = std::ranges::find_if(packs, [&](const KnownPack& known) {
        return known.key == now.key && (known.path == now.path || known.path.empty());
    });
    (own != packs.end() ? *own : packs.emplace_back()) = now;
}

} // namespace

KnownPack describe_pack(const Pack& pack) {
    std::error_code ignored;
    KnownPack known{"packs/" + pack.name(),
                    {pack.id, base::valid_utf8(pack.title), pack.author},
                    std::filesystem::canonical(pack.place(), ignored).string()};
    if (pack.id.empty())
        for (const PackStage& stage : pack.stages)
            known.file_hashes.push_back(hash_of_file(pack.path_of(stage.file)));
    return known;
}

std::string register_pack(Progress& progress, KnownPack pack) {
    pack.key = key_for(progress.packs, pack);
    store(progress.packs, pack);
    return pack.key;
}

void register_installed_pack(Progress& progress, KnownPack pack,
                             const std::optional<std::string>& earlier_key) {
    for (KnownPack& known : progress.packs)
        if (known.path == pack.path)
            known.path.clear();
    pack.key = earlier_key ? *earlier_key : key_for(progress.packs, pack);
    store(progress.packs, pack);
}

} // namespace ledgehop::formats
