#include "os/encodings.hpp"

#include "base/text.hpp"
#include "os/windows/win32.hpp"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <cstring>
#include <iterator>

namespace ledgehop::os {
namespace {

template <class Unit>
std::optional<std::basic_string<Unit>> units_of(std::string bytes, bool is_big_endian) {
    if (bytes.size() % sizeof(Unit) != 0)
        return std::nullopt;
    for (auto unit = bytes.begin(); is_big_endian && unit != bytes.end(); unit += sizeof(Unit))
        std::reverse(unit, unit + sizeof(Unit));
    std::basic_string<Unit> units(bytes.size() / sizeof(Unit), Unit{});
    std::memcpy(units.data(), bytes.data(), bytes.size());
    return units;
}

UINT code_page_of(std::string_view name) {
    if (name == "EUC-JP")
        return 20932;
    if (name == "GBK")
        return 936;
    if (name == "GB18030")
        return 54936;
    if (name == "MACINTOSH")
        return 10000;
    if (name == "KOI8-R")
        return 20866;
    constexpr UINT invalid = 9; // 0 would be the system's own code page.
    const std::optional<std::int64_t> number =
        base::parse_whole(name.substr(name.find_last_not_of("0123456789") + 1));
    return number ? static_cast<UINT>(*number) + (name.starts_with("ISO-8859-") ? 28590 : 0)
                  : invalid;
}

std::optional<std::u16string> decode(const std::string& bytes, UINT code_page) {
    std::u16string units(bytes.size(), u'\0');
    const auto size = static_cast<int>(bytes.size());
    units.resize(static_cast<std::size_t>(
        MultiByteToWideChar(code_page, MB_ERR_INVALID_CHARS, bytes.data(), size,
                            reinterpret_cast<wchar_t*>(units.data()), size)));
    return units.empty() && !bytes.empty() ? std::nullopt : std::optional{std::move(units)};
}

} // namespace

std::optional<std::string> to_utf8(std::string& bytes, const char* encoding) {
    const std::string_view name = encoding;
    try {
        if (name.starts_with("UTF-32")) {
            const auto units = units_of<char32_t>(bytes, name.ends_with("BE"));
            return units ? std::optional{utf8::utf32to8(*units)} : std::nullopt;
        }
        const auto units = name.starts_with("UTF-16")
                               ? units_of<char16_t>(bytes, name.ends_with("BE"))
                               : decode(bytes, code_page_of(name));
        return units ? std::optional{utf8::utf16to8(*units)} : std::nullopt;
    } catch (const utf8::exception&) {
        return std::nullopt;
    }
}

} // namespace ledgehop::os
