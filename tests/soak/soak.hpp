// Long runs, after which the process must hold no more than it did after a short one.
#pragma once

#include "support/process.hpp"

#include <gmock/gmock.h>

#include <malloc.h>
#include <unistd.h>

namespace ledgehop::test {

// Under sanitizers a tick is some thirty times slower, and they find leaks by themselves.
#ifdef __SANITIZE_ADDRESS__
inline constexpr bool soaks_briefly = true;
#else
inline constexpr bool soaks_briefly = false;
#endif

class Soak : public testing::Test {
protected:
    Soak() { setenv("TMPDIR", temporary_.path().c_str(), 1); }
    ~Soak() override { unsetenv("TMPDIR"); }

    /// Each round gets another seed, and --gtest_random_seed gives other ones still.
    void expect_no_growth(int rounds, const std::function<void(std::uint32_t seed)>& round) const {
        auto seed = static_cast<std::uint32_t>(GTEST_FLAG_GET(random_seed) * rounds);
        round(seed);
        const Holdings first = holdings();
        for (int count = 1; count < rounds; ++count)
            round(++seed);
        const Holdings last = holdings();
        EXPECT_LE(last.heap, first.heap + 64 * 1024);
        EXPECT_EQ(last.open_files, first.open_files);
        EXPECT_EQ(last.temporary_files, first.temporary_files);
        EXPECT_THAT(children_of(getpid()), testing::IsEmpty());
    }

private:
    struct Holdings {
        std::size_t heap = 0;
        std::ptrdiff_t open_files = 0;
        std::ptrdiff_t temporary_files = 0;
    };

    [[nodiscard]] Holdings holdings() const {
        const auto entries_in = [](const fs::path& folder) {
            return std::distance(fs::directory_iterator{folder}, {});
        };
        const struct mallinfo2 heap = mallinfo2();
        return {heap.uordblks + heap.hblkhd, entries_in("/proc/self/fd"),
                entries_in(temporary_.path())};
    }

    Scratch temporary_;
};

} // namespace ledgehop::test
