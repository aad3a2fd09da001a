#include "host/loading/loaded_plugin.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"

#include <algorithm>
#include <map>

namespace ledgehop::host {

Assembly assemble(std::span<const LoadedPlugin> plugins, Isolation isolation) {
    Assembly assembly{{isolation, {}, {}}, {}};
    level::Catalog& catalog = assembly.plugins.catalog;
    std::map<std::string, std::string> winners; // The winning plugin's path for each kind.
    for (const auto& [file, description, is_bundled] : plugins) {
        const std::string path = file->path().string();
        std::vector<level::KindInfo> kinds = description->kinds;
        for (level::KindInfo& kind : kinds) {
            const auto [winner, is_first] = winners.try_emplace(kind.name, path);
            kind.library = catalog.libraries.size();
            kind.is_shadowed = !is_first;
            if (kind.is_shadowed)
                assembly.shadowed.push_back({kind.name, is_bundled,
                                             tr("the kind {} of {} shadows the one in {}",
                                                base::quote(kind.name), winner->second, path)});
        }
        // Only a plugin's own kinds can spawn its shadowed kinds, so a fully shadowed plugin adds
        // none.
        if (!std::ranges::all_of(kinds, &level::KindInfo::is_shadowed))
            catalog.kinds.insert(catalog.kinds.end(), kinds.begin(), kinds.end());
        const std::shared_ptr<const std::vector<level::Asset>> assets{description,
                                                                      &description->assets};
        catalog.libraries.push_back(
            {path, file->fingerprint(), level::SharedAssets{assets}, is_bundled});
        assembly.plugins.files.push_back(file);
    }
    std::ranges::stable_sort(catalog.kinds, {}, &level::KindInfo::name);
    return assembly;
}

} // namespace ledgehop::host
