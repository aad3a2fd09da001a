#include "app/menus/world_map.hpp"
#include "host/folders.hpp"
#include "support/pixels.hpp"
#include "support/places.hpp"

#include <gtest/gtest.h>

#include <set>

namespace ledgehop::test {
namespace {

TEST(WorldMap, AWorldsNameInKanjiStandsClearOfItsStagesName) {
    paint::Art art{host::game_assets_folder()};
    const packs::PackStage stage{};
    app::StageCard card{};
    card.stage = &stage;
    card.world = card.title = "草原の朝露";
    card.is_open = true;
    paint::Canvas canvas{ui::screen};
    app::WorldMap{paint::Atlas::white, card, {}}.draw(canvas, art, {&card, 1}, card, 0, {});

    const Rect box{app::WorldMap::panel.x + 20, app::WorldMap::panel.y + 5, 100, 44};
    const std::vector<std::uint32_t> pixels = pixels_in(canvas, art, box);
    const auto rows_in = [&](paint::Color color) {
        std::set<int> rows;
        for (int index = 0; const std::uint32_t pixel : pixels)
            if (const int row = index++ / box.w; pixel == std::bit_cast<std::uint32_t>(color))
                rows.insert(row);
        return rows;
    };
    const std::set<int> world = rows_in(paint::color::silver);
    const std::set<int> title = rows_in(paint::color::gold);
    ASSERT_FALSE(world.empty() || title.empty());
    EXPECT_GE(*title.begin() - *world.rbegin(), 4);
}

} // namespace
} // namespace ledgehop::test
