// What the game sends to the speaker, caught in a file.
#pragma once

#include "support/process.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace ledgehop::test {

/// Variables under which the game writes its sound to "mix" in its working folder.
inline const Words into_a_mix{"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=mix"};

/// Waits until a second and a half more of sound has been written.
[[nodiscard]] inline bool mix_goes_on(const Scratch& home) {
    const std::uintmax_t size = fs::file_size(home / "mix");
    return eventually([&] { return fs::file_size(home / "mix") > size + 500'000; });
}

/// The loudest sample, where 1 is full scale.
[[nodiscard]] inline float peak_of_mix(const Scratch& home) {
    const std::string mix = home.read("mix");
    float peak = 0;
    for (std::size_t at = 0; at + sizeof(float) <= mix.size(); at += sizeof(float)) {
        float sample = 0;
        std::memcpy(&sample, &mix[at], sizeof sample);
        peak = std::max(peak, std::abs(sample));
    }
    return peak;
}

} // namespace ledgehop::test
