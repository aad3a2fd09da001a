#include "files/encoding.hpp"

#include "base/messages.hpp"
#include "base/problems.hpp"
#include "base/utf8.hpp"
#include "files/files.hpp"
#include "os/encodings.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <utility>

namespace ledgehop::files {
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

struct Encoding {
    std::string_view name;
    const char* system_name; ///< For os::to_utf8.
};

constexpr Encoding shift_jis{"shift-jis", "CP932"};
constexpr Encoding windows_1252{"windows-1252", "CP1252"};
constexpr auto encodings = std::to_array<Encoding>({shift_jis,
                                                    windows_1252,
                                                    {"windows-1250", "CP1250"},
                                                    {"windows-1251", "CP1251"},
                                                    {"windows-1253", "CP1253"},
                                                    {"windows-1254", "CP1254"},
                                                    {"windows-1255", "CP1255"},
                                                    {"windows-1256", "CP1256"},
                                                    {"windows-1257", "CP1257"},
                                                    {"windows-1258", "CP1258"},
                                                    {"windows-874", "CP874"},
                                                    {"gbk", "GBK"},
                                                    {"euc-kr", "CP949"},
                                                    {"big5", "CP950"},
                                                    {"macintosh", "MACINTOSH"},
                                                    {"cp437", "CP437"},
                                                    {"cp850", "CP850"},
                                                    {"cp866", "CP866"}});

/// Sets `decoded.guess` if the encoding is guessed.
std::optional<std::string> any_to_utf8(std::string bytes, std::string_view encoding,
                                       DecodedText& decoded) {
    if (const char* wide = wide_encoding(bytes))
        return os::to_utf8(bytes, wide);
    if (base::is_utf8(bytes))
        return bytes;
    if (bytes.starts_with("\xEF\xBB\xBF"))
        return std::nullopt;
    if (const auto given = std::ranges::find(encodings, encoding, &Encoding::name);
        given != encodings.end()) {
        if (std::optional<std::string> text = os::to_utf8(bytes, given->system_name))
            return text;
        throw base::FileError{
            decoded.file, "",
            tr("is neither Unicode nor {}, which the legend gives as map.encoding", encoding)};
    }
    std::optional<std::string> text =
        looks_japanese(bytes) ? os::to_utf8(bytes, shift_jis.system_name) : std::nullopt;
    decoded.guess = text ? shift_jis.name : windows_1252.name;
    return text ? text : os::to_utf8(bytes, windows_1252.system_name);
}

std::vector<base::Problem> warning_of_guess(const DecodedText& decoded, const std::string& advice) {
    base::Problems problems{decoded.file};
    if (!decoded.guess.empty())
        problems.warn("", tr("is not Unicode, so it was read as {}, which may be wrong. {}",
                             decoded.guess, advice));
    return problems.list();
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

std::vector<std::string> encoding_names() {
    std::vector<std::string> names(encodings.size());
    std::ranges::transform(encodings, names.begin(), &Encoding::name);
    return names;
}

std::vector<base::Problem> DecodedText::warnings() const {
    return warning_of_guess(*this, tr("To settle it, save the file as UTF-8"));
}

std::vector<base::Problem> DecodedText::map_warnings() const {
    return warning_of_guess(
        *this, tr("To settle it, save the file as UTF-8, or set map.encoding in the legend to "
                  "\"{}\" or \"{}\"",
                  windows_1252.name, shift_jis.name));
}

const std::string& DecodedText::certain_text() const {
    if (!guess.empty())
        throw GuessedEncoding{*this};
    return text;
}

GuessedEncoding::GuessedEncoding(const DecodedText& decoded)
    : FileError{decoded.file, "",
                tr("was not changed, because it is not Unicode and {} is only a guess. Save it as "
                   "UTF-8 first",
                   decoded.guess)},
      file{decoded.file}, guess{decoded.guess} {}

DecodedText decode(std::string bytes, const std::filesystem::path& file,
                   std::string_view encoding) {
    DecodedText decoded{"", file};
    std::optional<std::string> text = any_to_utf8(std::move(bytes), encoding, decoded);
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
    decoded.text = std::move(*text);
    return decoded;
}

DecodedText read_decoded(const std::filesystem::path& file, std::string_view encoding) {
    return decode(read_file(file), file, encoding);
}

std::string decode_text(std::string bytes, const std::filesystem::path& file) {
    return decode(std::move(bytes), file).text;
}

std::string with_line_ends_of(std::string_view bytes, std::string text) {
    if (bytes.find('\r') != std::string_view::npos)
        boost::replace_all(text, "\n", "\r\n");
    return text;
}

std::string read_text(const std::filesystem::path& file) {
    return decode_text(read_file(file), file);
}

} // namespace ledgehop::files
