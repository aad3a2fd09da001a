#include "maps/quoted.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "base/wording.hpp"
#include "maps/map_file.hpp"

#include <cmath>

namespace ledgehop::maps {
namespace {

bool is_quote(char32_t character) {
    return base::to_plain(character) == U'"' || character == U'“' || character == U'”' ||
           character == U'„';
}

/// `text` starts just after the opening quote. Only a straight quote closes a straight quote.
std::string take_quoted_value(std::string_view& text, char32_t opening) {
    std::string value;
    while (!text.empty()) {
        char32_t character = base::take_character(text);
        if (opening == U'"' ? character == opening : is_quote(character))
            return value;
        if (character == U'\\' && (text.starts_with('"') || text.starts_with('\\')))
            character = base::take_character(text);
        base::append_character(value, character);
    }
    throw BadWord{tr("a quote is opened and never closed")};
}

int pixels_of_tiles(std::string_view number, std::string_view point) {
    const std::optional<double> tiles = base::parse_number(number);
    if (!tiles || std::abs(*tiles) > max_columns)
        throw BadWord{tr("{} is not a point of a path; give tiles across and down from its own "
                         "cell, such as \"4,0 4,-3\"",
                         base::quote(point))};
    return static_cast<int>(std::lround(*tiles * tile_size));
}

} // namespace

Unquoted take_out_quotes(std::string_view text) {
    Unquoted result;
    std::string rest;
    for (bool follows_equals = false; !text.empty();) {
        const char32_t character = base::take_character(text);
        if (follows_equals && is_quote(character)) {
            result.values.push_back(take_quoted_value(text, character));
            rest += "\"\" ";
        } else {
            base::append_character(rest, character);
        }
        if (const char32_t plain = base::to_plain(character); plain != U' ')
            follows_equals = plain == U'=';
    }
    result.outline = base::normalize(rest);
    return result;
}

std::string in_quotes(std::string_view value) {
    std::string text = "\"";
    for (const char letter : value) {
        if (letter == '"' || letter == '\\')
            text += '\\';
        text += letter;
    }
    return text + '"';
}

std::vector<Point> parse_path(std::string_view text) {
    std::string closed; // "4, 0" becomes "4,0".
    for (const char letter : base::normalize(text)) {
        if (letter == ',' && closed.ends_with(' '))
            closed.pop_back();
        if (letter != ' ' || !closed.ends_with(','))
            closed += letter;
    }
    std::vector<Point> path;
    for (std::string_view rest = closed; !rest.empty();) {
        const std::string_view point = base::take_until(rest, ' ');
        std::string_view down = point;
        const std::string_view across = base::take_until(down, ',');
        path.push_back({pixels_of_tiles(across, point), pixels_of_tiles(down, point)});
        if (path.size() > LH_MAX_PATH)
            throw BadWord{tr("a path has more than the limit of 255 points")};
    }
    return path;
}

std::string spell_path(const std::vector<Point>& path) {
    return base::joined(path, " ", [](Point point) {
        return fmt::format("{},{}", point.x / double{tile_size}, point.y / double{tile_size});
    });
}

} // namespace ledgehop::maps
