#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "cli/commands.hpp"
#include "cli/new_folder.hpp"
#include "formats/text/files.hpp"
#include "host/folders.hpp"
#include "level/names.hpp"
#include "os/console.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>

namespace ledgehop::cli {
namespace {

namespace fs = std::filesystem;

std::string kind_name_for(const fs::path& folder) {
    const fs::path whole = fs::absolute(folder).lexically_normal();
    std::string name =
        base::normalize((whole.has_filename() ? whole : whole.parent_path()).filename().string());
    std::ranges::replace_if(
        name, [](char letter) { return letter == ' ' || letter == '.'; }, '_');
    if (!level::is_valid_name(name))
        throw base::FileError{folder, "",
                              tr("the enemy is named after the folder, and {}", level::name_rule)};
    if (level::tiles_of_word(name))
        throw base::FileError{
            folder, "",
            tr("{} is a word that maps use for something else; choose another name",
               base::quote(name))};
    return name;
}

std::string struct_name_for(const std::string& kind) {
    std::string name;
    bool starts_word = true;
    for (const char letter : kind) {
        if (std::isalnum(letter) != 0)
            name += starts_word ? static_cast<char>(std::toupper(letter)) : letter;
        starts_word = std::isalnum(letter) == 0;
    }
    constexpr std::array<std::string_view, 25> sdk_types{
        "Animation", "Animations", "Body",  "Contacts", "Enemy", "Facing", "Id",
        "Kind",      "Moved",      "Other", "Others",   "Param", "Params", "Player",
        "Point",     "Ray",        "Rect",  "Setting",  "Size",  "Spawn",  "Sprite",
        "Stage",     "Tick",       "Tile",  "Vec2"};
    return std::ranges::count(sdk_types, name) > 0 ? "My" + name : name;
}

std::string fill_in(std::string text, const std::map<std::string, std::string>& values) {
    for (const auto& [blank, value] : values)
        for (std::size_t at = text.find(blank); at != std::string::npos;
             at = text.find(blank, at + value.size()))
            text.replace(at, blank.size(), value);
    return text;
}

NewFiles project_files(const std::string& name, const std::string& game) {
    const fs::path source = host::game_data_folder() / "template";
    const std::map<std::string, std::string> values{{"@name@", name},
                                                    {"@Name@", struct_name_for(name)},
                                                    {"@root@", host::game_root().string()},
                                                    {"@game@", game}};
    const auto filled = [&](const char* file) {
        return fill_in(formats::read_file(source / file), values);
    };
    return {{"CMakeLists.txt", filled("CMakeLists.txt.in")},
            {"README.md", filled("README.md.in")},
            {".gitignore", filled("gitignore.in")},
            {"sandbox.csv", filled("sandbox.csv.in")},
            {name + ".cpp", filled("enemy.cpp.in")},
            {name + "_test.cpp", filled("enemy_test.cpp.in")},
            {name + ".png", formats::read_file(source / "enemy.png")}};
}

} // namespace

int new_plugin(const Options& options, const Results& results) {
    const fs::path& folder = options.subject;
    const std::string name = kind_name_for(folder);
    const std::string game = os::for_shell(host::game_root() / "bin/ledgehop");
    write_new_files(folder, project_files(name, game));

    results.line(tr("Made the enemy '{}'. To see it:", name) + "\n\n  cd " + os::for_shell(folder) +
                 "\n  cmake -B build && cmake --build build\n  " + game +
                 " play sandbox.csv --plugins build --watch");
    return success;
}

} // namespace ledgehop::cli
