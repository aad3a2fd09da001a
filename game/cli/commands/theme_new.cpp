#include "base/messages.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/new_folder.hpp"
#include "files/files.hpp"
#include "files/toml_string.hpp"
#include "host/folders.hpp"

namespace ledgehop::cli {

int new_theme(const CommandOptions& options, const Results& results) {
    namespace fs = std::filesystem;
    const fs::path assets = host::game_assets_folder();
    const std::string from =
        options.from.empty() ? maps::default_theme : base::normalize(options.from);
    if (const std::optional<std::string> problem = maps::theme_problem({from}, assets))
        throw UsageError{"--from: " + *problem};
    NewFiles files = files_of_folder(assets / "themes" / from);
    for (const char* folder : {"props", "walls", maps::theme_sprites})
        for (auto& [piece, bytes] : files_of_folder(assets / "themes" / from / folder))
            files[std::string{folder} + "/" + piece] = std::move(bytes);
    files[maps::theme_tune] = files::read_file(assets / "music" / (from + ".ogg"));
    files::write_new_files(options.subject, files);

    const std::string name = name_of_folder(options.subject);
    results.line(tr("Copied the theme {} to {}. Paint over its pictures, and keep their sizes.",
                    from, options.subject.string()));
    if (name_of_folder(options.subject / "..") != "themes")
        results.line(tr("Move it into themes/, in a pack or beside a map."));
    results.line(tr("Choose it with theme = {0} for a stage in pack.toml, or map.theme = {0} in a "
                    "map's legend.",
                    files::toml_string(name)));
    return success;
}

} // namespace ledgehop::cli
