#include "windows/wine.hpp"

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

class CommandsOnWindows : public OnWindows {
protected:
    CommandsOnWindows() { home.write("私の 面/草原 1.txt", "P.o...w...G\n###########\n"); }

    std::string output_of(const Words& arguments) const {
        const Ended ended = game(arguments);
        EXPECT_EQ(ended.status, 0) << arguments.at(0) << ": " << ended.err;
        return ended.out;
    }

    const std::string map = "私の 面\\草原 1.txt";
};

TEST_F(CommandsOnWindows, CheckSolveAndPlotAMapWithJapaneseAndSpacesInItsPath) {
    EXPECT_THAT(output_of({"check", map}), HasSubstr("草原 1.txt"));
    output_of({"solve", map, "--record", "記録.replay"});
    EXPECT_THAT(output_of({"sim", map, "--replay", "記録.replay"}), HasSubstr("\"cleared\""));
    output_of({"plot", map, "図🐸.png", "--replay", "記録.replay"});
    EXPECT_THAT(home.read("図🐸.png"), testing::StartsWith("\x89PNG\r\n"));
}

TEST_F(CommandsOnWindows, ConvertWritesTheSameBytesAsOnLinux) {
    output_of({"convert", map, "表.csv"});
    ASSERT_EQ(run_game(home, {"convert", "私の 面/草原 1.txt", "linux.csv"}).status, 0);
    EXPECT_EQ(home.read("表.csv"), home.read("linux.csv"));
}

TEST_F(CommandsOnWindows, AnImportedPackIsExportedInstalledAndReadOnLinux) {
    output_of({"import", map, "新しい パック"});
    output_of({"pack", "export", "新しい パック", "配布.zip"});
    output_of({"pack", "install", "配布.zip"});
    EXPECT_FALSE(fs::is_empty(wine().saves() / "packs"));
    EXPECT_EQ(run_game(home, {"solve", "配布.zip"}).status, 0);
}

TEST_F(CommandsOnWindows, ANewPluginIsBuiltAgainstTheZipsOwnSdkAndPassesItsCheck) {
    output_of({"plugin", "new", "slime"});
    const Ended built =
        run(home, {"cmake", "-S", "slime", "-B", "build", "-GNinja", "--toolchain",
                   source_file("game/package/windows/toolchain.cmake"),
                   "-DLedgehop_DIR=" + (wine().unpacked() / "lib/cmake/Ledgehop").string()});
    ASSERT_EQ(built.status, 0) << built.err;
    ASSERT_EQ(run(home, {"cmake", "--build", "build"}).status, 0);
    EXPECT_THAT(output_of({"plugin", "check", "build\\slime.dll"}), HasSubstr("slime"));
}

/// Wine has no compiler. This one's output is "ready.dll", if it can open its source and the SDK.
constexpr const char* stand_in_compiler = R"c(
#include <windows.h>
#include <stdio.h>
int wmain(int count, wchar_t** words) {
    for (int at = 1; at + 1 < count; ++at)
        if ((!wcscmp(words[at], L"-c") || !wcscmp(words[at], L"-I")) && _waccess(words[at + 1], 0))
            return puts("lost a path") + 1;
    return CopyFileW(L"ready.dll", words[count - 1], FALSE) ? 0 : puts("nothing is ready") + 1;
})c";

TEST_F(CommandsOnWindows, BuildByTheCompilerThatIsNamedAndShowItsErrors) {
    home.write("cc.c", stand_in_compiler);
    ASSERT_EQ(
        run(home, {"x86_64-w64-mingw32-gcc-posix", "-municode", "cc.c", "-o", "my cc.exe"}).status,
        0);
    home.write("敵 の/imp.c", "");
    const Words build{"plugin", "build", "敵 の\\imp.c", "敵 の\\imp.dll"};
    EXPECT_THAT(game(build, {"CC=my cc.exe"}).err, HasSubstr("nothing is ready"));

    build_dll("tests/frozen/v1/veteran.c", "ready.dll");
    const Ended ended = game(build, {"CC=my cc.exe"});
    EXPECT_EQ(ended.status, 0) << ended.err;
    EXPECT_TRUE(home.read("敵 の/imp.dll") == home.read("ready.dll"));
}

TEST_F(CommandsOnWindows, ReadTheOldEncodingsOfSpreadsheets) {
    for (const auto& [title, bytes] :
         {std::pair<std::string, std::string>{"草原", "\x91\x90\x8C\xB4"}, {"Forêt", "For\xEAt"}}) {
        home.write("map.csv", bytes + "\r\nplayer,0,goal\r\n1,1,1\r\n");
        const Ended ended = game({"check", "map.csv"});
        EXPECT_THAT(ended.out + ended.err, HasSubstr(title));
    }
}

TEST_F(CommandsOnWindows, WithNoCompilerSayHowToGetOne) {
    output_of({"plugin", "new", "slime"});
    EXPECT_THAT(game({"plugin", "build", "slime/slime.cpp", "slime.dll"}).err,
                HasSubstr("pacman -S mingw-w64-x86_64-gcc"));
}

TEST_F(CommandsOnWindows, SpeakTheSystemsLanguageUnlessToldOtherwise) {
    ASSERT_EQ(run(home, {"localedef", "-i", "ja_JP", "-f", "UTF-8", "./ja_JP.UTF-8"}).status, 0);
    const Words japanese_windows{"LEDGEHOP_LANGUAGE=", "LOCPATH=" + home / "",
                                 "LC_ALL=ja_JP.UTF-8"};
    const std::string japanese = run_game(home, {"plugin", "--help", "--language", "ja"}).out;
    const std::string english = output_of({"plugin", "--help"});
    ASSERT_NE(japanese, english);
    EXPECT_EQ(output_of({"plugin", "--help", "--language", "ja"}), japanese);
    EXPECT_EQ(game({"plugin", "--help"}, japanese_windows).out, japanese);
    EXPECT_EQ(game({"plugin", "--help", "--language", "en"}, japanese_windows).out, english);
}

TEST_F(CommandsOnWindows, EveryBundledPluginIsADll) {
    const auto lines_in = [](const std::string& text) { return std::ranges::count(text, '\n'); };
    const std::string list = output_of({"plugin", "list"});
    EXPECT_THAT(list, HasSubstr("walker.dll"));
    EXPECT_EQ(lines_in(list), lines_in(run_game(home, {"plugin", "list"}).out));
}

} // namespace
} // namespace ledgehop::test
