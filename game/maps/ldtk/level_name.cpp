#include "maps/ldtk/level_name.hpp"

#include "base/messages.hpp"
#include "files/files.hpp"
#include "files/toml.hpp"
#include "maps/locator.hpp"

#include <fmt/format.h>

namespace ledgehop::maps::ldtk {
namespace {

constexpr int level_file_version = 1;

} // namespace

std::optional<LevelName> level_named_by(const std::filesystem::path& path) {
    if (files::extension_of(path) == ".ldtk")
        return LevelName{path, ""};
    // No identifier has a dot, so map.json#2.csv is a map of its own.
    const std::string extension = path.extension().string();
    const std::size_t mark = extension.find('#');
    if (mark == std::string::npos)
        return std::nullopt;
    const auto project = std::filesystem::path{path}.replace_extension(extension.substr(0, mark));
    if (files::extension_of(project) != ".ldtk" && files::extension_of(project) != ".json")
        return std::nullopt;
    return LevelName{project, extension.substr(mark + 1)};
}

LevelName parse_level_file(std::string_view text, const std::filesystem::path& file,
                           const Locator& locate) {
    base::Problems problems{file};
    const toml::table root = files::parse_toml(text, problems);
    files::require_version(root, level_file_version, problems);
    files::reject_unknown_keys(root, {"version", "project", "level"}, problems);
    const std::string project = files::text_at(root, "project", "", problems);
    const std::string level = files::text_at(root, "level", "", problems);
    if (!problems.failed() && (project.empty() || level.empty()))
        problems.error("", tr("needs a project and a level, each in quotes"));
    problems.throw_if_failed();
    return {locate(file, project), level};
}

std::string format_level_file(const LevelName& name) {
    return fmt::format("version = {}\nproject = {}\nlevel = {}\n", level_file_version,
                       files::toml_string(name.project.generic_string()),
                       files::toml_string(name.level));
}

} // namespace ledgehop::maps::ldtk
