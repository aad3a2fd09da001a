#pragma once

#include "host/building/source_watch.hpp"
#include "host/loading/file_watch.hpp"
#include "host/loading/inspection.hpp"
#include "host/loading/loaded_plugin.hpp"

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ledgehop::host {

/// The libraries in the plugin folders. The first to offer a kind wins.
class Registry {
public:
    struct Options {
        Isolation isolation = Isolation::guarded;
        bool watched = false; ///< Whether files may be rebuilt while they are in use.
    };

    /// What `poll` found.
    struct News {
        std::vector<std::filesystem::path> loaded;
        std::vector<std::string> errors;
    };

    /// Each place is a folder, which need not exist, a single library, or a source to build. Throws
    /// if a source does not build or load.
    Registry(std::vector<std::filesystem::path> places, Options options);

    [[nodiscard]] const Plugins& plugins() const { return assembly_.plugins; }
    /// In their order of precedence. Those of a pack yield only to the places that the user has
    /// named.
    [[nodiscard]] std::vector<LoadedPlugin>
    offers(std::span<const LoadedPlugin> of_pack = {}) const;

    /// A line for each file that does not load, with the reason.
    [[nodiscard]] std::vector<std::string> skipped() const;
    /// A line for each kind that is hidden by an earlier library's.
    [[nodiscard]] const std::vector<std::string>& shadowed() const { return assembly_.shadowed; }
    /// All that the compiler said of the sources that do not build as they are now.
    [[nodiscard]] std::string build_errors() const;
    /// From the builds since this was last called.
    [[nodiscard]] std::vector<std::string> take_warnings();

    /// Takes up libraries that are new or have changed, and sources once they are rebuilt. One that
    /// does not load leaves its previous version in place.
    News poll();

private:
    struct Entry {
        FileWatch watch;
        std::unique_ptr<SourceWatch> source{};
        LoadedPlugin offer{}; ///< The last version that loaded.
        std::string error{};
        std::string build_error{};
    };

    // These return whether the entry now holds other code.
    bool reload(Entry& entry, Inspection& inspection, std::optional<Build::Product> built = {});
    bool rebuild(Entry& entry, Inspection& inspection);

    void note_files(bool already_settled);

    std::vector<std::filesystem::path> places_;
    Options options_;
    /// By the index of their place and then by name, which is their order of precedence.
    std::map<std::pair<std::size_t, std::filesystem::path>, Entry> entries_;
    Assembly assembly_;
    std::vector<std::string> warnings_;
};

} // namespace ledgehop::host
