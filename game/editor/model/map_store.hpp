#pragma once

#include "maps/maps.hpp"
#include "os/file_watch.hpp"
#include "paint/art.hpp"

namespace ledgehop::editor {

/// Saving in the map's own file would lose something. `what()` says what.
class WouldLose : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Ground, a player and a goal.
[[nodiscard]] level::StageMap starter_stage();

/// FOLDER/STEM-N.EXTENSION, with the lowest N from 1 that no map or legend has.
[[nodiscard]] std::filesystem::path unused_name(const std::filesystem::path& folder,
                                                const std::string& stem,
                                                const std::string& extension);

/// The file of the map that is being edited, and what is known to be in it.
class MapStore {
public:
    /// A file that is not there yet, and could be, is taken to hold the starter stage. The catalog
    /// must outlive this. Throws FileError.
    MapStore(maps::LevelFiles files, const level::Catalog& catalog);

    [[nodiscard]] const maps::LevelFiles& files() const { return files_; }
    /// The map as last read, but without its own art, in which an edit would not show.
    [[nodiscard]] const maps::MapFile& map() const { return map_; }
    [[nodiscard]] bool is_new() const { return state_ == FileState::unwritten; }
    [[nodiscard]] bool holds(const level::StageMap& stage) const {
        return state_ != FileState::unreadable && stage == map_.stage;
    }

    /// Call when the pack has given the map another look or tuning.
    void refile(maps::LevelFiles files);
    /// Reads the map again if the map or any file that it uses has changed. Returns whether it did.
    bool refresh();
    /// Like `refresh`, but waits until the files have stayed the same since the last call.
    bool poll();
    /// Whether the file is missing, is no map, or has errors.
    [[nodiscard]] bool is_broken() const {
        return state_ == FileState::unreadable || map_.problems.failed();
    }

    /// A hash of the file's bytes that the work is based on.
    [[nodiscard]] std::uint64_t base() const { return base_; }
    void set_base(std::uint64_t base) { base_ = base; }
    /// Whether saving would now write over another program's changes.
    [[nodiscard]] bool has_changed_elsewhere() const;
    /// Call when the other program's changes have been loaded, or may be lost.
    void accept_changes();

    /// Saves all or nothing. Throws WouldLose, or FileError if the file cannot be written. Throws
    /// GuessedEncoding if the file's encoding is only a guess, unless `accepts_guess`.
    void save(const level::StageMap& stage, paint::Art& art, bool accepts_guess = false);
    /// Saves to a new file, which is the map's file from then on. The map keeps its title, theme
    /// and music, and keeps its pack's legend if it `joins_the_pack`.
    void save_as(const std::filesystem::path& file, bool joins_the_pack,
                 const level::StageMap& stage, paint::Art& art);

private:
    enum class FileState : std::uint8_t { unwritten, readable, unreadable };

    void read();
    /// Returns false for a new map whose file is still unwritten.
    bool read_again();
    void watch_files();

    maps::LevelFiles files_;
    const level::Catalog* catalog_;
    maps::MapFile map_;
    FileState state_ = FileState::unwritten;
    std::uint64_t base_ = 0;
    os::FileWatch watch_{os::FileWatch::Removal::reported};
};

} // namespace ledgehop::editor
