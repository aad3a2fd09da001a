// The check that makes a crowd fast must never change a result.
#include "check/random_stage.hpp"
#include "physics/out_of_map.hpp"
#include "physics/swept_box.hpp"
#include "sim/api/fast_body_check.hpp"
#include "sim/api/validation.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <climits>
#include <cstring>

namespace ledgehop::test {
namespace {

using check::Dice;

template <class Value>
Value one_of(Dice& dice, std::initializer_list<Value> values) {
    return std::data(values)[dice.between(0, static_cast<int>(values.size()) - 1)];
}

/// Standing on a row of cells in or near the map, and often with one field at or past a limit.
LhBody any_body(Dice& dice, Rect map) {
    Body body;
    const Size size{dice.between(1, 70), dice.between(1, 70)};
    body.box = {dice.between(-40, map.w + 40), dice.between(-1, 20) * tile_size - size.h, size.w,
                size.h};
    body.velocity = {static_cast<float>(dice.between(-2500, 2500)) / one_of(dice, {1.0F, 9.0F}),
                     one_of(dice, {0.0F, 30.0F, 30.0F, 59.0F, 60.0F, -30.0F})};
    body.remainder = {static_cast<float>(dice.between(-8, 8)) / 8,
                      one_of(dice, {0.0F, 0.0F, 0.5F, -1.0F})};
    body.on_ground = !dice.one_in(8);

    const int odd_whole =
        one_of(dice, {INT_MIN, -LH_MAX_COORDINATE - 1, -3000, -1, 0, 1, 2, 256, 257, 1024, 1025,
                      map.h, map.h + 200, 3 << 16, 4 << 16, 1 << 25, INT_MAX});
    const float odd_real = one_of(dice, {NAN, -INFINITY, -1.001F, 1e5F, -100'001.0F, 1e30F});
    const int odd = dice.one_in(2) ? odd_whole : std::bit_cast<int>(odd_real);
    auto words = std::bit_cast<std::array<int, sizeof body / sizeof(int)>>(body);
    if (dice.one_in(2))
        words.at(static_cast<std::size_t>(dice.between(0, words.size() - 1))) = odd;
    return std::bit_cast<LhBody>(words);
}

TEST(FastBodyCheck, PassesOverNoBodyThatAnythingHappenedTo) {
    const Rect map{0, 0, 960, 448};
    const sim::FastBodyCheck filter{map};
    const Rect player{300, 200, 30, 40};
    Dice dice{1};
    sim::KindPool pool;
    pool.add({}, {}, {});
    const Body& body = pool.bodies.front();
    sim::EnemyMeta& meta = pool.metas.front();

    int passed = 0;
    for (int trial = 0; trial < 200'000; ++trial) {
        const LhBody raw = any_body(dice, map);
        std::memcpy(static_cast<void*>(pool.bodies.data()), &raw, sizeof raw);
        meta.start = {dice.between(0, 960), dice.between(0, 448), dice.between(1, 70), 28};
        meta.stomped = dice.one_in(20);
        if (filter.next(pool, 0, 1, player) == 0)
            continue;
        ++passed;
        ASSERT_FALSE(sim::find_flaw(raw).has_value());
        ASSERT_TRUE(body.health > 0 && body.facing == meta.facing && !meta.stomped);
        ASSERT_FALSE(physics::has_left(map, body.box));
        ASSERT_FALSE((physics::SweptBox{meta.start, body.box}.bounds().overlaps(player)));
    }
    EXPECT_GT(passed, 20'000);
}

} // namespace
} // namespace ledgehop::test
