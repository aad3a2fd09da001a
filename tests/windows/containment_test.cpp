#include "windows/wine.hpp"

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

using FaultsOnWindows = OnWindows;

TEST_F(FaultsOnWindows, AreNamedAndTheStageGoesOn) {
    build_dll("tests/fixtures/faulty.cpp", "faulty.dll");
    for (const auto& [kind, cause] :
         {std::pair<std::string, std::string>{"segfault", "null pointer"},
          {"aborter", "aborted"},
          {"quitter", "called exit(0)"},
          {"recurser", "overflowed its stack"},
          {"thrower", "threw an exception: no ledge"},
          {"rounder", "changed the floating-point mode"},
          {"spinner", "hung in an endless loop"},
          {"blocker", "hung, blocked"}}) {
        home.write("map.csv", "player,0,0," + kind + ",0,0\n1,1,1,1,1,1\n");
        const Ended ended = game({"sim", "map.csv", "--plugins", "faulty.dll", "--ticks", "60"});
        EXPECT_THAT(ended.err, HasSubstr("'" + kind + "' failed in update at tick 20"));
        EXPECT_THAT(ended.err, HasSubstr(cause));
        EXPECT_THAT(ended.out, HasSubstr("\"ticks\":60")) << kind;
    }
}

TEST_F(FaultsOnWindows, AFileThatIsNoLibraryIsRefusedByName) {
    home.write("map.txt", "P.G\n###\n");
    home.write("壊れた.dll", "MZ and no more");
    EXPECT_THAT(game({"sim", "map.txt", "--plugins", "壊れた.dll", "--ticks", "1"}).err,
                HasSubstr("壊れた.dll"));
}

} // namespace
} // namespace ledgehop::test
