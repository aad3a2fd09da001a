// Checks that each release's frozen lists get alike. Each returns how many things it checked.
#pragma once

#include "saves/recording.hpp"
#include "support/games.hpp"
#include "support/process.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

namespace ledgehop::test {

inline saves::RecordingInfo ingredients_of(const maps::LevelFiles& files) {
    return saves::describe_level(*maps::load_level(files, test_plugins().catalog).level, files);
}

/// A line is a command and its flags.
inline int expect_flags(const fs::path& list) {
    const Scratch home;
    std::ifstream lines{list};
    int flags = 0;
    for (std::string line; std::getline(lines, line);) {
        const std::size_t end_of_command = line.find(" --");
        const std::string help =
            run(home, {"sh", "-c",
                       "'" + game_program() + "' " + line.substr(0, end_of_command) + " --help"})
                .out;
        std::istringstream words{line.substr(end_of_command)};
        for (std::string flag; words >> flag; ++flags)
            EXPECT_THAT(help, testing::HasSubstr(flag + " ")) << line;
    }
    return flags;
}

/// A line is a kind, a parameter, and its default, least and most.
inline int expect_parameters(const fs::path& list) {
    const level::Catalog& catalog = test_plugins().catalog;
    std::ifstream rows{list};
    std::string kind_name;
    std::string name;
    int count = 0;
    for (double usual = 0, least = 0, most = 0; rows >> kind_name >> name >> usual >> least >> most;
         ++count) {
        const level::KindInfo& kind = catalog.at(kind_name);
        const level::ParamInfo* param = base::find_named(kind.params, name);
        if (param == nullptr)
            throw std::runtime_error{kind_name + " has lost its " + name};
        EXPECT_EQ(param->read(kind.default_state), usual) << kind_name << ' ' << name;
        EXPECT_TRUE(param->accepts(least) && param->accepts(most)) << kind_name << ' ' << name;
    }
    return count;
}

} // namespace ledgehop::test
