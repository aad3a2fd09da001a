// The user's folder of packs, which stage select lists.
#pragma once

#include "formats/packs/pack.hpp"

namespace ledgehop::formats {

struct InstalledPacks {
    std::vector<Pack> packs;
    /// Why each of the other entries is none.
    std::vector<std::string> problems;
};

[[nodiscard]] InstalledPacks list_installed(const std::filesystem::path& folder);

struct Installation {
    std::filesystem::path file;
    /// Where the version that it replaces is kept, if there was one.
    std::filesystem::path previous;
};

/// Copies a zipped pack there. An update takes the name of the version that it replaces, and so has
/// its progress. Throws FileError, with nothing written, if any part of the zip cannot be read.
Installation install_pack(const Pack& zipped, const std::filesystem::path& folder);

} // namespace ledgehop::formats
