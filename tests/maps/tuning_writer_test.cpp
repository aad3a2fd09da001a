#include "maps/tuning_writer.hpp"
#include "support/games.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

std::string with_slower_walkers(const std::string& text) {
    maps::TuningValue speed = maps::kind_values({}, test_plugins().catalog.at("walker")).at(0);
    speed.value = 0.1;
    return maps::with_values(text, {&speed, 1}, "t.toml");
}

TEST(TuningWriter, ChangesOrAddsOneValueAndKeepsAllElse) {
    EXPECT_EQ(with_slower_walkers(""), "[enemy.walker]\nspeed = 0.1\n");
    EXPECT_EQ(with_slower_walkers("# \u6708\n[enemy.walker]\nspeed=1_000  # fast"),
              "# \u6708\n[enemy.walker]\nspeed=0.1  # fast\n");
    EXPECT_EQ(with_slower_walkers("[enemy.walker] # mine\n[player]\n"),
              "[enemy.walker] # mine\nspeed = 0.1\n[player]\n");
    EXPECT_EQ(with_slower_walkers("[enemy]\nwalker = {speed = 3}\n"),
              "[enemy]\nwalker = {speed = 0.1}\n");
    EXPECT_EQ(with_slower_walkers("[enemy.flyer]\n"),
              "[enemy.flyer]\n\n[enemy.walker]\nspeed = 0.1\n");
    EXPECT_THAT(error_of([] { with_slower_walkers("enemy.walker = {}"); }),
                testing::HasSubstr("t.toml: line 1"));
}

TEST(TuningWriter, EveryValueReadsBackAtBothEndsOfItsRange) {
    const level::Catalog& catalog = test_plugins().catalog;
    std::vector<maps::TuningValue> values = maps::player_values({});
    for (const level::KindInfo& kind : catalog.kinds)
        std::ranges::copy(maps::kind_values({}, kind), std::back_inserter(values));
    for (maps::TuningValue& value : values)
        for (const double end : {value.param.min, value.param.max}) {
            value.value = end;
            const level::Tuning read =
                maps::parse_tuning(maps::with_values("", {&value, 1}, ""), "", catalog);
            EXPECT_TRUE(maps::apply_values({}, {&value, 1}, catalog) == read) << value.param.name;
            const std::vector<maps::TuningValue> after =
                value.kind.empty() ? maps::player_values(read.player)
                                   : maps::kind_values(read, catalog.at(value.kind));
            const auto same = std::ranges::find(after, value.param.name,
                                                [](const auto& each) { return each.param.name; });
            EXPECT_EQ(same->value, value.param.as_stored(end))
                << value.kind << " " << value.param.name;
        }
}

TEST(TuningWriter, SlidersMovedInAnyOrderGiveTheTuningThatTheirFileWould) {
    const level::Catalog& catalog = test_plugins().catalog;
    std::vector<maps::TuningValue> values = maps::kind_values({}, catalog.at("bomb"));
    ASSERT_GT(values.size(), 1U);
    std::ranges::reverse(values);
    EXPECT_TRUE(maps::apply_values({}, values, catalog) ==
                maps::parse_tuning(maps::with_values("", values, ""), "", catalog));
}

} // namespace
} // namespace ledgehop::test
