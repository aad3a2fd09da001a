#include "paint/images/png.hpp"
#include "support/games.hpp"
#include "support/places.hpp"
#include "view/stage_view.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

class SheetLoading : public testing::Test {
protected:
    /// Four sheets of this size do not fit into the atlas.
    static constexpr Size tall{1040, 2048};

    /// Kinds with the same `variant` get sheets with the same bytes, in plugins of their own.
    void add_kind(const std::string& name, int variant) {
        static const std::string png = paint::encode_png(paint::Image{tall});
        level::KindInfo& kind = catalog.kinds.emplace_back();
        kind.name = name;
        kind.sprite.sheet = name + ".png";
        kind.library = catalog.libraries.size();
        catalog.libraries.push_back({name, 0, {{name + ".png", png + std::to_string(variant)}}});
    }

    view::StageView view_with(const std::vector<std::string>& kinds) {
        std::vector<level::Placement> placed(kinds.size());
        for (std::size_t index = 0; index < kinds.size(); ++index)
            placed[index].kind = kinds[index];
        const auto level = std::make_shared<const level::Level>(
            level::Level{level::StageMap{1, {level::Tiles{}}, placed}, {}, catalog, {}});
        return {art, {}, level, sim::empty_world(*level)};
    }

    paint::Art art{source_file("assets")};
    level::Catalog catalog;
};

TEST_F(SheetLoading, ASheetIsLoadedWhenFirstNeededAndOnceForAllThatShareIt) {
    add_kind("a", 0);
    add_kind("b", 0);
    const view::StageView view = view_with({});
    EXPECT_LT(art.atlas().filled(), tall.h);
    const Rect place = view.sheet_of(0).value().area;
    const int revision = art.atlas().revision();
    EXPECT_EQ(view.sheet_of(1).value().area, place);
    EXPECT_EQ(art.atlas().revision(), revision);
}

TEST_F(SheetLoading, NeitherUnusedKindsNorAnEarlierStagesTakeTheRoomOfThoseThatArePlaced) {
    for (int variant = 0; const char* name : {"a", "b", "c", "d", "x", "y", "z"})
        add_kind(name, variant++);
    EXPECT_TRUE(view_with({"a"}).sheet_of(0));
    view::StageView view = view_with({"x", "y", "z"});
    EXPECT_THAT(view.take_problems(), testing::IsEmpty());
    EXPECT_FALSE(view.sheet_of(1)) << "the atlas is full";
    for (const std::size_t placed : {4U, 5U, 6U})
        EXPECT_TRUE(view.sheet_of(placed));
}

TEST_F(SheetLoading, ABrokenSheetIsReportedOnceWhenItIsNeeded) {
    add_kind("a", 0);
    catalog.libraries[0].assets = {{"a.png", catalog.libraries[0].assets[0].bytes.substr(0, 40)}};
    view::StageView view = view_with({});
    EXPECT_THAT(view.take_problems(), testing::IsEmpty());
    EXPECT_FALSE(view.sheet_of(0));
    EXPECT_THAT(view.take_problems(), testing::ElementsAre(testing::HasSubstr("a.png")));
    EXPECT_FALSE(view.sheet_of(0));
    EXPECT_THAT(view.take_problems(), testing::IsEmpty());
}

} // namespace
} // namespace ledgehop::test
