#include "host/folders.hpp"
#include "sdk/markdown.hpp"
#include "support/process.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

void expect_success(const Scratch& home, const Words& command) {
    const Ended ended = run(home, command, {"CXXFLAGS=-Werror " + build_flags()});
    EXPECT_EQ(ended.status, 0) << ended.out << ended.err;
}

void build_test_and_check(const Scratch& home, const std::string& game, const std::string& folder,
                          const std::string& kind) {
    expect_success(home, {"cmake", "-S", folder, "-B", folder + "/build"});
    expect_success(home, {"cmake", "--build", folder + "/build"});
    expect_success(home, {"ctest", "--test-dir", folder + "/build", "--no-tests=error",
                          "--output-on-failure"});
    const Ended checked = run(home, {game, "plugin", "check", folder + "/build/" + kind + ".so"});
    EXPECT_EQ(checked.status, 0);
    EXPECT_EQ(checked.err, "");
    expect_success(home, {game, "sim", folder + "/sandbox.csv", "--plugins", folder + "/build"});
}

TEST(Install, LONG_AMovedTreeRunsAStageAndBuildsAndChecksAScaffoldedPlugin) {
    const Scratch home;
    expect_success(home, {"cmake", "--install", host::game_root(), "--prefix", "first"});
    fs::rename(home / "first", home / "moved here");
    const std::string game = home / "moved here/bin/ledgehop";
    expect_success(home,
                   {game, "plot", "moved here/share/ledgehop/maps/campaign/1-1.txt", "stage.png"});
    EXPECT_THAT(run(home, {game, "plugin", "list"}).out,
                HasSubstr("moved here/lib/ledgehop/plugins/walker.so"));

    expect_success(home, {game, "plugin", "new", "Fire Bat"});
    build_test_and_check(home, game, "Fire Bat", "fire_bat");
}

/// The tutorial's C++ blocks that start with a comment naming that file, in order.
std::vector<std::string> tutorial_versions_of(const std::string& file) {
    std::vector<std::string> versions;
    for (const CodeBlock& block : read_markdown("docs/plugins/README.md").blocks)
        if (block.code.starts_with("// " + file + "\n"))
            versions.push_back(block.code);
    return versions;
}

TEST(Tutorial, LONG_EveryVersionOfItsEnemyBuildsAndTheLastPassesItsTests) {
    const Scratch home;
    expect_success(home, {game_program(), "plugin", "new", "slime"});
    expect_success(home, {"cmake", "-S", "slime", "-B", "slime/build"});
    const std::vector<std::string> versions = tutorial_versions_of("slime.cpp");
    ASSERT_GE(versions.size(), 2U);
    for (const std::string& version : versions) {
        home.write("slime/slime.cpp", version);
        expect_success(home, {"cmake", "--build", "slime/build", "--target", "plugin"});
        EXPECT_THAT(run_game(home, {"sim", "slime/sandbox.csv", "--plugins", "slime/build",
                                    "--ticks", "3600"})
                        .out,
                    HasSubstr(R"("ticks":3600,"deaths":0)"))
            << "The author is typing.";
    }
    home.write("slime/slime_test.cpp", tutorial_versions_of("slime_test.cpp").at(0));
    build_test_and_check(home, game_program(), "slime", "slime");
}

TEST(Scaffold, LONG_ACopyOfABundledKindPassesThatKindsTestsAndCMakeCanMakeItsModuleToo) {
    const Scratch home;
    expect_success(home, {game_program(), "plugin", "new", "cannon", "--from", "turret"});
    std::string project = home.read("cannon/CMakeLists.txt");
    home.write("cannon/CMakeLists.txt", project.insert(project.find(" cannon.cpp"), " WASM"));
    build_test_and_check(home, game_program(), "cannon", "cannon");
    expect_success(home, {game_program(), "sim", "cannon/sandbox.csv", "--plugins",
                          "cannon/build/cannon.wasm"});
}

} // namespace
} // namespace ledgehop::test
