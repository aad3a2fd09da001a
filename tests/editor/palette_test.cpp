#include "editor/model/palette_items.hpp"
#include "editor/sketches.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

level::Catalog bundled_catalog() {
    return registry_with({}, host::Isolation::guarded).plugins().catalog;
}

TEST(Palette, EveryBundledKindDeclaresItsPlaceAndLabelsItsParameters) {
    for (const level::KindInfo& kind : bundled_catalog().kinds) {
        EXPECT_NE(kind.group.empty(), !kind.is(LH_SPAWNED_ONLY)) << kind.name;
        for (const level::ParamInfo& param : kind.params) {
            EXPECT_NE(param.display.label, "") << kind.name << " " << param.name;
            EXPECT_TRUE(!param.name.ends_with("speed") || param.display.unit == "px/s")
                << kind.name;
        }
    }
}

TEST(Palette, AKindThatDeclaresNothingGetsAPlaceByItsTraits) {
    level::Catalog released = bundled_catalog();
    for (level::KindInfo& kind : released.kinds) {
        kind.group.clear();
        kind.traits &= ~static_cast<std::uint32_t>(LH_SPAWNED_ONLY);
    }
    for (const auto& [name, group] : {std::pair{"walker", "Enemies"},
                                      {"tusker", "Bosses"},
                                      {"gem", "Items"},
                                      {"lift", "Platforms"},
                                      {"lever", "Switches"},
                                      {"sign", "Scene"},
                                      {"shot", ""},
                                      {"pebble", ""}})
        EXPECT_EQ(editor::group_of(released.at(name), released), group) << name;
}

TEST(Palette, SearchPutsTheExactNameFirstAndFindsWhatTheGroupsHide) {
    const std::vector<editor::PaletteItem> items =
        editor::palette_items(bundled_catalog(), {}, {{"tall_grass", ""}});
    const auto first_for = [&](const std::string& text) {
        return editor::search(items, text).at(0)->word;
    };
    EXPECT_EQ(first_for("Key"), "key");
    EXPECT_EQ(first_for("flag"), "checkpoint");
    EXPECT_EQ(first_for("ＴＡＬＬ g"), "tall_grass");
    EXPECT_EQ(first_for("sticky"), "grip");
    EXPECT_EQ(editor::search(items, "shot").at(0)->group, "");
    EXPECT_TRUE(editor::search(items, "zzz").empty());
}

} // namespace
} // namespace ledgehop::test
