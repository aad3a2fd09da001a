#include "editor/model/drafts.hpp"

#include "base/hash.hpp"
#include "base/messages.hpp"
#include "base/text.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"
#include "maps/decoration/decoration_file.hpp"
#include "maps/map_writers.hpp"
#include "maps/maps.hpp"
#include "maps/writing/look_settings.hpp"
#include "os/background.hpp"

#include <algorithm>

namespace ledgehop::editor {

namespace fs = std::filesystem;

namespace {

constexpr const char* stage_file = "stage.tmj";
/// The base in hex, and from the next line on the map's path.
constexpr const char* origin_file = "origin";

} // namespace

void Draft::claim_folder() {
    std::error_code error;
    if (!drafts_.empty())
        fs::create_directories(drafts_, error);
    int number = 1;
    while (!drafts_.empty() && !error &&
           !fs::create_directory(drafts_ / std::to_string(number), error))
        ++number;
    if (drafts_.empty() || error)
        throw base::FileError{drafts_, "",
                              drafts_.empty() ? tr("cannot be written: HOME is not set")
                                              : tr("cannot be made: {}", error.message())};
    folder_ = drafts_ / std::to_string(number);
    // No other editor locks a folder that has no stage yet.
    static_cast<void>(lock_.emplace(folder_).try_lock());
}

void Draft::keep(const Document& document, const level::Catalog& catalog, DraftOrigin origin) {
    writing_ = {}; // Waits for the last write. If that failed, the new write makes up for it.
    if (std::error_code ignored; !fs::is_directory(folder_, ignored))
        claim_folder();
    writing_ = std::async(os::background, [folder = folder_, stage = document.stage(),
                                           decoration = document.decoration(),
                                           settings = document.settings(), catalog,
                                           origin = std::move(origin)] {
        const maps::LevelFiles own{folder / stage_file, {}, {}};
        std::string legend;
        for (const maps::SettingLine& line : maps::changed_lines({}, settings))
            maps::set_in_legend(legend, own.legend_path(), line);
        files::replace_file(folder / origin_file,
                            base::to_hex(origin.base) + "\n" + fs::absolute(origin.map).string());
        maps::write_decoration(own.decoration_path(), decoration);
        files::replace_file(own.legend_path(), legend);
        files::replace_file(own.map, maps::format_tiled_map(*stage, catalog, ""));
    });
}

bool Draft::is_writing() const {
    return writing_.valid() && os::is_under_way(writing_);
}

bool Draft::wait() {
    if (!writing_.valid())
        return false;
    writing_.get();
    return true;
}

void Draft::discard() {
    writing_ = {}; // Waits for the last write.
    if (!folder_.empty())
        LeftDraft{folder_, {}}.discard();
    folder_.clear();
    lock_.reset();
}

void LeftDraft::restore(Document& document, const level::Catalog& catalog) const {
    const maps::LevelFiles own{folder / stage_file, {}, {}};
    maps::Legend legend = maps::read_legend(own, catalog);
    legend.needs_terrain = false;
    maps::MapFile map = maps::read_map(own.map, legend, catalog);
    // A kind that is missing is only a warning, and the work would come back without it.
    for (const base::Problem& problem : map.problems.list())
        if (problem.severity != base::Severity::note)
            throw base::FileError{{{base::Severity::error, problem.message}}};
    maps::read_look(own, legend, map);
    // A draft of 2.0.0 has no legend, since it holds only the cells.
    if (files::is_file(own.legend_path()))
        document.replace({map.stage, *map.look.decoration, map.settings});
    else
        document.replace(map.stage);
    document.commit();
}

void LeftDraft::discard() const {
    std::error_code ignored;
    fs::remove_all(folder, ignored);
}

std::vector<LeftDraft> left_drafts(const fs::path& drafts) {
    std::vector<LeftDraft> left;
    for (const fs::path& folder : files::folders_in(drafts)) {
        if (!files::is_file(folder / stage_file) || !files::is_file(folder / origin_file) ||
            !os::FolderLock{folder}.try_lock())
            continue;
        const std::string origin = files::read_file(folder / origin_file);
        std::string_view path = origin;
        const std::optional<std::uint64_t> base = base::from_hex(base::take_until(path, '\n'));
        left.push_back({folder, {path, base.value_or(0)}});
    }
    std::ranges::sort(left, std::greater{}, [](const LeftDraft& draft) {
        return os::stamp_of(draft.folder / stage_file).changed_ns;
    });
    return left;
}

} // namespace ledgehop::editor
