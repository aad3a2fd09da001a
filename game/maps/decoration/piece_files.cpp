#include "maps/decoration/piece_files.hpp"

#include "base/text.hpp"
#include "files/composed.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"

#include <set>

namespace ledgehop::maps {

namespace fs = std::filesystem;

PieceFile describe_piece_file(const fs::path& file) {
    constexpr int most_frames = 16;
    const std::string ending = file.stem().extension().string();
    const std::int64_t frames =
        ending.empty() ? 0 : base::parse_whole(ending.substr(1)).value_or(0);
    const bool is_animated = frames > 1 && frames <= most_frames;
    const fs::path name = is_animated ? file.stem().stem() : file.stem();
    return {files::composed(base::normalize(name.string())), file,
            is_animated ? static_cast<int>(frames) : 1};
}

const char* piece_folder_of(DecorLayer layer) {
    return layer == DecorLayer::walls ? "walls" : "props";
}

std::vector<PieceFile> piece_files(const MapLook& look, DecorLayer layer, const fs::path& assets) {
    std::vector<PieceFile> pieces;
    std::set<std::string> names;
    const auto add_those_in = [&](const fs::path& folder, bool is_own) {
        for (const fs::path& file : files::files_in(folder / piece_folder_of(layer))) {
            PieceFile piece = describe_piece_file(file);
            piece.is_own = is_own;
            if (files::extension_of(file) == ".png" && names.insert(piece.name).second)
                pieces.push_back(std::move(piece));
        }
    };
    if (!look.home.empty())
        add_those_in(look.home, true);
    if (const std::optional<fs::path> theme = look.own_theme())
        add_those_in(*theme, true);
    if (assets.empty())
        return pieces;

    std::vector<std::string> themes = theme_names(assets);
    std::ranges::stable_sort(themes, {}, [&](const std::string& theme) {
        return std::pair{theme != look.theme, theme != default_theme};
    });
    for (const std::string& theme : themes)
        add_those_in(assets / "themes" / theme, false);
    return pieces;
}

} // namespace ledgehop::maps
