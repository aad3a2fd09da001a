#include "packs/printf_text.hpp"

#include <gtest/gtest.h>

namespace ledgehop::test {
namespace {

TEST(PrintfText, TheValuesMoveIntoTheTranslatedFormat) {
    EXPECT_EQ(packs::with_format("Lap 2 of 10", "Lap %d of %d", "%2$d 周中 %1$d 周目"),
              "10 周中 2 周目");
    EXPECT_EQ(packs::with_format("1:05.50 left", "%d:%05.2f left", "のこり %d:%05.2f"),
              "のこり 1:05.50");
    EXPECT_EQ(packs::with_format("50% of Bob", "%d%% of %s", "%2$s の %1$d%%"), "Bob の 50%");
}

TEST(PrintfText, AStrangersFormatIsOnlyText) {
    EXPECT_EQ(packs::with_format("Lap 2", "Lap %d", "%n %s %9$s %0$d 100%"), "%n 2   100%");
    EXPECT_EQ(packs::with_format("Something else", "Lap %d", "%d"), "Something else");
}

} // namespace
} // namespace ledgehop::test
