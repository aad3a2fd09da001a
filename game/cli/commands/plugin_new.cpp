#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "cli/bundled_copy.hpp"
#include "cli/commands.hpp"
#include "cli/new_folder.hpp"
#include "cli/shell_commands.hpp"
#include "cli/struct_name.hpp"
#include "files/files.hpp"
#include "host/building/build_inputs.hpp"
#include "host/folders.hpp"
#include "level/names.hpp"

#include <algorithm>
#include <map>

namespace ledgehop::cli {
namespace {

namespace fs = std::filesystem;

std::string kind_name_for(const fs::path& folder) {
    std::string name = base::normalize(name_of_folder(folder));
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

std::string read_template(const std::string& file) {
    return files::read_file(host::game_data_folder() / "template" / file);
}

/// The source, its test, and its sheets and sounds.
NewFiles enemy_files(const std::string& name, const std::string& from) {
    if (!from.empty())
        return copy_bundled_kind(from, name);
    const std::string struct_name = struct_name_for(name);
    const auto filled = [&](const char* file) {
        return fill_in(read_template(file), {{"@name@", name}, {"@Name@", struct_name}});
    };
    return {{name + ".cpp", filled("enemy.cpp.in")},
            {name + "_test.cpp", filled("enemy_test.cpp.in")},
            {name + ".png", read_template("enemy.png")}};
}

void add_project_files(NewFiles& files, const std::string& name, const std::string& source) {
    std::string listed = source;
    for (const auto& [file, bytes] : files)
        listed += host::is_asset(file) ? " " + file : "";
    const std::map<std::string, std::string> values{{"@name@", name},
                                                    {"@source@", source},
                                                    {"@files@", listed},
                                                    {"@root@", host::game_root().string()},
                                                    {"@game@", game_command()}};
    for (const std::string file : {"CMakeLists.txt", "README.md", "sandbox.csv"})
        files[file] = fill_in(read_template(file + ".in"), values);
    files[".gitignore"] = read_template("gitignore.in");
    // YAML doubles a quote within quotes.
    const std::string headers = fill_in((host::game_root() / "include").string(), {{"'", "''"}});
    files[".clangd"] = fill_in(read_template("clangd.in"), {{"@include@", headers}});
}

} // namespace

int new_plugin(const CommandOptions& options, const Results& results) {
    const fs::path& folder = options.subject;
    const std::string name = kind_name_for(folder);
    NewFiles files = enemy_files(name, options.from);
    const std::string source = files.contains(name + ".c") ? name + ".c" : name + ".cpp";
    add_project_files(files, name, source);
    files::write_new_files(folder, files);
    results.line(tr("Made the enemy '{}'. To see it, and each change that you save:", name) +
                 "\n\n  " + watch_command(folder / "sandbox.csv", folder / source));
    return success;
}

} // namespace ledgehop::cli
