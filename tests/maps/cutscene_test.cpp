#include "maps/cutscene.hpp"
#include "support/games.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

maps::Cutscene script_of(const std::vector<std::string>& steps) {
    std::string text = "version = 1\n";
    for (const std::string& step : steps)
        text += "[[step]]\n" + step + "\n";
    return maps::parse_cutscene(text, "scene.toml");
}

TEST(CutsceneScript, AStepWaitsForAllBeforeItUnlessItGoesTogetherWithTheLast) {
    const maps::Cutscene script =
        script_of({"seconds = 2", "seconds = 1\ntogether = true", "seconds = 0.5",
                   "seconds = 3\ntogether = true", "sound = 'bell'"});
    std::vector<int> starts(script.steps.size());
    std::ranges::transform(script.steps, starts.begin(), &maps::CutsceneStep::start);
    EXPECT_THAT(starts, testing::ElementsAre(0, 0, 120, 120, 300));
    EXPECT_EQ(script.ticks, 300);
}

TEST(CutsceneScript, AStepLastsAsLongAsItsWalkOrItsWords) {
    const maps::Cutscene script =
        script_of({"actor = 'hero'\nat = [1, 1]", "actor = 'hero'\nto = [13, 1]",
                   "say = '" + std::string(34, 'a') + "'", "say = '" + repeated("あ", 34) + "'"});
    EXPECT_EQ(script.steps[0].ticks, 0);
    EXPECT_EQ(script.steps[1].ticks, 120);
    EXPECT_EQ(script.steps[2].ticks, 210);
    EXPECT_EQ(script.steps[3].ticks, 390);
}

TEST(CutsceneScript, AMistakeIsNamedWithItsLine) {
    const auto error_in = [](const std::vector<std::string>& steps) {
        return error_of([&] { static_cast<void>(script_of(steps)); });
    };
    EXPECT_THAT(error_in({"actor = 'pica'\nat = [1, 1]", "actor = 'pika'"}),
                testing::AllOf(HasSubstr("scene.toml: line 5"), HasSubstr("did you mean 'pica'")));
    EXPECT_THAT(error_in({"look = 'tree'"}), HasSubstr("a step with 'look' needs an actor"));
    EXPECT_THAT(error_in({"to = [1]"}), HasSubstr("line 3: to must be [across, down]"));
    EXPECT_THAT(error_in({"to = [1, nan]"}), HasSubstr("to must be [across, down]"));
    EXPECT_THAT(error_in({"seconds = -1"}), HasSubstr("seconds must be a number from 0 to 60"));
    EXPECT_THAT(error_in({"effect = 'boom'"}), HasSubstr("there is no effect 'boom'"));
    EXPECT_THAT(error_in({"say = '" + std::string(201, 'a') + "'"}), HasSubstr("over 200 bytes"));
    EXPECT_THAT(error_in({}), HasSubstr("has no steps"));
    EXPECT_THAT(error_in(std::vector<std::string>(501)), HasSubstr("at most 500"));
}

} // namespace
} // namespace ledgehop::test
