#include "check/random_stage.hpp"
#include "sim/tick/neighbours.hpp"

#include <gtest/gtest.h>

namespace ledgehop::test {
namespace {

TEST(Neighbours, AreExactlyThoseThatOverlapByRisingId) {
    check::Dice dice{12};
    const auto any_box = [&](int largest) {
        return Rect{dice.between(-900, 900), dice.between(-900, 900), dice.between(1, largest),
                    dice.between(1, largest)};
    };
    level::Catalog catalog;
    catalog.kinds.emplace_back();
    sim::World world;
    sim::KindPool& pool = world.pools.emplace_back();
    for (Id id = 1; id <= 400; ++id)
        pool.add({}, {.id = id, .start = any_box(id % 50 == 0 ? 600 : 40)}, {});

    sim::Neighbours neighbours{world, catalog, 401, std::pmr::get_default_resource()};
    for (Id asker = 1; asker <= 400; ++asker) {
        const Rect area = any_box(asker % 10 == 0 ? 2000 : 200);
        std::vector<Id> expected;
        for (const sim::EnemyMeta& meta : pool.metas)
            if (meta.id != asker && meta.start.overlaps(area))
                expected.push_back(meta.id);
        std::vector<Id> found;
        for (const LhEnemy* enemy : neighbours.overlapping(area, asker))
            found.push_back(enemy->id);
        ASSERT_EQ(found, expected);
    }
}

} // namespace
} // namespace ledgehop::test
