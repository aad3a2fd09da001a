#include "cli/command.hpp"

namespace ledgehop::test {
namespace {

using OtherStart = Command;

TEST_F(OtherStart, IsSolvedFromAndItsRecordingRemembersIt) {
    home.write("map.txt", "########\nP.#....G\n########\n");
    EXPECT_EQ(game({"solve", "map.txt"}).status, 1);
    EXPECT_EQ(summary({"solve", "map.txt", "--from", "3,1", "--record", "win"}).text("verdict"),
              "solved");
    EXPECT_EQ(summary({"sim", "map.txt", "--replay", "win", "--record", "again"}).text("outcome"),
              "cleared");
    EXPECT_EQ(home.read("again"), home.read("win"));
    EXPECT_EQ(game({"plot", "map.txt", "plot.png", "--replay", "win"}).status, 0);
}

TEST_F(OtherStart, IsNamedAsASpreadsheetShowsItOrByNumbers) {
    home.write("map.csv", "A title\n0,0,goal\n1,1,1\n");
    const auto hash_from = [&](const std::string& cell) {
        return summary({"sim", "map.csv", "--ticks", "3", "--from", cell}).text("hash");
    };
    EXPECT_EQ(hash_from("b2"), hash_from("1, 0"));
    EXPECT_NE(hash_from("A2"), hash_from("B2"));
}

TEST_F(OtherStart, MustBeAnOpenCellOfOneMap) {
    for (const char* cell : {"11,0", "C1", "3", "0,99999999999999"})
        expect_failure({"sim", "map.txt", "--from", cell}, "from 0,0 at the top left to 10,1");
    expect_failure({"sim", "map.txt", "--from", "1,1"}, "line 2, column 2: is a wall");
    game({"pack", "new", "pack"});
    expect_failure({"solve", "pack", "--from", "1,1"}, "--from needs one map", 2);
    expect_failure({"play", "--from", "1,1"}, "--from needs one map", 2);
}

} // namespace
} // namespace ledgehop::test
