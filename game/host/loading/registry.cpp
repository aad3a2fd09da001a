#include "host/loading/registry.hpp"

#include "base/messages.hpp"
#include "host/folders.hpp"
#include "os/libraries.hpp"

#include <algorithm>
#include <utility>

namespace ledgehop::host {
namespace {

namespace fs = std::filesystem;

/// A build may leave a plugin in both forms. The native library is then preferred.
bool is_plugin_to_load(const fs::path& file) {
    std::error_code missing;
    return !file.filename().string().starts_with('.') &&
           (file.extension() == os::library_extension ||
            (file.extension() == module_extension &&
             !fs::exists(fs::path{file}.replace_extension(os::library_extension), missing)));
}

std::vector<fs::path> libraries_at(const fs::path& place) {
    std::error_code error;
    if (fs::is_regular_file(place, error))
        return {place};
    std::vector<fs::path> found;
    for (fs::directory_iterator each{place, error}, end; !error && each != end;
         each.increment(error))
        if (is_plugin_to_load(each->path()))
            found.push_back(each->path());
    return found;
}

std::vector<fs::path> without_repeats(std::vector<fs::path> places) {
    std::vector<fs::path> kept;
    for (fs::path& place : places) {
        const auto same = [&](const fs::path& other) {
            std::error_code missing;
            return fs::equivalent(place, other, missing);
        };
        if (std::ranges::none_of(kept, same))
            kept.push_back(std::move(place));
    }
    return kept;
}

} // namespace

Registry::Registry(std::vector<fs::path> places, LoadOptions options)
    : places_{without_repeats(std::move(places))}, options_{options} {
    note_files(true);
    // A worker takes longer to start than a library to load, so the bundled plugins share one
    // worker. Any other library might disturb the next, and gets a worker to itself.
    const fs::path own_folder = game_plugin_folder();
    Inspection shared{options_.isolation};
    for (auto& [key, entry] : entries_) {
        Inspection alone{options_.isolation};
        entry.plugin.is_bundled = places_[key.first] == own_folder;
        if (!entry.source)
            reload(entry, entry.plugin.is_bundled ? shared : alone);
        else if (!reload(entry, alone, entry.source->build_now()))
            throw BuildError{entry.error};
    }
    assembly_ = assemble(loaded_plugins(), options_.isolation);
}

std::vector<LoadedPlugin> Registry::loaded_plugins(std::span<const LoadedPlugin> of_pack) const {
    const std::vector<fs::path> standard = plugin_folders({});
    std::vector<LoadedPlugin> named;
    std::vector<LoadedPlugin> rest{of_pack.begin(), of_pack.end()};
    for (const auto& [key, entry] : entries_)
        if (entry.plugin.file)
            (std::ranges::count(standard, places_[key.first]) > 0 && !of_pack.empty() ? rest
                                                                                      : named)
                .push_back(entry.plugin);
    named.insert(named.end(), rest.begin(), rest.end());
    return named;
}

std::vector<std::string> Registry::skipped() const {
    std::vector<std::string> lines;
    for (const auto& [key, entry] : entries_)
        if (!entry.error.empty())
            lines.push_back(entry.error);
    return lines;
}

std::string Registry::build_errors() const {
    std::string errors;
    for (const auto& [key, entry] : entries_)
        errors += entry.build_error;
    return errors;
}

std::vector<std::string> Registry::take_warnings() {
    return std::exchange(warnings_, {});
}

Registry::PollResult Registry::poll() {
    note_files(false);
    PollResult news;
    for (auto& [key, entry] : entries_) {
        // A linker makes its output empty, and may take a while to start filling it.
        if (!entry.source && (os::stamp_of(key.second).size == 0 || entry.watch.poll().empty()))
            continue;
        Inspection alone{options_.isolation};
        entry.error.clear();
        if (entry.source ? rebuild(entry, alone) : reload(entry, alone))
            news.loaded.push_back(key.second);
        else if (!entry.error.empty())
            news.errors.push_back(entry.error);
    }
    if (!news.loaded.empty())
        assembly_ = assemble(loaded_plugins(), options_.isolation);
    return news;
}

void Registry::note_files(bool already_settled) {
    for (std::size_t place = 0; place < places_.size(); ++place) {
        for (const fs::path& path : libraries_at(places_[place])) {
            const auto [entry, is_new] = entries_.try_emplace({place, path}, PluginFile{path});
            if (!is_new)
                continue;
            entry->second.watch.add(path, already_settled ? os::stamp_of(path) : os::FileStamp{});
            if (is_source(path))
                entry->second.source = std::make_unique<SourceWatch>(
                    path, options_.isolation == Isolation::in_process ? BuildMode::debug
                                                                      : BuildMode::optimized);
        }
    }
}

bool Registry::rebuild(PluginFile& entry, Inspection& inspection) {
    try {
        std::optional<Build::Product> built = entry.source->poll();
        if (!built)
            return false;
        entry.build_error.clear();
        return reload(entry, inspection, std::move(built));
    } catch (const std::runtime_error& error) {
        entry.build_error = std::string{error.what()} + "\n";
        return false;
    }
}

bool Registry::reload(PluginFile& entry, Inspection& inspection,
                      std::optional<Build::Product> built) {
    const fs::path& path = entry.path;
    const bool in_place = options_.isolation == Isolation::in_process && !options_.watched;
    if (built)
        warnings_.insert(warnings_.end(), built->warnings.begin(), built->warnings.end());
    try {
        auto file = built ? std::make_shared<const LibraryFile>(path, std::move(built->bytes))
                          : std::make_shared<const LibraryFile>(
                                path, in_place ? LibraryFile::LoadFrom::original
                                               : LibraryFile::LoadFrom::copy);
        if (entry.plugin.file && entry.plugin.file->fingerprint() == file->fingerprint())
            return false;
        entry.plugin.description = std::make_shared<const Description>(inspection.of(*file));
        entry.plugin.file = std::move(file);
        return true;
    } catch (const LoadError& error) {
        entry.error = path.string() + " " + error.what();
        return false;
    }
}

} // namespace ledgehop::host
