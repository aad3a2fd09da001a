#include "desktop/downmix.hpp"

#include "desktop/wav_file.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <numbers>
#include <string>

namespace ledgehop::desktop {
namespace {

// A layout has a letter for each channel: L and R are the front pair, C is any speaker in the
// middle, l and r are any other on that side, and B is the bass channel. By number of channels:
constexpr std::array<std::string_view, 8> vorbis_layouts{"C",     "LR",     "LCR",     "LRlr",
                                                         "LCRlr", "LCRlrB", "LCRlrCB", "LCRlrlrB"};
constexpr std::array<std::string_view, 8> wav_and_flac_layouts{
    "C", "LR", "LRC", "LRlr", "LRClr", "LRCBlr", "LRCBClr", "LRCBlrlr"};
/// By the bits of a channel mask, from the lowest.
constexpr std::string_view mask_speakers = "LRCBlrlrClrClCrlCr";

/// FLAC keeps an unusual layout in a comment, among the metadata at its start.
std::uint32_t flac_channel_mask(std::string_view file) {
    constexpr std::string_view field = "WAVEFORMATEXTENSIBLE_CHANNEL_MASK=0x";
    const std::size_t start = file.substr(0, std::size_t{1} << 20U).find(field);
    std::uint32_t mask = 0;
    if (start != std::string_view::npos)
        std::from_chars(file.data() + start + field.size(), file.data() + file.size(), mask, 16);
    return mask;
}

std::string layout_of(std::string_view file, unsigned channels) {
    if (file.starts_with("OggS") || channels <= 2)
        return std::string{vorbis_layouts.at(channels - 1)};
    const std::optional<WavFile> wav = parse_wav(file);
    const std::uint32_t mask = wav ? wav->channel_mask() : flac_channel_mask(file);
    if (mask == 0)
        return std::string{wav_and_flac_layouts.at(channels - 1)};
    std::string layout;
    for (std::size_t bit = 0; bit < mask_speakers.size(); ++bit)
        if ((mask >> bit & 1U) != 0)
            layout += mask_speakers[bit];
    layout.resize(channels, 'C');
    return layout;
}

StereoGain gain_of(char speaker) {
    constexpr float half_power = 1 / std::numbers::sqrt2_v<float>;
    switch (speaker) {
    case 'L':
        return {1, 0};
    case 'R':
        return {0, 1};
    case 'l':
        return {half_power, 0};
    case 'r':
        return {0, half_power};
    case 'B':
        return {0.5F, 0.5F};
    default:
        return {half_power, half_power};
    }
}

} // namespace

std::vector<StereoGain> downmix_gains(std::string_view file, unsigned channels) {
    std::vector<StereoGain> gains;
    StereoGain total;
    for (const char speaker : layout_of(file, channels)) {
        const StereoGain gain = gains.emplace_back(gain_of(speaker));
        total = {total.left + gain.left, total.right + gain.right};
    }
    const float loudest = std::max({total.left, total.right, 1.0F});
    for (StereoGain& gain : gains)
        gain = {gain.left / loudest, gain.right / loudest};
    return gains;
}

} // namespace ledgehop::desktop
