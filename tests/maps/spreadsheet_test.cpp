#include "support/maps.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::HasSubstr;

class Spreadsheet : public MapTest {
protected:
    [[nodiscard]] std::string csv(std::string_view bytes) const {
        return cells_of("map.csv", bytes);
    }

    const std::string clean = "0,0,coin\nplayer,2,walker speed=90 facing=right\n1,1,1\n";
};

TEST_F(Spreadsheet, EverySeparatorQuotingAndNumberFormGivesTheCleanStage) {
    for (const char* text :
         {";;coin\nplayer;2;walker speed=90 facing=right\n1;1;1",
          "\t\tcoin\nplayer\t2\twalker speed=90 facing=right\n1\t1\t1\n",
          "\"0\",\"\",\"coin\"\n\"player\", \"2\" ,\"walker\nspeed=90 facing=right\"\n1,1,\"1\"",
          "sep=|\n||coin\nplayer|2|walker speed=90 facing=right\n1|1|1\n",
          "\"sep=;\"\n;;coin\nplayer;2;walker speed=90 facing=right\n1;1;1\n",
          "0.0,0.00,coin\nplayer,2.0,walker speed=90.0 facing=right\n1.0,\"1,0\",+1\n",
          "0,0;0,0;coin\nplayer;2,0;walker speed=90 facing=right\n1,0;1,0;1,00\n",
          "０,0,ＣＯＩＮ\n\u00A0Player\u3000,２, WALKER  facing = Right speed=９０\nsolid,１,1\n"})
        EXPECT_EQ(csv(text), clean) << text;
}

TEST_F(Spreadsheet, EveryEncodingAndLineEndGivesTheCleanStage) {
    for (
        const std::string& bytes :
        {"\xEF\xBB\xBF" + clean, "\xFF\xFE" + as_utf16(clean, false),
         "\xFE\xFF" + as_utf16(clean, true), as_utf16(clean, false),
         "0,0,coin\r\nplayer,2,walker speed=90 facing=right\r1,1,1\r\r\n"s,
         "\x83\x58\x83\x65\x81\x5B\x83\x57\n0,0,coin\n\x81\x40player,\x82\x51,walker speed=90 facing=right\n1,1,1\n"s,
         "H\xF6hle,,\n0,0,coin\xA0\nplayer,2,walker speed=90 facing=right\n1,1,1\n"s})
        EXPECT_EQ(csv(bytes), clean) << bytes;
    EXPECT_THAT(messages("map.csv", "\x83\x58\x83\x65\x81\x5B\x83\x57\n1,1\n"),
                HasSubstr("ステージ"));
    EXPECT_THAT(messages("map.csv", "H\xF6hle\n1,1\n"), HasSubstr("Höhle"));
}

TEST_F(Spreadsheet, PadsShortRowsSkipsBlankLinesAndDropsOnlyTheEmptyRowsAtTheBottom) {
    EXPECT_EQ(csv(",,\n1\n\n,,\n0,0,1\n0,0,0\n,,\n\n,,,,,\n"),
              "0,0,0\n1,0,0\n0,0,0\n0,0,1\n0,0,0\n");
}

TEST_F(Spreadsheet, TakesLinesOfFreeTextAboveTheGridAsTheTitleAndSaysSo) {
    const std::string titled =
        "Spring meadow, part 2;;\n;by me;\n;;coin\nplayer;2;walker speed=90 facing=right\n1;1;1\n";
    EXPECT_EQ(csv(titled), clean);
    EXPECT_THAT(messages("map.csv", titled),
                AllOf(HasSubstr("A1: took 'Spring meadow, part 2' as a title"),
                      HasSubstr("B2: took 'by me'")));
}

TEST_F(Spreadsheet, AnEmptyRowUnderTheTitleIsAirAndIsPointedOut) {
    EXPECT_EQ(csv("My stage,\n,\n1,1\n"), "0,0\n1,1\n");
    EXPECT_THAT(messages("map.csv", "My stage,\n,\n1,1\n"),
                HasSubstr("A2: the empty row under the title"));
}

TEST_F(Spreadsheet, ReadsNumbersAsNumpySavesThem) {
    EXPECT_EQ(csv("0.000000000000000000e+00,1.000000000000000000e+00,2E0\n"), "0,1,2\n");
}

TEST_F(Spreadsheet, DoesNotTakeALoneTileOrAMistypedOneForATitle) {
    EXPECT_EQ(csv(",coin\n1,1\n"), "0,coin\n1,1\n");
    EXPECT_THAT(csv(",walkr\n1,1\n"), HasSubstr("B1: 'walkr' is not a map word"));
    EXPECT_THAT(csv("walker speed=1e9,\n1,1\n"), HasSubstr("A1: walker's speed must be"));
    EXPECT_EQ(read("map.csv", ",dragon\n1,1\n").problems.list().at(0).severity,
              base::Severity::warning);
}

TEST_F(Spreadsheet, NamesEveryBadCellAsTheSpreadsheetDoes) {
    EXPECT_THAT(
        csv("My stage\n\n1,sollid,walker sped=1\ncoin x=1,walker speed=1 speed=2,slope "
            "facing=up\n" +
            std::string(27, ',') + "0.5\n"),
        AllOf(HasSubstr("B3: 'sollid' is not a map word"), HasSubstr("did you mean 'solid'"),
              HasSubstr("C3: walker has no parameter 'sped' (did you mean 'speed'?)"),
              HasSubstr("A4: 'coin' takes no parameters"), HasSubstr("B4: 'speed' is given twice"),
              HasSubstr("C4: facing must be left or right"), HasSubstr("AB5: '0.5'")));
    EXPECT_THAT(csv("1,1\n1,\"1\n1,1\n"), HasSubstr("B2: a quote is opened and never closed"));
    EXPECT_THAT(csv(""), HasSubstr("is empty"));
    EXPECT_THAT(csv("1,1\0\0\0,1,1,1,1,1,1,1,1"s), HasSubstr("is not text"));
}

TEST_F(Spreadsheet, RefusesTiledsCsvExportUnlessALegendExplainsItsNumbers) {
    EXPECT_EQ(csv("-1,player\nsolid,solid\n"), "0,player\n1,1\n");
    EXPECT_THAT(csv("-1,-1\n0,1\n"), HasSubstr("-1 is empty and 0 is a real tile"));
    scratch.write("map.legend.toml", "solid = ['0']\n");
    EXPECT_THAT(csv("-1,-1\n0,1\n"), HasSubstr("1: 1 cell, first at B2"));
    scratch.write("map.legend.toml", "solid = ['0']\n'walker speed=40' = [1]\n");
    EXPECT_EQ(csv("-1,-1\n0,1.0\n"), "0,0\n1,walker speed=40\n");
}

TEST_F(Spreadsheet, ListsAnotherGamesNumbersAndPrintsALegendThatWorks) {
    const std::string error = csv("0,7,7\n1,12,7\n");
    EXPECT_THAT(error, AllOf(HasSubstr("7: 3 cells, first at B1"),
                             HasSubstr("12: 1 cell, first at B2"), HasSubstr("map.legend.toml")));
    scratch.write("map.legend.toml", error.substr(error.find("  air = ")));
    EXPECT_EQ(csv("0,7,7\n1,12,7\n"), "0,0,0\n1,0,0\n");
}

TEST_F(Spreadsheet, AWorkbookIsToldToBeSavedAsCsv) {
    EXPECT_THAT(cells_of("map.xlsx", "x"), HasSubstr("save it as CSV"));
    EXPECT_THAT(cells_of("map.ODS", "x"), HasSubstr("save it as CSV"));
    EXPECT_THAT(csv("PK\x03\x04...xl/workbook.xml"), HasSubstr("save it as CSV"));
}

TEST_F(Spreadsheet, KeepsTheLimitsOnColumnsRowsCellsAndEnemies) {
    const auto rows_of = [](const std::string& row, int count) {
        return repeated(row + "\n", count);
    };
    EXPECT_EQ(read("map.csv", std::string(65'535, ',') + "1").stage.columns(), 65'536);
    EXPECT_THAT(csv(std::string(65'536, ',') + "1"), HasSubstr("65,536 columns"));
    EXPECT_EQ(read("map.csv", rows_of("1", 4096) + rows_of(",", 5000)).stage.rows(), 4096);
    EXPECT_THAT(csv(rows_of("1", 4097)), HasSubstr("4,096 rows"));
    EXPECT_THAT(csv(std::string(60'000, ',') + "1\n" + rows_of("1", 300)), HasSubstr("16 million"));
    EXPECT_THAT(cells_of("map.txt", std::string(65'537, '#')), HasSubstr("65,536 columns"));
    EXPECT_THAT(
        cells_of("map.txt", rows_of(std::string(1000, 'w'), 101)),
        HasSubstr("line 101, column 1: the map has more than the limit of 100,000 enemies"));
}

} // namespace
} // namespace ledgehop::test
