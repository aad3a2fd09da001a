#include "formats/maps/maps.hpp"

#include "base/messages.hpp"
#include "formats/maps/csv/csv_map.hpp"
#include "formats/maps/text_map.hpp"
#include "formats/maps/tiled/tiled_map.hpp"
#include "formats/maps/tuning_file.hpp"
#include "formats/text/encoding.hpp"
#include "formats/text/files.hpp"
#include "formats/text/zipped.hpp"

#include <algorithm>
#include <utility>

namespace ledgehop::formats {
namespace {

Legend read_legend(const LevelFiles& files, const level::Catalog& catalog) {
    const auto read = [&](const std::filesystem::path& path) {
        return parse_legend(read_text(path), path, catalog);
    };
    std::error_code ignored;
    const std::filesystem::path own = files.legend_path();
    Legend legend = !files.legend.empty() || std::filesystem::exists(own, ignored) || is_file(own)
                        ? read(own)
                        : Legend{};
    if (!files.pack_legend.empty())
        legend.fall_back_on(read(files.pack_legend));
    return legend;
}

bool is_tiled(std::string_view extension) {
    return extension == ".tmx" || extension == ".tmj" || extension == ".json";
}

/// By their contents too, since renaming a workbook to .csv is a common slip.
void refuse_containers(const std::filesystem::path& path, std::string_view bytes) {
    const std::string extension = extension_of(path);
    const bool is_zipped = bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06");
    const auto holds = [&](std::string_view name) {
        return is_zipped && extension != ".zip" && bytes.find(name) != std::string_view::npos;
    };
    if (extension == ".xlsx" || extension == ".xls" || extension == ".ods" ||
        bytes.starts_with("\xD0\xCF\x11\xE0") || holds("xl/workbook") ||
        holds("opendocument.spreadsheet"))
        throw base::FileError{path, "",
                              tr("is a spreadsheet's own file; save it as CSV and open that")};
    if (is_zipped)
        throw base::FileError{path, "",
                              tr("is a zip archive, but this needs one map; name one inside a "
                                 "zipped pack as PACK.zip/MAP")};
}

/// For a second look at a Tiled map, whose errors are for whoever loads it to report.
std::optional<MapFile> reread_tiled(const LevelFiles& files, const level::Catalog& catalog) {
    // A pipe could be read only once.
    if (!is_tiled(extension_of(files.map)) || !is_file(files.map))
        return std::nullopt;
    try {
        return read_map(files, catalog);
    } catch (const base::FileError&) {
        return std::nullopt;
    }
}

} // namespace

std::filesystem::path LevelFiles::legend_path() const {
    return legend.empty() ? std::filesystem::path{map}.replace_extension(".legend.toml") : legend;
}

MapFile read_map(const LevelFiles& files, const level::Catalog& catalog) {
    std::string bytes = read_file(files.map);
    return parse_map(std::move(bytes), files.map, catalog, read_legend(files, catalog));
}

MapFile parse_map(std::string bytes, const std::filesystem::path& path,
                  const level::Catalog& catalog, const Legend& legend) {
    check_file_size(bytes.size(), path);
    refuse_containers(path, bytes);
    const std::string extension = extension_of(path);
    if (extension == ".csv" || extension == ".tsv")
        return parse_csv_map(decode_text(std::move(bytes), path), path, catalog, legend);
    if (extension == ".txt")
        return parse_text_map(decode_text(std::move(bytes), path), path, catalog, legend);
    if (is_tiled(extension))
        return parse_tiled_map(decode_text(std::move(bytes), path), path, catalog, legend);
    throw base::FileError{
        path, "", tr("is not a map: the name must end in .csv, .tsv, .txt, .tmx, .tmj or .json")};
}

std::vector<std::filesystem::path> files_read_for(const LevelFiles& files,
                                                  const level::Catalog& catalog) {
    std::vector<std::filesystem::path> paths = files.tunings;
    paths.insert(paths.end(), {files.map, files.legend_path()});
    if (!files.pack_legend.empty())
        paths.push_back(files.pack_legend);
    if (const std::optional<MapFile> map = reread_tiled(files, catalog))
        std::ranges::copy(map->references, std::back_inserter(paths));
    return paths;
}

std::string once_misread(const LevelFiles& files, const level::Catalog& catalog) {
    const std::optional<MapFile> map = reread_tiled(files, catalog);
    return map ? map->once_misread : "";
}

void require_playable(MapFile& map, const level::Catalog& catalog) {
    const std::vector<level::Cell> players = map.stage.find(level::tile::player);
    if (players.empty())
        map.problems.error("", tr("has no player; playing needs exactly one"));
    for (std::size_t extra = 1; extra < players.size(); ++extra)
        map.problems.error(map.name_of(players[extra]),
                           tr("a second player, after the one at {}; playing needs exactly one",
                              map.name_of(players.front())));

    if (map.stage.count(level::tiles::goals) == 0 && !level::has_guardian(map.stage, catalog))
        map.problems.warn("", tr("has no goal, so the stage cannot be cleared"));
}

level::Tuning read_tuning(const LevelFiles& files, const level::Catalog& catalog) {
    level::Tuning tuning;
    for (const std::filesystem::path& path : files.tunings)
        tuning = parse_tuning(read_text(path), path, catalog, std::move(tuning));
    return tuning;
}

LoadedLevel load_level(const LevelFiles& files, const level::Catalog& catalog,
                       level::Assists assists) {
    MapFile map = read_map(files, catalog);
    require_playable(map, catalog);
    map.problems.throw_if_failed();
    LoadedLevel loaded{std::make_shared<const level::Level>(level::Level{
                           std::move(map.stage), read_tuning(files, catalog), catalog, assists}),
                       std::move(map.name_of), map.problems.list(), std::move(map.references)};
    std::erase_if(loaded.warnings, [](const base::Problem& problem) {
        return problem.severity != base::Severity::warning;
    });
    return loaded;
}

} // namespace ledgehop::formats
