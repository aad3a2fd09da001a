#include "maps/ldtk/level_removal.hpp"

#include "files/encoding.hpp"
#include "maps/ldtk/project.hpp"

#include <nlohmann/json.hpp>

#include <set>

namespace ledgehop::maps::ldtk {
namespace {

/// The keys keep their order, since a project is known by the header that it starts with.
using Json = nlohmann::ordered_json;
/// The identifiers of each level's world, and of the level.
using LevelKeys = std::set<std::pair<std::string, std::string>>;

std::string without_levels(const std::string& text, const LevelKeys& unwanted) {
    Json root = Json::parse(text);
    const auto remove_from = [&](Json& world) {
        if (!world.contains("levels") || !world["levels"].is_array())
            return;
        std::erase_if(world["levels"].get_ref<Json::array_t&>(), [&](const Json& level) {
            return unwanted.contains(
                {world.value("identifier", ""), level.value("identifier", "")});
        });
    };
    remove_from(root);
    if (root.contains("worlds"))
        std::ranges::for_each(root["worlds"], remove_from);
    if (root.contains("toc")) // It repeats entities of every level, and LDtk writes it afresh.
        root["toc"] = Json::array();
    return root.dump();
}

} // namespace

std::vector<std::string> remove_other_levels(std::string& bytes, const std::filesystem::path& file,
                                             const std::vector<std::string>& kept) {
    const Project project{bytes, file};
    std::set<const Project::LevelEntry*> wanted;
    for (const std::string& name : kept)
        wanted.insert(&project.level(name));
    std::vector<std::string> removed;
    LevelKeys unwanted;
    for (const Project::LevelEntry& level : project.levels()) {
        if (wanted.contains(&level))
            continue;
        removed.push_back(level.name);
        unwanted.emplace(level.world->get("identifier"), level.element->get("identifier"));
    }
    if (removed.empty())
        return removed;

    try {
        bytes = without_levels(files::decode_text(bytes, file), unwanted);
    } catch (const Json::exception& error) {
        throw base::FileError{file, "", error.what()};
    }
    return removed;
}

} // namespace ledgehop::maps::ldtk
