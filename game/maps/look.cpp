#include "maps/look.hpp"

#include "base/messages.hpp"
#include "base/problems.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "files/composed.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"
#include "maps/decoration/piece_files.hpp"
#include "maps/locator.hpp"

#include <algorithm>
#include <set>

namespace ledgehop::maps {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> tunes_in(const fs::path& home) {
    std::vector<fs::path> tunes = files::files_in(home / "music");
    std::erase_if(tunes, [](const fs::path& file) { return files::extension_of(file) != ".ogg"; });
    return tunes;
}

/// `wanted` is normalized.
bool is_named(const fs::path& name, const std::string& wanted) {
    return files::composed(base::normalize(name.string())) == files::composed(wanted);
}

/// A zip lists each file under one variant of its name, but finds the file by any variant.
bool is_in_a_zip(const fs::path& folder, const fs::path& name) {
    return files::as_zipped(folder) && files::is_within(folder / name, folder) &&
           files::is_file(folder / name);
}

} // namespace

std::optional<fs::path> MapLook::own_theme() const {
    if (home.empty())
        return std::nullopt;
    for (const std::string& name : theme_names(home))
        if (is_named(name, theme))
            return home / "themes" / name;
    for (const char* picture : theme_pictures)
        if (is_in_a_zip(home / "themes", fs::path{theme} / picture))
            return home / "themes" / theme;
    return std::nullopt;
}

std::optional<fs::path> MapLook::own_tune() const {
    if (music.empty()) {
        const std::optional<fs::path> folder = own_theme();
        return folder && files::is_file(*folder / theme_tune) ? std::optional{*folder / theme_tune}
                                                              : std::nullopt;
    }
    for (const fs::path& file : home.empty() ? std::vector<fs::path>{} : tunes_in(home))
        if (is_named(file.stem(), music))
            return file;
    if (is_in_a_zip(home / "music", music + ".ogg"))
        return home / "music" / (music + ".ogg");
    return std::nullopt;
}

std::vector<fs::path> MapLook::own_files() const {
    std::vector<fs::path> files;
    if (const std::optional<fs::path> folder = own_theme()) {
        files = theme_files(*folder);
        if (files::is_file(*folder / theme_ambience))
            files.push_back(*folder / theme_ambience);
    }
    if (const std::optional<fs::path> tune = own_tune())
        files.push_back(*tune);
    for (const DecorLayer layer : decor_layers) {
        std::set<std::string_view> used;
        for (const auto& [cell, piece] : (*decoration)[layer])
            used.insert(piece.name);
        if (used.empty())
            continue;
        for (const PieceFile& piece : piece_files(*this, layer, ""))
            if (used.contains(piece.name) && std::ranges::count(files, piece.file) == 0)
                files.push_back(piece.file);
    }
    return files;
}

std::string MapLook::read(const fs::path& file) const {
    const fs::path allowed = require_inside(is_in_a_pack ? home : "", file);
    // Reading a pipe or a terminal would never end.
    if (!files::is_file(allowed))
        throw base::FileError{file.lexically_normal(), "", tr("there is no such file")};
    return files::read_file(allowed);
}

std::vector<fs::path> theme_files(const fs::path& folder) {
    std::vector<fs::path> found = files::files_in(folder / theme_sprites);
    for (const char* picture : theme_pictures)
        found.push_back(folder / picture);
    if (files::is_file(folder / theme_settings))
        found.push_back(folder / theme_settings);
    return found;
}

std::vector<std::string> theme_names(const fs::path& home) {
    std::vector<std::string> names;
    for (const fs::path& folder : files::folders_in(home / "themes"))
        names.push_back(folder.filename().string());
    return names;
}

std::vector<std::string> tune_names(const fs::path& home) {
    std::vector<std::string> names;
    for (const fs::path& file : tunes_in(home))
        names.push_back(file.stem().string());
    return names;
}

fs::path effect_file(const fs::path& assets, const std::string& name) {
    return assets / "sounds" / (fs::path{name}.filename().string() + ".ogg");
}

std::optional<std::string> theme_problem(const MapLook& look, const fs::path& assets) {
    std::vector<std::string> known = theme_names(assets);
    if (std::ranges::count(known, look.theme) > 0 || look.own_theme())
        return std::nullopt;
    if (!look.home.empty())
        std::ranges::copy(theme_names(look.home), std::back_inserter(known));
    return tr("there is no theme {}{}", base::quote(look.theme), base::suggest(look.theme, known));
}

std::optional<std::string> tune_problem(const MapLook& look, const fs::path& assets) {
    if (look.music.empty() || look.own_tune())
        return std::nullopt;
    std::vector<std::string> known = tune_names(assets);
    std::ranges::copy(tune_names(look.home), std::back_inserter(known));
    if (std::ranges::count(known, look.music) > 0)
        return std::nullopt;
    return tr("there is no tune {}, which would be {}{}", base::quote(look.music),
              (look.home / "music" / (look.music + ".ogg")).string(),
              base::suggest(look.music, known));
}

} // namespace ledgehop::maps
