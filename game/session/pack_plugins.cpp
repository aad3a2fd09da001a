#include "session/pack_plugins.hpp"

#include "base/messages.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"
#include "host/folders.hpp"
#include "packs/pack.hpp"

#include <algorithm>

namespace ledgehop::session {

namespace fs = std::filesystem;

namespace {

host::Plugins bundled_first(const host::Registry& registry) {
    std::vector<host::LoadedPlugin> loaded = registry.loaded_plugins();
    std::ranges::stable_partition(loaded, &host::LoadedPlugin::is_bundled);
    return host::assemble(loaded, registry.plugins().isolation).plugins;
}

} // namespace

bool is_native_library(const fs::path& file) {
    const std::string extension = files::extension_of(file);
    return extension == ".so" || extension == ".dll" || extension == ".dylib";
}

PackPlugins plugins_for(const host::Registry& registry, const fs::path& pack) {
    if (std::error_code missing; fs::equivalent(pack, host::adventure_folder(), missing))
        return {bundled_first(registry), {}};
    constexpr std::size_t most_modules = 64;
    std::vector<host::LoadedPlugin> loaded;
    std::vector<base::Problem> skipped;
    std::size_t tried = 0;
    // Modules cannot disturb each other, so they share a worker.
    host::Inspection inspection{registry.plugins().isolation};
    for (const fs::path& path : pack.empty() ? std::vector<fs::path>{}
                                             : files::files_in(pack / packs::pack_plugins_folder)) {
        if (is_native_library(path) &&
            !files::is_file(fs::path{path}.replace_extension(host::module_extension)))
            skipped.push_back(
                {base::Severity::warning,
                 tr("{} is native code, which never loads from a pack; build it as .wasm",
                    path.string())});
        // The same test makes a LibraryFile a module, whatever its bytes are.
        if (path.extension() != host::module_extension)
            continue;
        try {
            if (++tried > most_modules)
                throw host::LoadError{
                    tr_later("is past the limit of {} modules in a pack", most_modules)};
            auto file = std::make_shared<const host::LibraryFile>(
                path, files::read_file(maps::require_inside(pack, path)));
            loaded.push_back(
                {file, std::make_shared<const host::Description>(inspection.of(*file))});
        } catch (const host::LoadError& error) {
            skipped.push_back({base::Severity::error, path.string() + " " + error.what()});
        } catch (const base::FileError& error) {
            skipped.push_back({base::Severity::error, error.what()});
        }
    }
    return {
        loaded.empty()
            ? registry.plugins()
            : host::assemble(registry.loaded_plugins(loaded), registry.plugins().isolation).plugins,
        std::move(skipped)};
}

} // namespace ledgehop::session
