#include "trace/escape.hpp"

#include "base/utf8.hpp"
#include "base/wording.hpp"

#include <fmt/format.h>

#include <iterator>

namespace ledgehop::trace {
namespace {

bool starts_formula(char32_t character) {
    return std::u32string_view{U"=+-@＝＋－＠"}.find(character) != std::u32string_view::npos;
}

} // namespace

void append_json_text(std::string& out, std::string_view text) {
    out += '"';
    while (!text.empty()) {
        const char32_t character = base::take_character(text);
        if (character == U'"' || character == U'\\')
            out += '\\';
        if (base::is_control_character(character))
            fmt::format_to(std::back_inserter(out), "\\u{:04x}", static_cast<unsigned>(character));
        else
            base::append_character(out, character);
    }
    out += '"';
}

void append_csv_text(std::string& out, std::string_view text) {
    if (text.empty())
        return;
    out += '"';
    // A spreadsheet that splits at semicolons would start a new cell after one.
    bool may_start_cell = true;
    while (!text.empty()) {
        char32_t character = base::take_character(text);
        character = base::is_control_character(character) ? U' ' : character;
        if (may_start_cell && starts_formula(character))
            out += '\'';
        if (character == U'"')
            out += '"';
        base::append_character(out, character);
        may_start_cell =
            character == U';' || (may_start_cell && (character == U' ' || character == U'"'));
    }
    out += '"';
}

} // namespace ledgehop::trace
