#include "checkup/random_stage.hpp"
#include "support/maps.hpp"

#include <rapidcheck/gtest.h>

#include <bit>
#include <cmath>

namespace ledgehop::test {
namespace {

sim::Stage stage_with_parameters(std::uint32_t seed, const sim::Catalog& catalog) {
    checkup::Dice dice{seed};
    std::vector<sim::Placement> enemies;
    for (const sim::KindInfo& kind : catalog.kinds) {
        sim::Placement& enemy = enemies.emplace_back(sim::Placement{{}, kind.name, {}, {}});
        for (const sim::ParamInfo& param : kind.params) {
            const double value = param.min + (param.max - param.min) * dice.between(0, 997) / 997;
            if (dice.one_in(2))
                enemy.settings.push_back({param.name, param.type == sim::ParamType::number
                                                          ? param.as_stored(value)
                                                          : std::round(value)});
        }
        std::ranges::sort(enemy.settings, {}, &sim::Setting::name);
    }
    return checkup::random_stage(seed, enemies);
}

class RoundTrip : public MapTest {};

RC_GTEST_FIXTURE_PROP(RoundTrip, ARandomStageSurvivesTiledJsonAndCsvWithItsParameters,
                      (std::uint32_t seed)) {
    const sim::Stage stage = stage_with_parameters(seed, catalog);
    formats::MapFile from_tiled =
        read("map.tmj", formats::format_tiled_map(stage, catalog, "tiles.png"));
    RC_ASSERT(from_tiled.stage == stage);
    RC_ASSERT(read("map.csv", formats::format_csv_map(from_tiled, catalog)).stage == stage);
    RC_ASSERT(from_tiled.problems.list().empty());
}

RC_GTEST_FIXTURE_PROP(RoundTrip, ARandomStageSurvivesTextAndTmx, (std::uint32_t seed)) {
    const sim::Stage stage = checkup::random_stage(seed, {});
    std::string text;
    std::string tiles;
    for (sim::Cell cell; cell.row < stage.rows(); ++cell.row, text += '\n') {
        for (cell.column = 0; cell.column < stage.columns(); ++cell.column) {
            const auto gid = static_cast<std::size_t>(std::bit_width(stage.at(cell).bits()));
            text += std::string_view{".#=^SoCGP"}.at(gid);
            tiles += "<tile gid='" + std::to_string(gid) + "'/>";
        }
    }
    const std::string size = "width='" + std::to_string(stage.columns()) + "' height='" +
                             std::to_string(stage.rows()) + "'";
    RC_ASSERT(read("map.txt", text).stage == stage);
    RC_ASSERT(read("map.tmx", "<map tilewidth='8' tileheight='8' " + size +
                                  "><tileset firstgid='1' source='" +
                                  source_file("maps/tiled/ledgehop.tsx").string() + "'/><layer " +
                                  size + "><data>" + tiles + "</data></layer></map>")
                  .stage == stage);
}

} // namespace
} // namespace ledgehop::test
