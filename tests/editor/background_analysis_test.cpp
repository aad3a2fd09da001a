#include "editor/model/background_analysis.hpp"
#include "editor/sketches.hpp"
#include "support/process.hpp"

namespace ledgehop::test {
namespace {

class BackgroundAnalysis : public testing::Test {
protected:
    const editor::Findings& findings_for(const host::Game& game) {
        analysis.start(game, ++version);
        const editor::Findings& findings = *analysis.findings_of(version);
        EXPECT_TRUE(eventually([&] {
            analysis.poll();
            return !findings.is_solving && !findings.is_previewing;
        }));
        return findings;
    }

    const editor::Findings& findings_for(const std::string& text) {
        return findings_for(game_from(sketched(text), plugins));
    }

    const host::Plugins plugins =
        registry_with({fixture("faulty")}, host::Isolation::guarded).plugins();
    editor::BackgroundAnalysis analysis{std::chrono::hours{24}};
    int version = 0;
};

TEST_F(BackgroundAnalysis, FindsARouteThePatrolsAndAWalledInCoin) {
    const editor::Findings& findings =
        findings_for("......w...###\n.....###..#o#\n..........###\n.............\n"
                     "P...........G\n#############\n");
    EXPECT_TRUE(findings.solve_report.route);
    ASSERT_FALSE(findings.patrols.empty());
    EXPECT_EQ(level::cell_of(findings.patrols.front()), (level::Cell{5, 0}));
    EXPECT_EQ(level::cell_of(findings.patrols.back()), (level::Cell{7, 0}));
    ASSERT_EQ(findings.stage_problems.size(), 1U);
    EXPECT_EQ(findings.stage_problems[0].cell, (level::Cell{11, 1}));
}

TEST_F(BackgroundAnalysis, ShowsWhereTheWayEnds) {
    const editor::Findings& findings = findings_for("#######\nP..#..G\n#######\n");
    EXPECT_FALSE(findings.solve_report.route);
    EXPECT_THAT(
        findings.solve_report.reached,
        testing::UnorderedElementsAre(level::Cell{0, 1}, level::Cell{1, 1}, level::Cell{2, 1}));
    EXPECT_EQ(findings.solve_report.status.furthest, (level::Cell{2, 1}));
}

TEST_F(BackgroundAnalysis, NeverGivesOneVersionsAnswerForAnother) {
    EXPECT_TRUE(findings_for("P.G\n###\n").solve_report.route);
    EXPECT_EQ(analysis.findings_of(version + 1), nullptr);
    analysis.start(game_from(sketched("P..G\n####\n"), plugins), ++version);
    EXPECT_EQ(analysis.findings_of(version - 1), nullptr);
    EXPECT_FALSE(analysis.findings_of(version)->solve_report.route);
    EXPECT_FALSE(findings_for("###\nP#G\n###\n").solve_report.route);
}

TEST_F(BackgroundAnalysis, APluginsCrashIsAMarkOnItsBodyAndTheNextVersionIsSolved) {
    const editor::Findings& findings = findings_for(
        game_from("player,,,,,segfault at=2,,,,,goal\n1,1,1,1,1,1,1,1,1,1,1", plugins));
    EXPECT_TRUE(findings.has_failed);
    ASSERT_FALSE(findings.stage_problems.empty());
    EXPECT_EQ(findings.stage_problems[0].cell, (level::Cell{5, 0}));
    EXPECT_THAT(findings.stage_problems[0].text.english(), testing::HasSubstr("segfault"));
    EXPECT_TRUE(findings_for("P.G\n###\n").solve_report.route);
}

} // namespace
} // namespace ledgehop::test
