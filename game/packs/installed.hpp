// The user's folder of packs, which stage select lists.
#pragma once

#include "packs/pack.hpp"

namespace ledgehop::packs {

struct InstalledPacks {
    std::vector<Pack> packs;
    /// Why each of the folder's other entries is no pack.
    std::vector<std::string> problems;
};

[[nodiscard]] InstalledPacks list_installed(const std::filesystem::path& folder);

struct Installation {
    std::filesystem::path file;
    /// The earlier version of the pack, as it was installed. A folder is left where it is.
    std::optional<Pack> earlier{};
    /// Where the zip that was replaced is kept, if one was.
    std::filesystem::path previous{};
};

enum class Replace : std::uint8_t {
    same_pack,         ///< The pack that `is_same_pack` matches.
    same_title_or_name ///< Failing that, the pack with the same title or the same file name.
};

/// Copies a zipped pack into the folder. An update replaces the earlier version's zip, and any
/// other pack gets a name of its own. Throws FileError, with nothing written, if any part of the
/// zip cannot be read, or if it is unclear which pack to replace.
Installation install_pack(const Pack& zipped, const std::filesystem::path& folder,
                          Replace replace = Replace::same_pack);

/// `name`, with a number added if a folder or a zip in `folder` has that name already.
[[nodiscard]] std::string unused_pack_name(const std::filesystem::path& folder,
                                           const std::string& name);

/// Moves a pack's zip or folder into another folder, under an unused name, and returns its new
/// path. Throws FileError.
std::filesystem::path move_pack(const std::filesystem::path& place,
                                const std::filesystem::path& folder);

} // namespace ledgehop::packs
