// What the tests of the campaign and of saves share.
#pragma once

#include "support/driver.hpp"

namespace ledgehop::test {

inline const formats::StageKey first_stage{"test", "a.txt"};

inline app::Profile profile_in(const Scratch& home) {
    return {home / "config", home / "data"};
}

/// From the title, or from stage select, into the selected stage and on to its results.
inline void clear_selected_stage(Driver& driver, int dawdle = 0) {
    driver.frames(1);
    driver.tap({Key::Enter});
    driver.frames(dawdle);
    driver.hold(Key::Right, 200);
    ASSERT_EQ(driver.screen(), "stage clear");
}

} // namespace ledgehop::test
