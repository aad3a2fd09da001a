#pragma once

#include "maps/maps.hpp"
#include "os/files.hpp"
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
    /// As the file was last read. It has no art of its own, since an edit would not show in that.
    [[nodiscard]] const maps::MapFile& map() const { return map_; }
    [[nodiscard]] bool is_new() const { return state_ == FileState::unwritten; }
    [[nodiscard]] bool holds(const level::StageMap& stage) const {
        return state_ != FileState::unreadable && stage == map_.stage;
    }

    /// For when its pack has come to give it another look or tuning.
    void refile(maps::LevelFiles files);
    /// Reads it again if it, or a file that it uses, has changed. Returns whether it did.
    bool refresh();
    /// Likewise, but only once they have stayed the same since the last call.
    bool poll();
    /// It is gone, or no stage can be made of it, or it has errors.
    [[nodiscard]] bool is_broken() const {
        return state_ == FileState::unreadable || map_.problems.failed();
    }

    /// Of the bytes that the work is based on.
    [[nodiscard]] std::uint64_t base() const { return base_; }
    void set_base(std::uint64_t base) { base_ = base; }
    /// Whether saving would now write over another program's changes.
    [[nodiscard]] bool has_changed_elsewhere() const;
    /// They have been taken in, or may be lost.
    void accept_changes();

    /// Whole or not at all. Throws WouldLose, or FileError if it cannot be written. Unless
    /// the user has accepted it, a guess at the file's encoding throws GuessedEncoding.
    void save(const level::StageMap& stage, paint::Art& art, bool accepts_guess = false);
    /// Likewise to a file that is not there yet, which is the map's from then on. It keeps its
    /// title, its theme and its music, and its pack's legend if it `joins_the_pack`.
    void save_as(const std::filesystem::path& file, bool joins_the_pack,
                 const level::StageMap& stage, paint::Art& art);

private:
    enum class FileState : std::uint8_t { unwritten, readable, unreadable };

    void read();
    [[nodiscard]] std::vector<os::FileStamp> stamps() const;

    maps::LevelFiles files_;
    const level::Catalog* catalog_;
    maps::MapFile map_;
    FileState state_ = FileState::unwritten;
    std::uint64_t base_ = 0;
    std::vector<os::FileStamp> stamps_read_;
    std::vector<os::FileStamp> stamps_seen_;
};

} // namespace ledgehop::editor
