#include "files/zip.hpp"
#include "support/drawings.hpp"
#include "tiled.hpp"

namespace ledgehop::test {
namespace {

class TiledProperties : public Tiled {
protected:
    static std::string member(const std::string& name, const std::string& value,
                              const std::string& more = "") {
        return fmt::format(R"({{"name":"{}","value":{}{}}})", name, value, more);
    }

    static std::string class_type(const std::string& name, const std::string& usage,
                                  const std::string& members) {
        return fmt::format(R"({{"name":"{}","type":"class","useAs":["{}"],"members":[{}]}})", name,
                           usage, members);
    }

    static std::string project(const std::string& types, const std::string& folder = ".") {
        return R"({"folders":[")" + folder + R"("],"propertyTypes":[)" + types + "]}";
    }

    /// In the top left cell.
    static std::string object(const std::string& type, const std::string& content = "") {
        return "<object id='1' type='" + type + "' width='16' height='16'>" + content + "</object>";
    }

    /// The map's first enemy as a map spells it, or else the errors.
    std::string enemy_of(const std::string& name, const std::string& map) const {
        scratch.write(name, map);
        return enemy_at(name);
    }

    std::string enemy_at(const std::string& name) const {
        const maps::MapFile map = maps::read_map({scratch / name, {}, {}}, catalog);
        return map.problems.failed() ? messages_of(map.problems)
                                     : maps::spell(map.stage.enemies().at(0), catalog);
    }

    std::string enemy(const std::string& content) const {
        return enemy_of("map.tmx", objects(content, "name='O'"));
    }

    void use(const std::string& types) const {
        scratch.write("game.tiled-project", project(types));
    }

    const std::string fast_walker = class_type(
        "walker", "object", member("speed", "150") + "," + member("facing", "\"right\""));
};

TEST_F(TiledProperties,
       AnObjectTakesTheDefaultsOfItsClassUnlessItsTileTemplateOrSelfSaysOtherwise) {
    use(fast_walker);
    EXPECT_EQ(enemy(object("walker")), "walker speed=150 facing=right");
    EXPECT_EQ(enemy("<object gid='4' y='16'/>"), "walker speed=10 facing=right");
    scratch.write("slow.tx",
                  "<template>" + object("walker", properties({{"speed", "20"}})) + "</template>");
    EXPECT_EQ(enemy("<object template='slow.tx'/>"), "walker speed=20 facing=right");
    EXPECT_EQ(enemy("<object template='slow.tx'>" + properties({{"speed", "30"}}) + "</object>"),
              "walker speed=30 facing=right");
}

TEST_F(TiledProperties, AClassGivesDefaultsOnlyToWhatItIsFor) {
    use(class_type("walker", "tile", member("facing", "\"right\"")));
    EXPECT_EQ(enemy_of("map.tmx", tmx(layer("4,0,0,1,1,1"))), "walker speed=10 facing=right");
    EXPECT_EQ(enemy("<object gid='4' y='16'/>"), "walker speed=10");
}

TEST_F(TiledProperties, LayersTilesetsAndMapsTakeDefaultsToo) {
    use(class_type("Sky", "layer", member("ratio", "0.5")) + "," +
        class_type("Ours", "map", member("ledgehop", "2")) + "," +
        class_type("Ours", "tileset", member("ledgehop", "2")));
    const std::string ice = layer("0,0,0,5,5,5", "name='ice'");
    EXPECT_EQ(cells(tmx(ice, "class='Ours'")), "0,0,0\nice,ice,ice\n");
    EXPECT_EQ(cells(tmx("<tileset firstgid='5' class='Ours'/>" + ice)), "0,0,0\nice,ice,ice\n");
    const maps::MapInventory inventory =
        maps::inventory_of(scratch.write("map.tmx", tmx(layer("0,0,0,1,1,1", "class='Sky'"))),
                           catalog, maps::Locator{});
    EXPECT_EQ(inventory.layers.at(0).properties.at("ratio"), "0.5");
}

TEST_F(TiledProperties, ALegendsParametersAndAnObjectsOwnLineWinOverDefaults) {
    use(fast_walker + "," + class_type("lift", "object", member("path", "\"9,9\"")));
    scratch.write("map.legend.toml", "'walker speed=40 facing=left' = ['walker']\nlift = ['lift']");
    EXPECT_EQ(enemy(object("walker")), "walker speed=40 facing=left");
    EXPECT_EQ(enemy(object("lift")), "lift path=\"9,9\"");
    EXPECT_EQ(enemy(object("lift", "<polyline points='0,0 32,0'/>")), "lift path=\"2,0\"");
}

TEST_F(TiledProperties, ADefaultThatDoesNotFitNeverKeepsAMapFromOpening) {
    use(class_type("walker", "object",
                   member("speed", "-5") + "," + member("facing", "\"\"") + "," +
                       member("loot", "3")));
    EXPECT_EQ(enemy(object("walker")), "walker");
    const std::string said = messages("map.tmx", objects(object("walker")));
    EXPECT_THAT(said, testing::HasSubstr("the default that its class gives 'speed' is ignored"));
    EXPECT_THAT(said, testing::Not(testing::ContainsRegex("loot|facing")));

    scratch.write("game.tiled-project", "{");
    EXPECT_EQ(enemy(object("walker")), "walker");
    EXPECT_THAT(messages("map.tmx", objects(object("walker"))),
                testing::ContainsRegex("is read without the classes in .*game.tiled-project"));
}

TEST_F(TiledProperties, ALegendPicksOutAMemberOfANestedClassByItsDottedName) {
    const std::string is_body = R"(,"type":"class","propertyType":"Body")";
    use(class_type("Body", "property", member("solid", "true") + "," + member("sharp", "false")) +
        "," + class_type("Crate", "object", member("body", "{}", is_body)) + "," +
        class_type("Thorn", "object", member("body", R"({"solid":false,"sharp":true})", is_body)));
    scratch.write("map.legend.toml",
                  "solid = [{ property = 'body.solid' }]\nspike = [{ property = 'body.sharp' }]");
    EXPECT_EQ(cells(objects(object("Crate"))), "1,0,0\n0,0,1\n");
    EXPECT_EQ(cells(objects(object("Thorn"))), "spike,0,0\n0,0,1\n");
    const std::string blunt =
        "<properties><property name='body' type='class' propertytype='Body'>" +
        properties({{"sharp", "false"}}) + "</property></properties>";
    EXPECT_EQ(cells(objects(object("Thorn", blunt))), "0,0,0\n0,0,1\n");
}

TEST_F(TiledProperties, AClassThatHoldsItselfIsReadOnlyToALimit) {
    use(class_type("Loop", "property",
                   member("next", "{}", R"(,"type":"class","propertyType":"Loop")")));
    EXPECT_EQ(enemy(object("walker", "<properties><property name='next' type='class' "
                                     "propertytype='Loop'/></properties>")),
              "walker");
}

TEST_F(TiledProperties, FacingMayBeAnEnumThatIsSavedAsANumber) {
    use(R"({"name":"Way","type":"enum","storageType":"int","values":["Left","Right"]},)" +
        class_type("walker", "object", member("facing", "1", R"(,"propertyType":"Way")")));
    EXPECT_EQ(enemy(object("walker")), "walker facing=right");
}

TEST_F(TiledProperties, AnOlderProjectsObjectTypesGiveDefaults) {
    scratch.write("types.xml", "<objecttypes><objecttype name='walker'><property name='speed' "
                               "type='int' default='70'/></objecttype></objecttypes>");
    scratch.write("types.json",
                  R"([{"name":"walker","properties":[{"name":"speed","value":70}]}])");
    for (const std::string file : {"types.xml", "types.json"}) {
        scratch.write("game.tiled-project", R"({"objectTypesFile":")" + file + "\"}");
        EXPECT_EQ(enemy(object("walker")), "walker speed=70") << file;
    }
}

TEST_F(TiledProperties, AProjectAboveAMapCountsIfItListsTheFolderAndIsInTheSamePack) {
    const std::string map = objects(object("walker"));
    scratch.write("game.tiled-project", project(fast_walker, "maps"));
    EXPECT_EQ(enemy_of("other/map.tmx", map), "walker");
    EXPECT_EQ(enemy_of("maps/caves/map.tmx", map), "walker speed=150 facing=right");
    EXPECT_THAT(maps::files_read_for({scratch / "maps/caves/map.tmx", {}, {}}, catalog),
                testing::Contains(testing::ResultOf(
                    [](const fs::path& file) { return file.filename(); }, "game.tiled-project")));
    scratch.write("maps/pack.toml", "");
    EXPECT_EQ(enemy_at("maps/caves/map.tmx"), "walker");
}

TEST_F(TiledProperties, AProjectIsFoundInsideAZipAndNeverOutsideIt) {
    const std::string map = objects(object("walker"));
    scratch.write("with.zip", files::make_zip({{"pack.toml", ""},
                                               {"maps/one.tmx", map},
                                               {"game.tiled-project", project(fast_walker)}}));
    EXPECT_EQ(enemy_at("with.zip/maps/one.tmx"), "walker speed=150 facing=right");
    use(fast_walker);
    scratch.write("without.zip", files::make_zip({{"pack.toml", ""}, {"one.tmx", map}}));
    EXPECT_EQ(enemy_at("without.zip/one.tmx"), "walker");
}

TEST_F(TiledProperties, AListOfPointsIsAPathAndAnyOtherListIsNamedInAnError) {
    scratch.write("map.legend.toml", "lift = ['lift']");
    const auto lift = [&](const std::string& items) {
        return enemy(object("lift", "<properties><property name='path' type='list'>" + items +
                                        "</property></properties>"));
    };
    EXPECT_EQ(lift("<item value='3,0'/> <item value='3,-1'/>"), "lift path=\"3,0 3,-1\"");
    for (const char* items : {"<item type='class' propertytype='Stop'/>",
                              "<item type='object' value='4'/><item type='object' value='5'/>"})
        EXPECT_THAT(lift(items), testing::HasSubstr("the list 'path' cannot be used")) << items;
    EXPECT_EQ(enemy_of("map.tmj", json(R"({"type":"objectgroup","objects":[
        {"type":"solid","y":16,"width":16,"height":16},{"type":"lift","width":16,"height":16,
        "properties":[{"name":"path","type":"list","value":[{"type":"string","value":"3,0"},
        {"type":"string","value":"3,-1"}]}]}]})")),
              "lift path=\"3,0 3,-1\"");
}

TEST_F(TiledProperties, APathMayReferToALineThatComesFromATemplate) {
    scratch.write("map.legend.toml", "lift = ['lift']");
    scratch.write("route.tx",
                  "<template><object><polyline points='0,0 48,0'/></object></template>");
    EXPECT_EQ(
        enemy(object("lift", properties({{"path", "2"}})) + "<object id='2' template='route.tx'/>"),
        "lift path=\"3,0\"");
}

TEST_F(TiledProperties, TextIsReadInTheEncodingThatTheXmlDeclares) {
    scratch.write("map.legend.toml", "sign = ['sign']");
    struct Case {
        std::string encoding;
        std::string bytes;
        std::string text;
    };
    for (const auto& [encoding, bytes, text] :
         std::vector<Case>{{"ISO-8859-1", "Aten\xE7\xE3o", "Atenção"},
                           {"windows-1251", "\xC4\xE0", "Да"},
                           {"iso-8859-2", "\xA3\xF3", "Łó"},
                           {"Shift_JIS", "\x95\x5C", "表"},
                           {"EUC-JP", "\xA4\xA2", "あ"},
                           {"UTF-8", "ç", "ç"},
                           {"made-up", "ç", "ç"}}) {
        const std::string declaration = "<?xml version='1.0' encoding='" + encoding + "'?>\r\n";
        const std::string sign = object("sign", properties({{"text", bytes}}));
        EXPECT_EQ(enemy_of("map.tmx", declaration + objects(sign)), "sign text=\"" + text + "\"");
        scratch.write("sign.tx", declaration + "<template>" + sign + "</template>");
        EXPECT_EQ(enemy("<object template='sign.tx'/>"), "sign text=\"" + text + "\"");
    }
}

} // namespace
} // namespace ledgehop::test
