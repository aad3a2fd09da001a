#include "base/file_names.hpp"

#include "base/text.hpp"
#include "base/wording.hpp"

#include <algorithm>
#include <array>

namespace ledgehop::base {
namespace {

/// Windows opens a device for such a name, whatever its case and its extension.
bool is_windows_device(std::string_view stem) {
    constexpr std::array<std::string_view, 6> devices{"aux", "con",    "nul",
                                                      "prn", "conin$", "conout$"};
    const std::string name = normalize(stem);
    if (!name.starts_with("com") && !name.starts_with("lpt"))
        return std::ranges::count(devices, name) > 0;
    const std::string port = name.substr(3);
    return (port.size() == 1 && parse_whole(port)) || port == "¹" || port == "²" || port == "³";
}

} // namespace

std::string portable_file_name(std::string_view text) {
    std::string name{cut_text(text, 80)};
    std::ranges::replace_if(
        name,
        [](char letter) {
            return static_cast<unsigned char>(letter) < ' ' ||
                   std::string_view{"/\\:*?\"<>|"}.find(letter) != std::string_view::npos;
        },
        '-');
    // Windows drops dots and spaces from the end of a name.
    if (name.ends_with('.') || name.ends_with(' '))
        name.back() = '-';
    const std::size_t stem = std::min(name.find('.'), name.size());
    if (is_windows_device(name.substr(0, stem)))
        name.insert(stem, 1, '_');
    return name;
}

} // namespace ledgehop::base
