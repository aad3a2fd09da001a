// What the tests of the campaign and of saves share.
#pragma once

#include "saves/recording.hpp"
#include "support/driver.hpp"

namespace ledgehop::test {

/// The key of the first stage that `launch_pack` makes.
inline saves::StageKey first_stage() {
    const level::StageMap map = maps::parse_map("P.o....G\n########\n", "a.txt", {}, {}).stage;
    return {"test", "a.txt", saves::fingerprint_of(map)};
}

inline saves::Profile profile_in(const Scratch& home) {
    return {home / "config", home / "data"};
}

/// From the title, or from stage select, into the selected stage and on to its results.
inline void clear_selected_stage(Driver& driver, int dawdle = 0) {
    driver.frames(1);
    driver.tap({Key::enter});
    driver.frames(dawdle);
    driver.hold(Key::right, 200);
    driver.frames(100); // The tally counts up.
    ASSERT_EQ(driver.screen(), "stage clear");
}

} // namespace ledgehop::test
