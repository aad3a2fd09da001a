#include "files/files.hpp"
#include "support/log_records.hpp"
#include "support/process.hpp"

#include <gmock/gmock.h>

#include <sstream>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

/// The one line that the SDK promises is enough, with warnings as errors.
Ended compile(const Scratch& home, const std::string& compiler, const std::string& source,
              const std::string& name) {
    fs::create_directories(home / "mods");
    return run(home, {compiler, "-std=c++20", "-O2", "-ffp-contract=off", "-shared", "-fPIC", "-I",
                      source_file("sdk/include"), source, "-o", "mods/" + name + ".so", "-Wall",
                      "-Wextra", "-Wconversion", "-Wpedantic", "-Werror"});
}

std::string example(const std::string& name) {
    return source_file("tests/sdk/examples") / (name + ".cpp");
}

TEST(Sdk, BothExamplesBuildUnchangedWithEitherCompilerAndBehaveAlike) {
    const Scratch home;
    home.write("walk.csv", "player,0,0,walker speed=90,0\n1,0,1,1,1\n");
    home.write("pace.csv", "player,1,0,0,0,pacer\n1,1,1,1,1,1\n");
    const std::string bundled = run_game(home, {"sim", "walk.csv", "--trace", "-"}).out;
    for (const std::string& compiler : {std::string{"g++"}, clang_compiler()}) {
        for (const char* name : {"walker", "pacer"}) {
            const Ended built = compile(home, compiler, example(name), name);
            ASSERT_EQ(built.status, 0) << built.err;
        }
        const Ended walked =
            run_game(home, {"sim", "walk.csv", "--trace", "-", "--plugins", "mods"});
        EXPECT_THAT(walked.err, HasSubstr("mods/walker.so shadows"));
        EXPECT_EQ(walked.out, bundled);
        run_game(home, {"sim", "pace.csv", "--trace", "log", "--plugins", "mods"});
        EXPECT_EQ(count_events(records_of(home.read("log"), 1), "turn"), 10);
    }
}

TEST(Sdk, TwoLibrariesWhoseStructsShareANameBothWork) {
    const Scratch home;
    for (const auto& [kind, speed] : {std::pair{"slow", "10"}, {"quick", "99"}}) {
        std::string source = files::read_file(example("walker"));
        source.replace(source.find("\"walker\"") + 1, 6, kind);
        source.replace(source.find("= 72") + 2, 2, speed);
        ASSERT_EQ(compile(home, "g++", home.write("enemy.cpp", source), kind).status, 0);
    }
    home.write("map.csv", "player,1,0,slow,quick\n1,1,1,1,1\n");
    for (const char* way : {"--log-level=info", "--in-process"}) {
        ASSERT_EQ(run_game(home, {"sim", "map.csv", "--ticks", "1", "--trace", "log", "--plugins",
                                  "mods", way})
                      .status,
                  0);
        EXPECT_EQ(records_of(home.read("log"), 1).at(0)["vx"], -10);
        EXPECT_EQ(records_of(home.read("log"), 2).at(0)["vx"], -99);
    }
}

TEST(Sdk, AMistakeInTheStructGetsOneReadableError) {
    const Scratch home;
    const std::string kind = "static constexpr Kind kind{.name = \"x\"};";
    const std::string update = "void update(Body&, Tick&) {}";
    for (const auto& [members, message] : std::vector<std::pair<std::string, std::string>>{
             {update, "static constexpr Kind kind"},
             {kind, "void update(Body&, Tick&)"},
             {kind + "void update(Body, Tick&) {}", "void update(Body&, Tick&)"},
             {kind + update + "void on_stomp(Body&) {}", "must take (Body&, Tick&)"},
             {kind + update + "~X() {}", "copied as bytes"},
             {kind + update + "char big[300];", "at most 256 bytes"}}) {
        home.write("x.cpp", "#include <ledgehop/enemy.hpp>\nusing namespace ledgehop;\nstruct X {" +
                                members + "};\nLEDGEHOP_EXPORT(X)\n");
        const std::string errors = compile(home, "g++", "x.cpp", "x").err;
        EXPECT_THAT(errors, HasSubstr(message));
        EXPECT_EQ(errors.find("error:"), errors.rfind("error:")) << errors;
    }
}

/// The indented lines of a header's opening comment.
std::string example_in(const std::string& header) {
    std::istringstream lines{files::read_file(source_file("sdk/include/ledgehop/" + header))};
    std::string source;
    for (std::string line; std::getline(lines, line);)
        if (line.starts_with("//     "))
            source += line.substr(2) + "\n";
    return source;
}

TEST(Sdk, TheExampleInThePowerUpHeaderBuildsAsPrinted) {
    const Scratch home;
    const Ended built =
        compile(home, "g++", home.write("rocket.cpp", example_in("power_up.hpp")), "rocket");
    EXPECT_EQ(built.status, 0) << built.err;
}

TEST(Sdk, TheExampleInThePathFollowerHeaderBuildsAsPrinted) {
    const Scratch home;
    const Ended built =
        compile(home, "g++", home.write("drone.cpp", example_in("path_follower.hpp")), "drone");
    EXPECT_EQ(built.status, 0) << built.err;
}

TEST(Sdk, TheExampleInTheBossHeaderBuildsAsPrintedAndFights) {
    const std::string source = example_in("boss.hpp");
    const Scratch home;
    const Ended built = compile(home, "g++", home.write("ogre.cpp", source), "ogre");
    ASSERT_EQ(built.status, 0) << built.err;

    home.write("map.csv", "0,0,0,0\nplayer,0,0,ogre\n1,1,1,1\n");
    run_game(home, {"sim", "map.csv", "--ticks", "120", "--trace", "log", "--plugins", "mods"});
    EXPECT_EQ(count_events(records_of(home.read("log"), 0), "hurt"), 1);
}

TEST(Sdk, ItsHeadersStayLight) {
    const Scratch home;
    const Ended listed =
        run(home, {"g++", "-std=c++20", "-M", "-I", source_file("sdk/include"), example("walker")});
    ASSERT_THAT(listed.out, HasSubstr("enemy.hpp"));
    EXPECT_THAT(listed.out,
                testing::Not(testing::ContainsRegex("/(string|vector|functional|array) ")));
}

TEST(Sdk, TwoLibrariesShareNoConstantArrayWhateverTheirFlags) {
    const Scratch home;
    for (const auto& [kind, speed] :
         {std::pair<std::string, std::string>{"slow", "10"}, {"quick", "99"}}) {
        const std::string source =
            "#include <ledgehop/enemy.hpp>\nusing namespace ledgehop;\nstruct Foe {"
            "static constexpr Kind kind{.name = \"" +
            kind +
            "\"};"
            "static constexpr float speeds[]{0, " +
            speed +
            ", 1};"
            "void update(Body& body, Tick& tick) { body.velocity.x = speeds[tick.number % 3]; }};\n"
            "LEDGEHOP_EXPORT(Foe)";
        ASSERT_EQ(compile(home, "g++", home.write("foe.cpp", source), kind).status, 0);
    }
    home.write("map.csv", "player,0,slow,quick\n1,1,1,1\n");
    for (const char* isolation : {"--log-level=info", "--in-process"}) {
        run_game(home, {"sim", "map.csv", "--plugins", "mods", "--ticks", "1", "--trace", "log",
                        isolation});
        EXPECT_EQ(records_of(home.read("log"), 1).at(0)["vx"], 10) << isolation;
        EXPECT_EQ(records_of(home.read("log"), 2).at(0)["vx"], 99) << isolation;
    }
}

} // namespace
} // namespace ledgehop::test
