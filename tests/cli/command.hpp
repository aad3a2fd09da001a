#pragma once

#include "support/log_records.hpp"
#include "support/process.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {

/// Runs the real program in a folder that has a small map.
class Command : public testing::Test {
protected:
    Command() { home.write("map.txt", "P.o...w...G\n###########\n"); }

    Ended game(const Words& arguments) const { return run_game(home, arguments); }

    LogRecord summary(const Words& arguments) const {
        const Ended ended = game(arguments);
        EXPECT_EQ(ended.status, 0) << ended.err;
        return parse_log(ended.out).at(0);
    }

    void expect_failure(const Words& arguments, const std::string& message, int status = 1) const {
        const Ended ended = game(arguments);
        EXPECT_EQ(ended.status, status) << message;
        EXPECT_THAT(ended.err, testing::HasSubstr(message));
    }

    Scratch home;
};

} // namespace ledgehop::test
