#include "maps/writing/rewriting.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "files/encoding.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"
#include "maps/grid/grid_map.hpp"
#include "maps/map_writers.hpp"
#include "maps/writing/cell_words.hpp"

#include <algorithm>

namespace ledgehop::maps {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

/// The file that is to be replaced.
struct Original {
    std::string bytes;
    files::DecodedText decoded;
    MapFile map;
};

std::optional<Original> original_of(const LevelFiles& files, const level::Catalog& catalog) {
    if (!files::is_file(files.map))
        return std::nullopt;
    const std::string bytes = files::read_file(files.map);
    const Legend legend = read_legend(files, catalog);
    Original original{bytes, files::decode(bytes, files.map, legend.settings.encoding.value_or("")),
                      parse_map(bytes, files.map, catalog, legend, files.locator())};
    if (original.map.problems.failed())
        throw base::FileError{files.map, "",
                              tr("has errors, and saving would drop the cells that they are in")};
    return original;
}

/// The legend's names that the file uses, by their words. Throws if a word has two names, which may
/// tell apart what the game does not, such as another game's pictures.
std::map<std::string, std::string> symbols_of(const MapInventory& inventory, Original& original,
                                              const Legend& legend, const level::Catalog& catalog) {
    std::map<std::string, std::size_t> uses;
    for_each_word(
        original.map, catalog, [&](level::Cell /*cell*/, const std::string& word) { ++uses[word]; },
        [](const auto&... /*left_out*/) {});
    std::map<std::string, std::string> symbols;
    for (const MapItem& each : inventory.items) {
        const std::string& symbol = each.info.names.front();
        const Meaning* meaning =
            inventory.format == MapFormat::text ? legend.find_exact(symbol) : legend.find(symbol);
        if (meaning == nullptr)
            continue;
        const std::string word = spell(*meaning, catalog);
        if (uses[word] != each.cells.size())
            throw base::FileError{original.map.problems.file(),
                                  original.map.name_of(each.cells.front()),
                                  tr("{} is one of several ways in which it writes {}, and saving "
                                     "would keep only one",
                                     base::quote(symbol), base::quote(word))};
        symbols[word] = symbol;
    }
    return symbols;
}

/// Without the byte order mark, a spreadsheet would read UTF-8 in its own old encoding.
std::string with_mark_if_needed(const std::string& csv, const std::optional<Original>& original) {
    const bool is_ascii = std::ranges::all_of(csv, [](char byte) { return (byte & 0x80) == 0; });
    const bool was_marked = original && original->bytes.starts_with(utf8_mark);
    return is_ascii && !was_marked ? csv : std::string{utf8_mark} + csv;
}

Rewritten rewrite_grid(MapFormat format, MapFile& map, const LevelFiles& files,
                       std::optional<Original>& original, const level::Catalog& catalog) {
    const bool is_text = format == MapFormat::text;
    const std::string before = legend_text(files, catalog).text;
    // A legend that was named by hand may serve other maps too.
    const std::string kept = is_text && files.legend.empty() && original
                                 ? without_unused_lines(before, original->decoded.text)
                                 : before;
    GridStyle style{.legend = legend_of(kept, files, catalog),
                    .separator = files::extension_of(files.map) == ".tsv" ? '\t' : ','};
    if (original) {
        const std::string& text = original->decoded.text;
        style = style_of_grid_map(format, text, files.map, catalog, style.legend);
        style.symbols = symbols_of(inventory_of_grid_map(format, text, files.map, catalog),
                                   *original, style.legend, catalog);
    }
    TextMap written =
        is_text ? format_text_map(map, catalog, style)
                : TextMap{with_mark_if_needed(format_csv_map(map, catalog, style), original), ""};
    const std::string after = legend_with(kept, written.legend_lines);
    return {std::move(written.text), after != before ? std::optional{after} : std::nullopt};
}

std::optional<level::Cell> first_difference(const level::StageMap& a, const level::StageMap& b) {
    std::optional<level::Cell> first;
    const auto note = [&](level::Cell cell) { first = std::min(cell, first.value_or(cell)); };
    level::for_each_cell(a, a.bounds(), [&](level::Cell cell) {
        if (!b.contains(cell) || a.at(cell) != b.at(cell))
            note(cell);
    });
    const auto [in_a, in_b] = std::ranges::mismatch(a.enemies(), b.enemies());
    if (in_a != a.enemies().end())
        note(in_a->cell);
    if (in_b != b.enemies().end())
        note(in_b->cell);
    return first;
}

void require_same_stage(const Rewritten& written, const MapFile& map, const LevelFiles& files,
                        const level::Catalog& catalog) {
    const MapFile again = parse_map(
        written.map, files.map, catalog,
        legend_of(written.legend.value_or(legend_text(files, catalog).text), files, catalog));
    again.problems.throw_if_failed();
    if (again.stage == map.stage)
        return;
    if (!map.problems.list().empty())
        throw base::FileError{{{base::Severity::error, map.problems.list().front().message}}};
    throw base::FileError{
        files.map, again.name_of(first_difference(map.stage, again.stage).value_or(level::Cell{})),
        tr("its legend would give this cell another meaning")};
}

} // namespace

bool can_be_rewritten(const std::filesystem::path& map) {
    const std::string extension = files::extension_of(map);
    return extension == ".txt" || extension == ".csv" || extension == ".tsv" || extension == ".tmj";
}

Rewritten rewrite_map(const LevelFiles& files, const level::StageMap& stage,
                      const level::Catalog& catalog, bool accepts_guess) {
    const auto refuse_foreign = [&] {
        throw base::FileError{files.map, "",
                              tr("was made in another editor, and saving here would strip its "
                                 "layers, tilesets and properties")};
    };
    if (files::as_zipped(files.map))
        throw base::FileError{files.map, "", tr("is inside a zip, which is never changed")};
    if (!can_be_rewritten(files.map))
        refuse_foreign();
    std::optional<Original> original = original_of(files, catalog);
    MapFile map{
        stage, original ? original->map.name_of : CellNames{}, base::Problems{files.map}, {}};
    Rewritten written;
    if (const std::string extension = files::extension_of(files.map); extension != ".tmj") {
        written = rewrite_grid(extension == ".txt" ? MapFormat::text : MapFormat::csv, map, files,
                               original, catalog);
    } else {
        if (original && !is_our_tiled_map(original->decoded.text, original->map.stage))
            refuse_foreign();
        if (stage.count(level::tiles::terrain) == 0)
            throw base::FileError{files.map, "",
                                  tr("a .tmj with no terrain cannot be opened; paint some first")};
        written.map =
            format_tiled_map(stage, catalog, tileset_image_of(files.map).filename().string());
    }
    if (original)
        written.map = files::with_line_ends_of(original->bytes, std::move(written.map));
    require_same_stage(written, map, files, catalog);
    if (!accepts_guess && original && !original->decoded.guess.empty())
        throw files::GuessedEncoding{original->decoded};
    if (!accepts_guess && written.legend)
        if (const files::DecodedText legend = legend_text(files, catalog); !legend.guess.empty())
            throw files::GuessedEncoding{legend};
    return written;
}

} // namespace ledgehop::maps
