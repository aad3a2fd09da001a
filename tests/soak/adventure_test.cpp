#include "adventure/adventure.hpp"
#include "check/random_stage.hpp"
#include "session/attempt.hpp"
#include "soak/soak.hpp"

namespace ledgehop::test {
namespace {

/// Follows the route to every gem, but often strays from it with random keys and rewinds.
/// On every other stray, a second player joins.
void stray_through(const packs::PackStage& stage, const host::Plugins& plugins,
                   std::uint32_t seed) {
    constexpr int longest_stray = 240;
    const maps::LevelFiles files = adventure().files_of(stage, {});
    const sim::InputTrack route = saves::read_replay(route_of(stage, "all")).inputs;
    session::Attempt attempt{{maps::load_level(files, plugins.catalog).level, plugins}, files};
    check::Dice dice{seed};
    for (int tick = 1; tick <= route.length(); ++tick) {
        if (dice.one_in(300)) {
            const sim::InputTrack keys = check::random_inputs(++seed, longest_stray);
            const sim::InputTrack partner = check::random_inputs(~seed, longest_stray);
            for (int step = 1; step <= longest_stray && !attempt.has_ended(); ++step)
                attempt.play({keys.at(step).keys(0), seed % 2 == 0
                                                         ? std::optional{partner.at(step).keys(0)}
                                                         : std::nullopt});
            attempt.seek(tick - 1);
        }
        attempt.play(route.at(tick));
    }
    EXPECT_EQ(attempt.world().outcome, sim::Outcome::cleared) << stage.file;
    EXPECT_THAT(attempt.take_problems(), testing::IsEmpty()) << stage.file;
}

TEST_F(Soak, LONG_NoStrayingFromTheAdventuresRoutesOutlastsARewindOrHoldsOnToAnything) {
    const host::Registry registry = registry_with({}, host::Isolation::guarded);
    const std::size_t stride = soaks_briefly ? 11 : 1;
    expect_no_growth(2, [&](std::uint32_t seed) {
        for (std::size_t index = 0; index < adventure().stages.size(); index += stride)
            stray_through(adventure().stages[index], registry.plugins(),
                          seed * 100'000 + static_cast<std::uint32_t>(index) * 1000);
    });
}

} // namespace
} // namespace ledgehop::test
