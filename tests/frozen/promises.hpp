// Checks that each release's frozen lists get alike. Each returns how many things it checked.
#pragma once

#include "files/zip.hpp"
#include "saves/recording.hpp"
#include "support/games.hpp"
#include "support/log_records.hpp"
#include "support/process.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <map>
#include <sstream>

namespace ledgehop::test {

inline saves::RecordingInfo ingredients_of(const maps::LevelFiles& files) {
    return saves::describe_level(*maps::load_level(files, test_plugins().catalog).level, files);
}

/// Fields may have been added to the log since it was frozen.
inline void expect_log(const std::string& log, const std::string& frozen_log) {
    const std::vector<LogRecord> old = parse_log(frozen_log);
    const std::vector<LogRecord> now = parse_log(log);
    ASSERT_EQ(now.size(), old.size());
    for (std::size_t line = 0; line < old.size(); ++line) {
        ASSERT_THAT(now[line].numbers, testing::IsSupersetOf(old[line].numbers)) << line;
        ASSERT_THAT(now[line].texts, testing::IsSupersetOf(old[line].texts)) << line;
    }
}

/// Columns may have been added at the end.
inline void expect_columns(const fs::path& release) {
    const Scratch home;
    ASSERT_EQ(
        run_game(home, {"sim", release / "pack/one.txt", "--ticks", "1", "--trace", "log.csv"})
            .status,
        0);
    const std::string header = home.read(release / "header.csv");
    EXPECT_THAT(home.read("log.csv"),
                testing::StartsWith(header.substr(0, header.find_first_of("\r\n"))));
}

/// The pack's two.level and three.tmx must give the cells that are frozen beside the pack.
inline void expect_cells(const fs::path& release) {
    const Scratch home;
    for (const std::string map : {"two.level", "three.tmx"}) {
        const Ended ended =
            run_game(home, {"convert", release / "pack" / map, "map.csv", "--log-level", "warn"});
        EXPECT_EQ(ended.err, "");
        EXPECT_EQ(home.read("map.csv"), home.read(release / (map + ".csv")));
    }
}

/// A command's arguments, and the error at which it stops here. A command with no error succeeds.
struct SampleCommand {
    Words arguments;
    std::string error{};
};

inline SampleCommand sample_of(const std::string& command) {
    const std::map<std::string, SampleCommand> samples{
        {"play", {{"map.txt"}, "cannot open its window"}},
        {"edit", {{"map.txt"}, "cannot open its window"}},
        {"plot", {{"map.txt", "out.png"}}},
        {"solve", {{"exits.csv"}}},
        {"convert", {{"map.txt", "out.csv"}}},
        {"import", {{"map.txt", "imported"}}},
        {"pack export", {{"pack", "out.zip"}}},
        {"pack install", {{"pack.zip"}}},
        {"pack publish", {{"missing", "site"}, "error: "}},
        {"plugin list", {}},
        {"plugin build", {{"missing.cpp", "out.so"}, "missing.cpp"}},
        {"plugin check", {{"missing.so"}, "missing.so"}}};
    if (const auto found = samples.find(command); found != samples.end())
        return found->second;
    return {{command.ends_with(" new") ? "fresh" : "map.txt"}};
}

/// The flag, and a good value for it if it takes one.
inline Words with_value(const std::string& flag, const std::string& command) {
    const std::map<std::string, std::string> values{{"--from", command == "theme new"    ? "meadow"
                                                               : command == "plugin new" ? "walker"
                                                                                         : "1,0"},
                                                    {"--exit", "secret"},
                                                    {"--language", "en"},
                                                    {"--legend", "empty.toml"},
                                                    {"--log-level", "info"},
                                                    {"--players", "2"},
                                                    {"--plugins", "mods"},
                                                    {"--record", "out.replay"},
                                                    {"--replay", "in.replay"},
                                                    {"--seconds", "86400"},
                                                    {"--site", "https://example.org/"},
                                                    {"--ticks", "5"},
                                                    {"--trace", "log.csv"},
                                                    {"--trace-from", "1"},
                                                    {"--trace-id", "0"},
                                                    {"--trace-kind", "walker"},
                                                    {"--trace-to", "5"},
                                                    {"--tuning", "empty.toml"}};
    const auto found = values.find(flag);
    return found != values.end() ? Words{flag, found->second} : Words{flag};
}

inline void write_sample_inputs(const Scratch& home) {
    const std::string map = "P..G\n####\n";
    const std::string pack = "version = 1\n[[stage]]\nfile = 'a.txt'\n";
    home.write("map.txt", map);
    home.write("pack/a.txt", map);
    home.write("pack/pack.toml", pack);
    home.write("pack.zip", files::make_zip({{"pack.toml", pack}, {"a.txt", map}}));
    home.write("in.replay", "60 right\n");
    home.write("exits.csv", "player,0,0,exit,goal\n1,1,1,1,1\n");
    home.write("empty.toml", "");
    fs::create_directory(home / "mods");
}

/// A line is a command and its flags. Each command is run with all of its flags at once.
inline int expect_flags(const fs::path& list) {
    std::ifstream lines{list};
    int flags = 0;
    for (std::string line; std::getline(lines, line);) {
        const std::string command = line.substr(0, line.find(" --"));
        const SampleCommand sample = sample_of(command);
        Words arguments;
        std::istringstream words{line};
        for (std::string word; words >> word; flags += word.starts_with("--") ? 1 : 0)
            arguments = joined(arguments, with_value(word, command));

        const Scratch home;
        write_sample_inputs(home);
        const Ended ended = run_game(home, joined(arguments, sample.arguments));
        EXPECT_EQ(ended.status, sample.error.empty() ? 0 : 1) << line << '\n' << ended.err;
        EXPECT_THAT(ended.err, testing::HasSubstr(sample.error)) << line;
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
        EXPECT_EQ(static_cast<float>(param->read(kind.default_state)), static_cast<float>(usual))
            << kind_name << ' ' << name;
        EXPECT_TRUE(param->accepts(least) && param->accepts(most)) << kind_name << ' ' << name;
    }
    return count;
}

} // namespace ledgehop::test
