#pragma once

#include "host/loading/file_watch.hpp"
#include "host/loading/inspection.hpp"
#include "host/plugins.hpp"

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

    /// Each place is a folder, which need not exist, or a single library.
    Registry(std::vector<std::filesystem::path> places, Options options);

    [[nodiscard]] const Plugins& plugins() const { return plugins_; }
    /// A line for each file that does not load, with the reason.
    [[nodiscard]] std::vector<std::string> skipped() const;
    /// A line for each kind that is hidden by an earlier library's.
    [[nodiscard]] const std::vector<std::string>& shadowed() const { return shadowed_; }

    /// Takes up libraries that are new or have changed. One that does not load leaves its previous
    /// version in place.
    News poll();

private:
    struct Entry {
        FileWatch watch;
        std::shared_ptr<const LibraryFile> file; ///< The last version that loaded.
        Description description;
        std::string error;
    };

    /// Returns whether the entry now holds other code.
    bool reload(const std::filesystem::path& path, Entry& entry, Inspection& inspection) const;
    void note_files(bool already_settled);
    void assemble();

    std::vector<std::filesystem::path> places_;
    Options options_;
    /// By the index of their place and then by name, which is their order of precedence.
    std::map<std::pair<std::size_t, std::filesystem::path>, Entry> entries_;
    Plugins plugins_;
    std::vector<std::string> shadowed_;
};

} // namespace ledgehop::host
