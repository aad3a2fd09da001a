#include "maps/decoration/decoration_file.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "files/composed.hpp"
#include "files/encoding.hpp"
#include "files/files.hpp"
#include "files/toml.hpp"
#include "files/toml_scan.hpp"

#include <fmt/format.h>

#include <optional>

namespace ledgehop::maps {
namespace {

constexpr int decoration_version = 1;
constexpr std::array<const char*, decor_layers.size()> layer_keys{"walls", "behind", "front"};
constexpr std::string_view mirrored_word = "mirrored";

const char* key_of(DecorLayer layer) {
    return layer_keys.at(static_cast<std::size_t>(layer));
}

struct PieceArea {
    level::CellRange cells;
    bool is_mirrored = false;
};

std::optional<PieceArea> parse_area(const toml::node& node, const CellNames& names) {
    const toml::array* list = node.as_array();
    if (list == nullptr || list->empty())
        return std::nullopt;
    const bool is_mirrored = base::normalize(list->back().value_or(std::string{})) == mirrored_word;
    const std::size_t count = list->size() - (is_mirrored ? 1 : 0);
    if (count != 2 && count != 4)
        return std::nullopt;

    constexpr std::int64_t farthest = 1'000'000; // Keeps a cell's px within an int.
    const std::array<std::int64_t, 4> origin{names.first_column, names.first_row};
    std::array<int, 4> numbers{0, 0, 1, 1};
    for (std::size_t index = 0; index < count; ++index) {
        const std::optional<std::int64_t> number = (*list)[index].value_exact<std::int64_t>();
        const std::int64_t least = index < 2 ? origin.at(index) - farthest : 1;
        if (!number || *number < least || *number > origin.at(index) + farthest)
            return std::nullopt;
        numbers.at(index) = static_cast<int>(*number - origin.at(index));
    }
    const level::Cell first{numbers[0], numbers[1]};
    return PieceArea{{first, first + level::Cell{numbers[2] - 1, numbers[3] - 1}}, is_mirrored};
}

class DecorationReader {
public:
    DecorationReader(const CellNames& names, base::Problems& problems)
        : names_{names}, problems_{problems} {}

    void read_layer(const toml::node& node, Decoration::Layer& layer) {
        if (!node.is_table())
            return problems_.error(files::place_of(node),
                                   tr("a layer is a table, such as [behind]"));
        for (const auto& [key, places] : *node.as_table()) {
            const std::string name = files::composed(base::normalize(key.str()));
            if (name.size() > 255)
                problems_.fail(files::place_of(places),
                               tr("{} is too long for a picture's name", base::quote(name)));
            if (!places.is_array())
                refuse_place(places);
            else
                for (const toml::node& place : *places.as_array())
                    read_place(place, name, layer);
        }
    }

private:
    void refuse_place(const toml::node& node) {
        problems_.error(files::place_of(node),
                        tr("expected a list of places, each [across, down] or [across, down, "
                           "width, height] in cells, such as {}",
                           "tree = [[4, 13], [20, 13]]"));
    }

    void read_place(const toml::node& node, const std::string& name, Decoration::Layer& layer) {
        const std::optional<PieceArea> area = parse_area(node, names_);
        if (!area)
            return refuse_place(node);
        cells_named_ += std::int64_t{area->cells.columns()} * area->cells.rows();
        if (std::cmp_greater(cells_named_, Decoration::most_pieces))
            problems_.fail(files::place_of(node),
                           tr("has more than the limit of 250,000 decorated cells"));
        const Piece piece{name, area->is_mirrored};
        const Piece* rival = nullptr;
        for_each_cell(area->cells, [&](level::Cell cell) {
            if (const Piece& kept = layer.emplace(cell, piece).first->second; kept != piece)
                rival = &kept;
        });
        if (rival != nullptr)
            problems_.error(files::place_of(node),
                            tr("{} shares a cell with {}, but a layer has one piece in each cell",
                               base::quote(name), base::quote(rival->name)));
    }

    const CellNames& names_;
    base::Problems& problems_;
    std::int64_t cells_named_ = 0;
};

/// Joins each piece's cells into runs, and runs that lie on one another into rectangles.
std::map<Piece, std::vector<level::CellRange>> rectangles_of(const Decoration::Layer& layer) {
    std::map<Piece, std::vector<level::CellRange>> runs;
    for (const auto& [cell, piece] : layer) {
        std::vector<level::CellRange>& own = runs[piece];
        if (!own.empty() && own.back().last + level::Cell{1, 0} == cell)
            own.back().last = cell;
        else
            own.push_back({cell, cell});
    }
    std::map<Piece, std::vector<level::CellRange>> rectangles;
    for (auto& [piece, own] : runs) {
        std::ranges::stable_sort(own, {}, [](level::CellRange run) { return run.first.column; });
        std::vector<level::CellRange>& joined = rectangles[piece];
        for (const level::CellRange run : own) {
            if (!joined.empty() && joined.back().first.column == run.first.column &&
                joined.back().last + level::Cell{0, 1} == run.last)
                joined.back().last = run.last;
            else
                joined.push_back(run);
        }
    }
    return rectangles;
}

std::string spell_area(PieceArea area, const CellNames& names) {
    const level::CellRange cells = area.cells;
    std::string text = fmt::format("[{}, {}", cells.first.column + names.first_column,
                                   cells.first.row + names.first_row);
    if (cells.first != cells.last)
        text += fmt::format(", {}, {}", cells.columns(), cells.rows());
    return text + (area.is_mirrored ? fmt::format(", \"{}\"]", mirrored_word) : "]");
}

std::string format_layer(const Decoration::Layer& layer, const CellNames& names) {
    constexpr std::size_t places_on_a_line = 6;
    std::map<std::string, std::vector<std::string>> places;
    for (const auto& [piece, rectangles] : rectangles_of(layer))
        for (const level::CellRange cells : rectangles)
            places[piece.name].push_back(spell_area({cells, piece.is_mirrored}, names));

    std::string text;
    for (const auto& [name, own] : places) {
        text += files::toml_key(name) + " = [";
        for (std::size_t index = 0; index < own.size(); ++index)
            text.append(index == 0                      ? ""
                        : index % places_on_a_line == 0 ? ",\n    "
                                                        : ", ")
                .append(own[index]);
        text += "]\n";
    }
    return text;
}

/// Nothing for a file that is missing or damaged.
std::string comments_in(const std::filesystem::path& file) {
    try {
        const std::string text = files::read_text(file);
        static_cast<void>(parse_decoration(text, file));
        return files::toml_comments(text);
    } catch (const base::FileError&) {
        return "";
    }
}

} // namespace

Decoration parse_decoration(std::string_view text, const std::filesystem::path& file,
                            const CellNames& names) {
    base::Problems problems{file};
    const toml::table root = files::parse_toml(text, problems);
    if (root.contains("version"))
        files::require_version(root, decoration_version, problems);
    files::reject_unknown_keys(root, {"version", layer_keys[0], layer_keys[1], layer_keys[2]},
                               problems);
    Decoration decoration;
    DecorationReader reader{names, problems};
    for (const DecorLayer layer : decor_layers)
        if (const toml::node* node = root.get(key_of(layer)))
            reader.read_layer(*node, decoration[layer]);
    problems.throw_if_failed();
    return decoration;
}

std::string format_decoration(const Decoration& decoration, const CellNames& names) {
    std::string text = fmt::format("version = {}\n", decoration_version);
    for (const DecorLayer layer : decor_layers)
        if (!decoration[layer].empty())
            text +=
                fmt::format("\n[{}]\n{}", key_of(layer), format_layer(decoration[layer], names));
    return text;
}

void write_decoration(const std::filesystem::path& file, const Decoration& decoration,
                      const CellNames& names) {
    const std::string comments = comments_in(file);
    if (!decoration.empty() || !comments.empty())
        return files::replace_file(file, comments + format_decoration(decoration, names));
    if (std::error_code error; !std::filesystem::remove(file, error) && error)
        throw base::FileError{file, "", tr("cannot be removed: {}", error.message())};
}

} // namespace ledgehop::maps
