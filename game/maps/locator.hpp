// Finding a file that another file names. A pack may come from anyone, so every path of a pack is
// checked by `require_inside` before it is read.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace ledgehop::maps {

/// The path that `written` means in the file `referrer`: from that file's folder, with slashes of
/// either sort, and with accents in either form.
[[nodiscard]] std::filesystem::path locate_as_written(const std::filesystem::path& referrer,
                                                      std::string written);

/// Whether the file lies in the pack's folder or zip, once links have been followed.
[[nodiscard]] bool is_inside(const std::filesystem::path& pack, const std::filesystem::path& file);

/// Returns the path to open for the file, or throws FileError if it is outside the pack. An empty
/// `pack` allows any file.
std::filesystem::path require_inside(const std::filesystem::path& pack,
                                     const std::filesystem::path& file);

/// How a map's reader finds the files that the map names.
struct Locator {
    std::function<std::filesystem::path(const std::filesystem::path& referrer,
                                        const std::string& written)>
        find = locate_as_written;
    std::filesystem::path pack{}; ///< The map's pack, or empty.

    /// Finds a picture without checking it. MapLook::read checks it later, since a stage plays
    /// without its art.
    [[nodiscard]] std::filesystem::path picture(const std::filesystem::path& referrer,
                                                const std::string& written) const {
        return find(referrer, written);
    }

    /// For a file that is about to be read. Throws FileError if it is outside the pack.
    [[nodiscard]] std::filesystem::path operator()(const std::filesystem::path& referrer,
                                                   const std::string& written) const;
};

} // namespace ledgehop::maps
