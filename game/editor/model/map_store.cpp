#include "editor/model/map_store.hpp"

#include "base/hash.hpp"
#include "base/messages.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"
#include "maps/map_writers.hpp"
#include "maps/writing/look_settings.hpp"
#include "maps/writing/rewriting.hpp"
#include "packs/translations.hpp"
#include "paint/tileset_image.hpp"

#include <utility>

namespace ledgehop::editor {

namespace fs = std::filesystem;

namespace {

bool is_taken(const fs::path& file) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(file, ignored));
}

/// 0 for a missing file.
std::uint64_t fingerprint_of(const fs::path& file) {
    return files::is_file(file) ? base::Hasher{}.add(files::read_file(file)).value() : 0;
}

maps::Rewritten rewrite(const maps::LevelFiles& files, const level::StageMap& stage,
                        const level::Catalog& catalog, bool accepts_guess = false) {
    try {
        return maps::rewrite_map(files, stage, catalog, accepts_guess);
    } catch (const files::GuessedEncoding&) {
        throw;
    } catch (const base::FileError& error) {
        throw WouldLose{error.what()};
    }
}

/// The map is written last, and no file written before it changes what the old map means.
void write(const maps::LevelFiles& files, const maps::Rewritten& written,
           const level::Catalog& catalog, paint::Art& art) {
    files::require_writable(files.map);
    if (files::extension_of(files.map) == ".tmj") {
        maps::require_inside(files.pack, maps::tileset_image_of(files.map));
        paint::write_tileset_image(art, files.map, catalog);
    }
    if (written.legend)
        files::replace_file(files.legend_path(), *written.legend);
    files::replace_file(files.map, written.map);
}

} // namespace

level::StageMap starter_stage() {
    constexpr int columns = 60;
    constexpr int rows = 17;
    constexpr int ground = rows - 3;
    std::vector<level::Tiles> cells(level::index_in(columns, {0, ground}));
    cells.resize(level::index_in(columns, {0, rows}), level::tile::solid);
    cells[level::index_in(columns, {2, ground - 1})] = level::tile::player;
    cells[level::index_in(columns, {columns - 3, ground - 1})] = level::tiles::goals;
    return {columns, std::move(cells), {}};
}

fs::path unused_name(const fs::path& folder, const std::string& stem,
                     const std::string& extension) {
    for (int number = 1;; ++number) {
        const std::string name = fmt::format("{}-{}", stem, number);
        if (std::ranges::none_of(
                std::array<std::string, 6>{extension, ".txt", ".csv", ".tmj", ".legend.toml",
                                           ".tiles.png"},
                [&](const std::string& ending) { return is_taken(folder / (name + ending)); }))
            return folder / (name + extension);
    }
}

MapStore::MapStore(maps::LevelFiles files, const level::Catalog& catalog)
    : files_{std::move(files)}, catalog_{&catalog}, map_{{}, {}, base::Problems{files_.map}, {}} {
    files_.start.clear();
    if (is_taken(files_.map) || files::as_zipped(files_.map) ||
        !maps::can_be_rewritten(files_.map)) {
        read();
    } else {
        files::require_writable(files_.map);
        map_.stage = starter_stage();
        map_.name_of.style = maps::CellNames::Notation::tiled;
        map_.look = files_.look();
        watch_files();
    }
    accept_changes();
}

void MapStore::read() {
    // Watched before they are read, so that a save during the reading is not missed.
    watch_ = os::FileWatch{os::FileWatch::Removal::reported};
    watch_files();
    map_ = maps::read_map(files_, *catalog_);
    map_.look.artwork.reset();
    state_ = FileState::readable;
    watch_files();
}

void MapStore::watch_files() {
    std::vector<fs::path> paths = map_.references;
    paths.insert(paths.end(), {files_.map, files_.legend_path(), files_.pack_legend});
    for (const fs::path& path : paths) {
        const std::optional<files::ZippedPath> zipped = files::as_zipped(path);
        watch_.add(zipped ? zipped->zip : path);
    }
}

bool MapStore::refresh() {
    return watch_.is_stale() && read_again();
}

bool MapStore::read_again() {
    if (is_new() && !is_taken(files_.map))
        return false;
    try {
        read();
    } catch (const base::FileError&) {
        state_ = FileState::unreadable;
    }
    return true;
}

void MapStore::refile(maps::LevelFiles files) {
    files_ = std::move(files);
    files_.start.clear();
    read_again();
}

bool MapStore::poll() {
    return !watch_.poll().empty() && read_again();
}

bool MapStore::has_changed_elsewhere() const {
    const std::uint64_t now = fingerprint_of(files_.map);
    return now != 0 && now != base_;
}

void MapStore::accept_changes() {
    base_ = fingerprint_of(files_.map);
}

void MapStore::save(const level::StageMap& stage, paint::Art& art, bool accepts_guess) {
    const maps::Rewritten written = rewrite(files_, stage, *catalog_, accepts_guess);
    write(files_, written, *catalog_, art);
    base_ = base::Hasher{}.add(written.map).value();
    read();
}

void MapStore::save_as(const fs::path& file, bool joins_the_pack, const level::StageMap& stage,
                       paint::Art& art) {
    if (!maps::can_be_rewritten(file))
        throw base::FileError{file, "", tr("the name must end in .tmj, .txt or .csv")};
    maps::LevelFiles files = files_;
    files.map = file;
    files.legend.clear();
    if (!joins_the_pack) {
        files.pack_legend.clear();
        files.pack_tunings.clear();
        files.listing.reset();
    }
    if (!files.pack.empty() && !maps::is_inside(files.pack, file))
        files.pack.clear();
    for (const fs::path& each : {files.map, files.legend_path()})
        if (is_taken(each))
            throw base::FileError{each, "", tr("exists already; choose another name")};

    maps::Rewritten written = rewrite(files, stage, *catalog_);
    if (std::string legend =
            maps::legend_with_look(written.legend.value_or(""), map_, files, *catalog_, true);
        !legend.empty())
        written.legend = std::move(legend);
    files::require_writable(files.map);
    maps::copy_look_files(map_.look, files);
    packs::carry_translations(packs::texts_of(stage, *catalog_), map_.look.home, files.map);
    write(files, written, *catalog_, art);
    files_ = std::move(files);
    base_ = base::Hasher{}.add(written.map).value();
    read();
}

} // namespace ledgehop::editor
