#include "base/wording.hpp"

#include <gtest/gtest.h>

namespace ledgehop::test {
namespace {

TEST(Wording, ASwapOfNeighbouringLettersIsOneEditOrTwoAsAsked) {
    EXPECT_EQ(base::edits_between("cion", "coin", base::Swap::one_edit), 1U);
    EXPECT_EQ(base::edits_between("cion", "coin", base::Swap::two_edits), 2U);
    EXPECT_EQ(base::edits_between("kitten", "sitting", base::Swap::one_edit), 3U);
    EXPECT_EQ(base::edits_between("", "ice", base::Swap::one_edit), 3U);
    EXPECT_EQ(base::edits_between("ice", "", base::Swap::one_edit), 3U);
}

TEST(Wording, AWordWithTwoLettersSwappedIsSuggested) {
    EXPECT_EQ(base::suggest_if_close("smi", {"solve", "sim"}).english(), " (did you mean 'sim'?)");
    EXPECT_EQ(base::suggest_if_close("paly", {"pack", "play"}).english(),
              " (did you mean 'play'?)");
    EXPECT_TRUE(base::suggest_if_close("xyz", {"solve", "sim"}).empty());
}

} // namespace
} // namespace ledgehop::test
