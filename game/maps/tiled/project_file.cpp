#include "maps/tiled/project_file.hpp"

#include "base/messages.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"
#include "maps/tiled/xml.hpp"

#include <algorithm>
#include <optional>

namespace ledgehop::maps::tiled {
namespace {

namespace fs = std::filesystem;

constexpr int most_folders_up = 4;

/// A broken project file gives only a warning, since the map opens without its classes.
std::optional<Element> read_or_warn(const fs::path& file, base::Problems& problems) {
    try {
        const std::string text = read_referenced(file, problems);
        base::Problems own{file};
        const std::size_t first = text.find_first_of("<[{");
        if (first != std::string::npos && text[first] == '<')
            return parse_xml(text, own);
        // As JSON, object types are a bare list.
        const bool is_list = first != std::string::npos && text[first] == '[';
        return parse_json(is_list ? "{\"objecttypes\":" + text + "}" : text, own,
                          {.gids_key = "", .keeps_listed_values = true});
    } catch (const base::FileError& error) {
        problems.warn("", tr("is read without the classes in {}", error.what()));
        return std::nullopt;
    }
}

bool lists_folder(const Element& project, const fs::path& home, const fs::path& folder) {
    return std::ranges::any_of(project.attributes, [&](const auto& each) {
        return each.first == "folders" && files::is_within(folder, home / each.second);
    });
}

ProjectFile with_object_types(Element root, const fs::path& file, const Locator& locate,
                              base::Problems& problems) {
    ProjectFile project{std::move(root), {}, {file}};
    if (const std::string& written = project.root.get("objectTypesFile"); !written.empty()) {
        const fs::path types = locate(file, written);
        if (std::optional<Element> read = read_or_warn(types, problems)) {
            project.object_types = std::move(*read);
            project.files.push_back(types);
        }
    }
    return project;
}

} // namespace

ProjectFile find_project(const Locator& locate, base::Problems& problems) {
    std::error_code ignored;
    const fs::path own_folder =
        fs::weakly_canonical(fs::absolute(problems.file(), ignored).parent_path(), ignored);
    fs::path folder = own_folder;
    std::string way;
    for (int step = 0; step <= most_folders_up && folder.has_relative_path(); ++step) {
        // With the slash, a zip is listed as a folder is.
        for (const fs::path& found : files::files_in(folder / "")) {
            if (files::extension_of(found) != ".tiled-project")
                continue;
            const fs::path file = locate(problems.file(), way + found.filename().string());
            std::optional<Element> root = read_or_warn(file, problems);
            if (root && (step == 0 || lists_folder(*root, folder, own_folder)))
                return with_object_types(std::move(*root), file, locate, problems);
        }
        if (files::is_zip(folder) || files::is_file(folder / "pack.toml"))
            break;
        folder = folder.parent_path();
        way += "../";
    }
    return {};
}

} // namespace ledgehop::maps::tiled
