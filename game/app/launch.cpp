#include "app/launch.hpp"

#include "base/messages.hpp"
#include "host/folders.hpp"
#include "packs/installed.hpp"
#include "saves/recording.hpp"

namespace ledgehop::app {

saves::StageKey ListedPack::key_of(std::size_t stage, const level::StageMap& map) const {
    return {id, pack.stages.at(stage).file, saves::fingerprint_of(map)};
}

bool ListedPack::is_at(const std::filesystem::path& place) const {
    std::error_code missing;
    return std::filesystem::equivalent(pack.place(), place, missing);
}

bool ListedPack::is_bundled() const {
    return is_at(host::adventure_folder()) || is_at(host::classic_folder());
}

ListedPack list_pack(packs::Pack pack) {
    packs::Translations translations = packs::read_translations(pack.place());
    ListedPack listed{"", std::move(pack), std::move(translations)};
    for (const std::filesystem::path& own : {host::adventure_folder(), host::classic_folder()})
        if (listed.is_at(own))
            listed.id = own.filename().string();
    return listed;
}

std::filesystem::path Launch::packs_folder() const {
    if (data_folder.empty())
        throw std::runtime_error{tr("there is no home folder to install the pack in")};
    return data_folder / "packs";
}

std::vector<std::string> Launch::list_installed_packs() {
    if (data_folder.empty())
        return {};
    std::erase_if(packs, [](const ListedPack& listed) { return listed.is_installed; });
    const std::size_t named = packs.size();
    packs::InstalledPacks installed = packs::list_installed(packs_folder());
    for (packs::Pack& pack : installed.packs) {
        const auto is_same = [&](const ListedPack& listed) { return listed.is_at(pack.place()); };
        if (std::ranges::any_of(std::span{packs}.first(named), is_same))
            continue;
        packs::Translations translations = packs::read_translations(pack.place());
        packs.push_back({"", std::move(pack), std::move(translations), true});
    }
    for (std::string& problem : installed.problems)
        problem = tr("skipped a pack: {}", problem);
    return installed.problems;
}

StageChoice choose_stage(const Launch& launch, const ListedPack& pack, std::size_t index) {
    const packs::PackStage& stage = pack.pack.stages.at(index);
    return {pack.pack.files_of(stage, launch.files), stage.title, &pack, index};
}

StageChoice choose_map(const Launch& launch, const level::Catalog& catalog) {
    return {launch.files, packs::title_of_map(launch.files, catalog)};
}

} // namespace ledgehop::app
