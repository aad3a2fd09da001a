// How the channels of a sound file are shared between two speakers.
#pragma once

#include <string_view>
#include <vector>

namespace ledgehop::desktop {

struct StereoGain {
    float left = 0;
    float right = 0;
};

/// The gains for each channel of an Ogg Vorbis, WAV or FLAC file, in the file's order. The mix
/// cannot clip. `channels` is from 1 to 8.
[[nodiscard]] std::vector<StereoGain> downmix_gains(std::string_view file, unsigned channels);

} // namespace ledgehop::desktop
