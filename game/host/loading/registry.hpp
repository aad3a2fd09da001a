#pragma once

#include "host/building/source_watch.hpp"
#include "host/loading/inspection.hpp"
#include "host/loading/loaded_plugin.hpp"
#include "os/file_watch.hpp"

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ledgehop::host {

/// The libraries in the plugin folders. If several have a kind of one name, the first wins.
class Registry {
public:
    struct LoadOptions {
        Isolation isolation = Isolation::guarded;
        bool watched = false; ///< Whether files may be rebuilt while they are in use.
    };

    /// What `poll` found.
    struct PollResult {
        std::vector<std::filesystem::path> loaded;
        std::vector<std::string> errors;
    };

    /// Each place is a folder, which need not exist, a single library, or a source to build. Throws
    /// if a source does not build or load.
    Registry(std::vector<std::filesystem::path> places, LoadOptions options);

    [[nodiscard]] const Plugins& plugins() const { return assembly_.plugins; }
    /// The loaded plugins in order of precedence. A pack's plugins come after the places that the
    /// user has named, and before the standard folders.
    [[nodiscard]] std::vector<LoadedPlugin>
    loaded_plugins(std::span<const LoadedPlugin> of_pack = {}) const;

    /// A line for each file that does not load, with the reason.
    [[nodiscard]] std::vector<std::string> skipped() const;
    /// A line for each kind that is hidden by an earlier library's.
    [[nodiscard]] const std::vector<ShadowedKind>& shadowed() const { return assembly_.shadowed; }
    /// The compiler's output for the sources that currently fail to build.
    [[nodiscard]] std::string build_errors() const;
    /// The warnings of the builds since the last call.
    [[nodiscard]] std::vector<std::string> take_warnings();

    /// Loads new and changed libraries, and rebuilt sources. If a library fails to load, its
    /// previous version stays in use.
    PollResult poll();

private:
    struct PluginFile {
        std::filesystem::path path;
        os::FileWatch watch{};
        std::unique_ptr<SourceWatch> source{};
        LoadedPlugin plugin{}; ///< The last version that loaded.
        std::string error{};
        std::string build_error{};
    };

    // These return whether the entry now holds different code.
    bool reload(PluginFile& entry, Inspection& inspection,
                std::optional<Build::Product> built = {});
    bool rebuild(PluginFile& entry, Inspection& inspection);

    void note_files(bool already_settled);

    std::vector<std::filesystem::path> places_;
    LoadOptions options_;
    /// Keyed by the index of the place and then by path, which is the order of precedence.
    std::map<std::pair<std::size_t, std::filesystem::path>, PluginFile> entries_;
    Assembly assembly_;
    std::vector<std::string> warnings_;
};

} // namespace ledgehop::host
