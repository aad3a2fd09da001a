#include "check/random_stage.hpp"
#include "support/maps.hpp"

#include <rapidcheck/gtest.h>

#include <bit>
#include <cmath>

namespace ledgehop::test {
namespace {

level::StageMap stage_with_parameters(std::uint32_t seed, const level::Catalog& catalog) {
    check::Dice dice{seed};
    std::vector<level::Placement> enemies;
    for (const level::KindInfo& kind : catalog.kinds) {
        level::Placement& enemy = enemies.emplace_back(level::Placement{{}, kind.name, {}, {}});
        for (const level::ParamInfo& param : kind.params) {
            const double value = param.min + (param.max - param.min) * dice.between(0, 997) / 997;
            if (param.type == level::ParamType::text)
                enemy.settings.push_back({.name = param.name, .text = R"(=A, "b" \ c;)"});
            else if (param.type == level::ParamType::path)
                enemy.settings.push_back(
                    {.name = param.name, .path = {{dice.between(-999, 999), 1}, {}}});
            else if (dice.one_in(2))
                enemy.settings.push_back({param.name, param.type == level::ParamType::number
                                                          ? param.as_stored(value)
                                                          : std::round(value)});
        }
        std::ranges::sort(enemy.settings, {}, &level::ParamValue::name);
    }
    return check::random_stage(seed, enemies);
}

class RoundTrip : public MapTest {};

RC_GTEST_FIXTURE_PROP(RoundTrip, ARandomStageSurvivesTiledJsonAndCsvWithItsParameters,
                      (std::uint32_t seed)) {
    const level::StageMap stage = stage_with_parameters(seed, catalog);
    maps::MapFile from_tiled = read("map.tmj", maps::format_tiled_map(stage, catalog, "tiles.png"));
    RC_ASSERT(from_tiled.stage == stage);
    RC_ASSERT(read("map.csv", maps::format_csv_map(from_tiled, catalog)).stage == stage);
    RC_ASSERT(from_tiled.problems.list().empty());
}

RC_GTEST_FIXTURE_PROP(RoundTrip, ARandomStageSurvivesTextAndTmx, (std::uint32_t seed)) {
    const level::StageMap stage = check::random_stage(seed, {});
    std::string text;
    std::string tiles;
    for (level::Cell cell; cell.row < stage.rows(); ++cell.row, text += '\n') {
        for (cell.column = 0; cell.column < stage.columns(); ++cell.column) {
            const auto gid = static_cast<std::size_t>(std::bit_width(stage.at(cell).bits()));
            text += std::string_view{R"(.#=^SoCGP/\H~_B)"}.at(gid);
            tiles += "<tile gid='" + std::to_string(gid > 8 ? gid + 13 : gid) +
                     "'/>"; // The first kinds come between.
        }
    }
    const std::string size = "width='" + std::to_string(stage.columns()) + "' height='" +
                             std::to_string(stage.rows()) + "'";
    RC_ASSERT(read("map.txt", text).stage == stage);
    RC_ASSERT(read("map.tmx", "<map tilewidth='32' tileheight='32' " + size +
                                  "><tileset firstgid='1' source='" +
                                  source_file("maps/tiled/ledgehop.tsx").string() + "'/><layer " +
                                  size + "><data>" + tiles + "</data></layer></map>")
                  .stage == stage);
}

TEST_F(RoundTrip, WritingCsvWarnsOfAFirstRowThatWillBeReadAsATitle) {
    maps::MapFile narrow = read("narrow.txt", "~\nG\n");
    EXPECT_EQ(maps::format_csv_map(narrow, catalog), "water\ngoal\n");
    EXPECT_THAT(messages_of(narrow.problems),
                testing::HasSubstr("'water' will be read as a title"));

    maps::MapFile wide = read("wide.txt", "~.\nG.\n");
    EXPECT_EQ(read("wide.csv", maps::format_csv_map(wide, catalog)).stage, wide.stage);
    EXPECT_THAT(messages_of(wide.problems), testing::Not(testing::HasSubstr("title")));
}

} // namespace
} // namespace ledgehop::test
