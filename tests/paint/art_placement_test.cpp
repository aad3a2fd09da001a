#include "own_art.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

class ArtPlacement : public OwnArt {
protected:
    /// The picture as a letter for each square of `side` px: r for red, b for blue, or a dot.
    Rows sketch(int side) {
        const paint::Image image = picture();
        Rows rows;
        for (int y = side / 2; y < image.size().h; y += side) {
            std::string& row = rows.emplace_back();
            for (int x = side / 2; x < image.size().w; x += side)
                row += image[{x, y}] == red ? 'r' : image[{x, y}] == blue ? 'b' : '.';
        }
        return rows;
    }

    /// An entity in a level of 32 x 16 px, with a letter for each 4 px. Its tile is 12 px square,
    /// and red with a blue middle of 4 px.
    Rows entity_drawn(Size size, const std::string& definition,
                      const std::string& tile = R"("x":0,"y":0,"w":12,"h":12)") {
        home.write("tiles.png", png_of({12, 12}, [](int x, int y) {
                       return x / 4 == 1 && y / 4 == 1 ? blue : red;
                   }));
        const std::string entity = ldtk::boxed_entity("Tree", {0, 0, size.w, size.h},
                                                      R"(,"__tile":{"tilesetUid":9,)" + tile + "}");
        open(ldtk::project({ldtk::level("One", {2, 1}, {ldtk::entities({entity})})}, "",
                           R"({"uid":7,)" + definition + "}"),
             "", "map.ldtk");
        return sketch(8);
    }

    Rows in_mode(const std::string& mode, Size size, const std::string& more = "") {
        return entity_drawn(size, R"("tileRenderMode":")" + mode + '"' + more);
    }

    /// A level of 4 x 2 cells with one red tile, at 16, 0 of its layer.
    static std::string one_tile(const std::string& more) {
        return ldtk::project({ldtk::level(
            "One", {4, 2},
            {ldtk::layer("Far", "Tiles", R"(,"gridTiles":[{"px":[16,0],"src":[0,0]}])" + more)})});
    }
};

TEST_F(ArtPlacement, AnLdtkEntitysTileIsScaledByItsRenderMode) {
    EXPECT_EQ(in_mode("Stretch", {24, 12}), (Rows{"rrrrrr..", "rrbbrr..", "rrrrrr..", "........"}));
    EXPECT_EQ(in_mode("FitInside", {28, 12}, R"(,"pivotX":0.5)"),
              (Rows{"..rrr...", "..rbr...", "..rrr...", "........"}));
    EXPECT_EQ(in_mode("FullSizeUncropped", {4, 4}),
              (Rows{"rrr.....", "rbr.....", "rrr.....", "........"}));
}

TEST_F(ArtPlacement, AnLdtkEntitysTileIsCroppedAboutItsPivot) {
    EXPECT_EQ(in_mode("Cover", {24, 12}), (Rows{"rrrrrr..", "rrrrrr..", "rrbbrr..", "........"}));
    EXPECT_EQ(in_mode("Cover", {24, 12}, R"(,"pivotY":1)"),
              (Rows{"rrbbrr..", "rrrrrr..", "rrrrrr..", "........"}));
    EXPECT_EQ(in_mode("FullSizeCropped", {8, 16}, R"(,"pivotX":1,"pivotY":1)"),
              (Rows{"........", "rr......", "br......", "rr......"}));
}

TEST_F(ArtPlacement, AnLdtkEntitysTileRepeatsWholeOrBetweenItsBorders) {
    EXPECT_EQ(in_mode("Repeat", {32, 16}), (Rows{"rrrrrrrr", "rbrrbrrb", "rrrrrrrr", "rrrrrrrr"}));
    EXPECT_EQ(in_mode("NineSlice", {28, 16}, R"(,"nineSliceBorders":[4,4,4,4])"),
              (Rows{"rrrrrrr.", "rbbbbbr.", "rbbbbbr.", "rrrrrrr."}));
    EXPECT_EQ(in_mode("NineSlice", {28, 12}, R"(,"nineSliceBorders":[4,4,4,0])"),
              (Rows{"rrrrrrr.", "rbrbrbr.", "rrrrrrr.", "........"}));
}

TEST_F(ArtPlacement, ATileThatWouldRepeatPastTheLimitIsRefusedBeforeItDoes) {
    in_mode("Repeat", {2'000'000'000, 2'000'000'000});
    EXPECT_THAT(scenery->problems(),
                testing::ElementsAre(testing::HasSubstr("limit of 4 million tiles")));
}

TEST_F(ArtPlacement, AnLdtkEntitysTileFadesByItsOpacity) {
    entity_drawn({12, 12}, R"("tileOpacity":0.4)");
    EXPECT_EQ(at({1, 1}), red.faded(102));
    entity_drawn({12, 12}, R"("renderMode":"Tile","fillOpacity":0.2)");
    EXPECT_EQ(at({1, 1}), red.faded(51)) << "as before LDtk 1.0";
}

TEST_F(ArtPlacement, AnEntityFromBeforeLdtkOneHasItsTile) {
    EXPECT_EQ(entity_drawn({8, 8}, R"("tags":[])", R"("srcRect":[4,4,8,8])"),
              (Rows{"br......", "rr......", "........", "........"}));
}

TEST_F(ArtPlacement, AnLdtkBackgroundRepeatsBothWaysFromItsPivot) {
    home.write("wall.png", png_of({32, 16}, [](int x, int /*y*/) { return x < 16 ? red : blue; }));
    for (const auto& [mode, rows] :
         {std::pair{"Repeat", Rows{"brbr", "brbr"}}, std::pair{"Unscaled", Rows{"....", ".rb."}}}) {
        open(boost::replace_all_copy(
                 ldtk::project({ldtk::level("One", {4, 2}, {})}), R"("bgRelPath":null)",
                 fmt::format(R"("bgRelPath":"wall.png","bgPos":"{}","__bgPos":{{)"
                             R"("topLeftPx":[16,16],"scale":[1,1],"cropRect":[0,0,32,16]}})",
                             mode)),
             "", "map.ldtk");
        EXPECT_EQ(sketch(32), rows) << mode;
    }
}

TEST_F(ArtPlacement, AnLdtkLayersOffsetShrinksWithTheLayer) {
    two_tiles(16);
    open(boost::replace_all_copy(one_tile(R"(,"__pxTotalOffsetX":32,"__pxTotalOffsetY":16)"),
                                 R"({"uid":2})", R"({"uid":2,"parallaxFactorX":0.5})"),
         "", "map.ldtk");
    EXPECT_EQ(sketch(16), (Rows{"........", "...r....", "........", "........"}));
}

TEST_F(ArtPlacement, TerrainThatIsOffsetByPartOfACellLiesUnderItsPicture) {
    for (const int offset : {-8, -3, 5, 8, 12}) {
        const std::string tiled = tiled_map(
            {3, 3}, two_tiles(16) + tile_layer("Ground", {"...", ".1.", "..."},
                                               fmt::format("offsetx='{0}' offsety='{0}'", offset)));
        const std::string grid = ldtk::int_grid(
            {"...", ".1.", "..."}, fmt::format(R"(,"__pxTotalOffsetX":{0},"__pxTotalOffsetY":{0},)"
                                               R"("autoLayerTiles":[{{"px":[16,16],"src":[0,0]}}])",
                                               offset));
        for (const std::string& map :
             {home.write("map.tmx", tiled),
              home.write("map.ldtk", ldtk::project({ldtk::level("One", {3, 3}, {grid})}))}) {
            open_with("map.art = true\nsolid = ['Ground']", map);
            const Rect floor = stage.find(level::tile::solid).at(0).box();
            EXPECT_EQ(at({floor.x, floor.y}), red) << map << offset;
            EXPECT_EQ(at({floor.right() - 1, floor.bottom() - 1}), red) << map << offset;
        }
    }
}

TEST_F(ArtPlacement, ATileThatKeepsItsAspectIsCentredInItsObjectOrCell) {
    home.write("tall.png", plain_png({8, 16}, red));
    open(tiled_map(
        {3, 1}, "<tileset firstgid='1' tilewidth='8' tileheight='16' "
                "tilerendersize='grid' fillmode='preserve-aspect-fit'><image "
                "source='tall.png'/></tileset>" +
                    tile_layer("Deco", {"1.."}) +
                    object_layer("O", "<object gid='1' x='16' y='16' width='32' height='16'/>")));
    EXPECT_EQ(sketch(8).front(), ".rr....rr...");
}

TEST_F(ArtPlacement, ATileObjectFadesByItsOwnOrItsTemplatesOpacity) {
    const std::string tileset = two_tiles(16);
    home.write("faint.tx", "<template>" + tileset + "<object gid='1' opacity='0.2'/></template>");
    open(tiled_map({2, 1},
                   tileset + object_layer("O", "<object gid='1' y='16' opacity='0.4'/>"
                                               "<object template='faint.tx' x='16' y='16'/>")));
    EXPECT_EQ(at({0, 0}), red.faded(102));
    EXPECT_EQ(at({32, 0}), red.faded(51));
}

} // namespace
} // namespace ledgehop::test
