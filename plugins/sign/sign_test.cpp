#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

namespace {

std::vector<std::string> bubbles_of(Scene& scene) {
    std::vector<std::string> texts;
    for (const auto& bubble : scene.drawings("bubble"))
        texts.push_back(bubble.text);
    return texts;
}

} // namespace

TEST(Sign, ShowsItsTextAsItWasWrittenOverItselfOnceThePlayerIsNear) {
    Scene scene{{"P.......e.....", //
                 "##############"},
                {.legend = {{'e', R"(sign text="Mind the  Gap")"}}}};
    scene.run(5);
    EXPECT_TRUE(bubbles_of(scene).empty());
    ASSERT_TRUE(scene.run_until([&] { return !bubbles_of(scene).empty(); }, {.right = true}));
    EXPECT_EQ(bubbles_of(scene), std::vector<std::string>{"Mind the  Gap"});
    EXPECT_EQ(scene.drawings("bubble").front().from.x, scene.enemy().box.center().x);
}

TEST(Sign, ALongerTextStaysLongerForAPlayerWhoRunsPast) {
    const auto ticks_shown = [](const std::string& text) {
        Scene scene{{"P...e" + std::string(60, '.'), std::string(65, '#')},
                    {.legend = {{'e', "sign text=\"" + text + "\""}}}};
        int shown = 0;
        for (int tick = 0; tick < 400; ++tick) {
            scene.run(1, {.right = true});
            shown += bubbles_of(scene).empty() ? 0 : 1;
        }
        return shown;
    };
    EXPECT_EQ(ticks_shown("Look out"), 122);
    EXPECT_EQ(ticks_shown(std::string(45, 'a')), 270);
}
