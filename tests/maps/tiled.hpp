// What the tests of Tiled maps share.
#pragma once

#include "support/maps.hpp"

namespace ledgehop::test {

/// Tiles 1 to 4 are solid, platform, coin and a walker; tile 5 has no class.
inline const std::string own_tileset = R"(<tileset firstgid="1" tilewidth="16" tileheight="16">
  <tile id="0" type="solid"/><tile id="1" class="Platform"/><tile id="2" type="coin"/>
  <tile id="3" type="walker"><properties><property name="speed" value="10"/></properties></tile></tileset>)";

class Tiled : public MapTest {
protected:
    /// 3 x 2 tiles of 16 px.
    static std::string tmx(const std::string& content, const std::string& more = "") {
        return R"(<map width="3" height="2" tilewidth="16" tileheight="16" )" + more + ">" +
               own_tileset + content + "</map>";
    }

    static std::string layer(const std::string& csv, const std::string& more = "") {
        return R"(<layer width="3" height="2" )" + more + R"(><data encoding="csv">)" + csv +
               "</data></layer>";
    }

    /// Above a floor of one tile, at the bottom right.
    static std::string objects(const std::string& content, const std::string& more = "") {
        return tmx(layer("0,0,0,0,0,1") + "<objectgroup " + more + ">" + content +
                   "</objectgroup>");
    }

    static std::string
    json(const std::string& layers,
         const std::string& tileset =
             R"("tiles":[{"id":0,"type":"solid"},{"id":1,"class":"platform"}])") {
        return R"({"width":3,"height":2,"tilewidth":16,"tileheight":16,"tilesets":[{"firstgid":1,)" +
               tileset + R"(}],"layers":[)" + layers + "]}";
    }

    [[nodiscard]] std::string cells(const std::string& text) const {
        return cells_of(text.starts_with('<') ? "map.tmx" : "map.tmj", text);
    }
};

} // namespace ledgehop::test
