#include "cli/command.hpp"

namespace ledgehop::test {
namespace {

TEST_F(Command, EachOfSpdlogsNamesIsALogLevel) {
    for (const char* level : {"trace", "debug", "info", "warn", "warning", "err", "error"})
        expect_failure({"sim", "missing.txt", "--log-level", level}, "missing.txt");
    for (const char* level : {"critical", "off"})
        EXPECT_EQ(game({"sim", "map.txt", "--log-level", level}).status, 0);
}

} // namespace
} // namespace ledgehop::test
