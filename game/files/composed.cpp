#include "files/composed.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace ledgehop::files {
namespace {

namespace fs = std::filesystem;

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

fs::path name_on_disk(const fs::path& folder, const fs::path& name) {
    std::error_code error;
    if (is_ascii(name.string()) || fs::exists(folder / name, error))
        return name;
    const std::string wanted = composed(name.string());
    for (fs::directory_iterator each{folder / ".", error}, end; !error && each != end;
         each.increment(error))
        if (composed(each->path().filename().string()) == wanted)
            return each->path().filename();
    return name;
}

} // namespace

std::string composed(std::string_view text) {
    utf8proc_uint8_t* bytes = nullptr;
    const utf8proc_ssize_t size =
        is_ascii(text)
            ? -1
            : utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                           &bytes,
                           static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner{bytes, &std::free};
    return size < 0
               ? std::string{text}
               : std::string{reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(size)};
}

fs::path as_on_disk(const fs::path& path) {
    if (is_ascii(path.string()))
        return path;
    fs::path found = path.root_path();
    for (const fs::path& name : path.relative_path())
        found /= name_on_disk(found, name);
    return found;
}

} // namespace ledgehop::files
