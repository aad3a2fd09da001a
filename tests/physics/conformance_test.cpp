#include "base/text.hpp"
#include "files/encoding.hpp"
#include "host/worker/runner.hpp"
#include "saves/replay.hpp"
#include "support/games.hpp"
#include "support/places.hpp"

#include <gmock/gmock.h>

#include <array>

namespace ledgehop::test {
namespace {

const fs::path conformance_folder = source_file("tests/physics/conformance");

std::vector<std::string> conformance_cases() {
    std::vector<std::string> names;
    for (const fs::directory_entry& entry : fs::directory_iterator{conformance_folder})
        if (entry.path().extension() == ".replay")
            names.push_back(entry.path().stem());
    std::ranges::sort(names);
    return names;
}

class Conformance : public testing::TestWithParam<std::string> {};

TEST_P(Conformance, HoldsTheExpectedTrajectory) {
    const auto read = [](const std::string& name) {
        return files::read_text(conformance_folder / name);
    };
    host::Runner runner{game_from(read(GetParam() + ".csv"), test_plugins(), read("classic.toml"))};
    const sim::InputTrack inputs =
        saves::read_replay(conformance_folder / (GetParam() + ".replay")).inputs;
    const std::string expected = read(GetParam() + ".expected.csv");

    std::string_view rows = expected;
    ASSERT_EQ(base::take_until(rows, '\n'), "tick,id,x,y,vx,vy,rx,ry,ground,facing");
    while (!rows.empty()) {
        std::string_view row = base::take_until(rows, '\n');
        SCOPED_TRACE(row);
        const auto next = [&] { return base::parse_number(base::take_until(row, ',')).value(); };
        for (const auto tick = static_cast<int>(next()); runner.world().tick < tick;)
            runner.advance(std::array{inputs.at(runner.world().tick + 1)});

        const Body body = body_of(runner.world(), static_cast<Id>(next()));
        ASSERT_EQ(body.box.x, next());
        ASSERT_EQ(body.box.y, next());
        for (const float value :
             {body.velocity.x, body.velocity.y, body.remainder.x, body.remainder.y})
            ASSERT_NEAR(value, next(), 0.001);
        ASSERT_EQ(body.on_ground, next() == 1);
        ASSERT_EQ(static_cast<int>(body.facing), next());
    }
}

INSTANTIATE_TEST_SUITE_P(Physics, Conformance, testing::ValuesIn(conformance_cases()),
                         [](const auto& each) {
                             std::string name = each.param;
                             std::ranges::replace(name, '-', '_');
                             return name;
                         });

} // namespace
} // namespace ledgehop::test
