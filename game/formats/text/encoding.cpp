#include "formats/text/encoding.hpp"

#include "base/messages.hpp"
#include "base/problems.hpp"
#include "base/utf8.hpp"
#include "formats/text/files.hpp"
#include "os/encodings.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <utility>

namespace ledgehop::formats {
namespace {

using namespace std::string_view_literals;

/// The UTF-16 or UTF-32 that a BOM names, or that the zero bytes in mostly ASCII text betray.
const char* wide_encoding(std::string_view bytes) {
    constexpr std::array boms{
        std::pair{"\xFF\xFE\0\0"sv, "UTF-32LE"}, std::pair{"\0\0\xFE\xFF"sv, "UTF-32BE"},
        std::pair{"\xFF\xFE"sv, "UTF-16LE"}, std::pair{"\xFE\xFF"sv, "UTF-16BE"}};
    for (const auto& [bom, name] : boms)
        if (bytes.starts_with(bom))
            return name;

    const std::string_view sample = bytes.substr(0, 4096);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t index = 0; index < sample.size(); ++index)
        zeros.at(index % 2) += sample[index] == '\0' ? 1U : 0U;
    if (std::max(zeros[0], zeros[1]) <= sample.size() / 4)
        return nullptr;
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

/// Western text has lone accented letters, which can also be read as rare kanji. Japanese text has
/// runs of high bytes, or the lead bytes of kana and full-width forms.
bool looks_japanese(std::string_view bytes) {
    const auto is_high = [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; };
    const auto both_high = [&](char a, char b) { return is_high(a) && is_high(b); };
    return bytes.find_first_of("\x81\x82\x83") != std::string_view::npos ||
           std::ranges::adjacent_find(bytes, both_high) != bytes.end();
}

std::optional<std::string> any_to_utf8(std::string bytes) {
    if (const char* wide = wide_encoding(bytes))
        return os::to_utf8(bytes, wide);
    if (base::is_utf8(bytes))
        return bytes;
    if (bytes.starts_with("\xEF\xBB\xBF"))
        return std::nullopt;
    std::optional<std::string> text =
        looks_japanese(bytes) ? os::to_utf8(bytes, "CP932") : std::nullopt;
    return text ? text : os::to_utf8(bytes, "WINDOWS-1252");
}

void unify_line_ends(std::string& text) {
    std::size_t kept = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const bool is_return = text[index] == '\r';
        // "\r\r\n" is what Windows makes of a "\r\n" that is written in text mode.
        if (is_return &&
            (text.compare(index + 1, 1, "\n") == 0 || text.compare(index + 1, 2, "\r\n") == 0))
            continue;
        text[kept++] = is_return ? '\n' : text[index];
    }
    text.resize(kept);
}

} // namespace

std::string decode_text(std::string bytes, const std::filesystem::path& file) {
    std::optional<std::string> text = any_to_utf8(std::move(bytes));
    if (!text || text->find('\0') != std::string::npos)
        throw base::FileError{
            file, "", tr("is not text in UTF-8, UTF-16, Shift-JIS or Windows-1252, or is cut off")};
    std::size_t boms = 0;
    while (text->compare(boms, 3, "\xEF\xBB\xBF") == 0)
        boms += 3;
    text->erase(0, boms);
    if (text->ends_with('\x1A')) // DOS's end-of-file mark
        text->pop_back();
    if (text->find('\r') != std::string::npos)
        unify_line_ends(*text);
    return std::move(*text);
}

std::string with_line_ends_of(std::string_view bytes, std::string text) {
    if (bytes.find('\r') != std::string_view::npos)
        boost::replace_all(text, "\n", "\r\n");
    return text;
}

std::string read_text(const std::filesystem::path& file) {
    return decode_text(read_file(file), file);
}

} // namespace ledgehop::formats
