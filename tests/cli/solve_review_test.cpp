#include "cli/command.hpp"

namespace ledgehop::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

using SolveReview = Command;

TEST_F(SolveReview, IsMadeOnlyOnRequestOrForARouteThatIsRecorded) {
    home.write("flat.txt", "P..........G\n############\n");
    EXPECT_THAT(game({"solve", "flat.txt"}).out, Not(HasSubstr("tightest")));
    const std::string fields = R"(,"presses":1,"tightest":null,"dead_checkpoints":[]})";
    EXPECT_THAT(game({"solve", "flat.txt", "--review"}).out, HasSubstr(fields));
    EXPECT_THAT(game({"solve", "flat.txt", "--record", "win"}).out, HasSubstr(fields));
    EXPECT_THAT(home.read("win"), Not(HasSubstr(" jump")));
}

TEST_F(SolveReview, GivesTheTightestMomentWithItsCell) {
    home.write("gap.txt", "P.......................G\n##########.....##########\n");
    const LogRecord moment =
        parse_log(summary({"solve", "gap.txt", "--review"}).text("tightest") + "\n").at(0);
    EXPECT_EQ(moment["window"], 19);
    EXPECT_EQ(moment["early"] + moment["late"], 18);
    EXPECT_EQ(moment["column"], 9);
    EXPECT_EQ(moment.text("cell"), "line 1, column 10");
}

TEST_F(SolveReview, WarnsOfADeadCheckpointOnAStageThatIsSolved) {
    home.write("drop.txt", "P..C..G\n##...##\n");
    const Ended ended = game({"solve", "drop.txt", "--review"});
    EXPECT_EQ(ended.status, 0);
    EXPECT_THAT(parse_log(ended.out).at(0).texts.at("dead_checkpoints"),
                ElementsAre("line 1, column 4"));
    EXPECT_THAT(ended.err, HasSubstr("drop.txt: line 1, column 4: no way was found to win"));
}

TEST_F(SolveReview, AllRecordsARouteThatTakesEveryCoin) {
    home.write("coins.txt", "....o...\n........\no.P....G\n########\n");
    EXPECT_THAT(summary({"solve", "coins.txt", "--all", "--record", "win"}).texts.at("missed"),
                IsEmpty());
    EXPECT_EQ(summary({"sim", "coins.txt", "--replay", "win"})["coins"], 2);
}

TEST_F(SolveReview, AllNamesWhatItMissedInEachStageOfAPack) {
    ASSERT_EQ(game({"pack", "new", "mine"}).status, 0);
    home.write("mine/1.txt", "oP.G\n####\n");
    home.write("mine/2.txt", "######\no#oP.G\n######\n");
    const Ended ended = game({"solve", "mine", "--all"});
    const std::vector<LogRecord> lines = parse_log(ended.out);
    ASSERT_EQ(lines.size(), 2U);
    EXPECT_THAT(lines[0].texts.at("missed"), IsEmpty());
    EXPECT_THAT(lines[1].texts.at("missed"), ElementsAre("line 2, column 1"));
    EXPECT_THAT(ended.err, HasSubstr("2.txt: not every coin and gem was taken"));
}

} // namespace
} // namespace ledgehop::test
