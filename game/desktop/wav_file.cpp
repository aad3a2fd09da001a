#include "desktop/wav_file.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <memory>

namespace ledgehop::desktop {
namespace {

constexpr unsigned pcm_tag = 1;
constexpr unsigned extensible_tag = 0xFFFE;
constexpr std::size_t plain_format_size = 16;
constexpr std::size_t extensible_format_size = 40;

/// Little-endian. Bytes past the end count as zero.
std::uint32_t number_at(std::string_view bytes, std::size_t offset, std::size_t size) {
    std::uint32_t number = 0;
    for (std::size_t index = 0; index < size && offset + index < bytes.size(); ++index)
        number |= std::uint32_t{static_cast<unsigned char>(bytes[offset + index])} << (8 * index);
    return number;
}

std::string number_bytes(std::size_t number, std::size_t size) {
    std::string bytes;
    for (std::size_t index = 0; index < size; ++index)
        bytes += static_cast<char>(number >> (8 * index));
    return bytes;
}

std::string chunk(std::string_view id, std::string_view content) {
    return std::string{id}
        .append(number_bytes(content.size(), 4))
        .append(content)
        .append(content.size() % 2, '\0');
}

bool is_extensible(std::string_view format) {
    return number_at(format, 0, 2) == extensible_tag && format.size() >= extensible_format_size;
}

/// Makes a PCM file with the channels and the rate of `format`.
std::string pcm_file(std::string_view format, unsigned bits, std::string_view data,
                     std::size_t claimed_size) {
    const std::size_t frame_size = number_at(format, 2, 2) * bits / 8;
    const std::string plain = number_bytes(pcm_tag, 2) + std::string{format.substr(2, 6)} +
                              number_bytes(number_at(format, 4, 4) * frame_size, 4) +
                              number_bytes(frame_size, 2) + number_bytes(bits, 2);
    std::string file = "RIFF" + number_bytes(36 + data.size(), 4) + "WAVE" + chunk("fmt ", plain) +
                       "data" + number_bytes(claimed_size, 4);
    file += data;
    return file;
}

std::string floats_as_16_bits(std::string_view floats) {
    std::string samples;
    samples.reserve(floats.size() / 2);
    for (; floats.size() >= sizeof(float); floats.remove_prefix(sizeof(float))) {
        float sample = 0;
        std::memcpy(&sample, floats.data(), sizeof sample);
        const auto whole = static_cast<std::int16_t>(
            std::isnan(sample) ? 0 : std::clamp(sample, -1.0F, 1.0F) * INT16_MAX);
        samples += number_bytes(static_cast<std::uint16_t>(whole), 2);
    }
    return samples;
}

/// SDL decodes 32-bit floats, Microsoft's and IMA's ADPCM, A-law and mu-law. SDL is given only the
/// data that is present, since it allocates as much as a chunk claims.
std::optional<std::string> decode_to_16_bits(const WavFile& wav) {
    const std::string file = chunk("RIFF", "WAVE" + chunk("fmt ", wav.format) +
                                               (wav.fact.empty() ? "" : chunk("fact", wav.fact)) +
                                               chunk("data", wav.data));
    SDL_AudioSpec spec{};
    Uint8* buffer = nullptr;
    Uint32 size = 0;
    if (SDL_LoadWAV_RW(SDL_RWFromConstMem(file.data(), static_cast<int>(file.size())), 1, &spec,
                       &buffer, &size) == nullptr)
        return std::nullopt;
    const std::unique_ptr<Uint8, void (*)(Uint8*)> owner{buffer, SDL_FreeWAV};
    const std::string_view samples{reinterpret_cast<const char*>(buffer), size};
    if (spec.format == AUDIO_F32LSB)
        return floats_as_16_bits(samples);
    return spec.format == AUDIO_S16LSB ? std::optional{std::string{samples}} : std::nullopt;
}

} // namespace

unsigned WavFile::encoding() const {
    return number_at(format, is_extensible(format) ? 24 : 0, 2);
}

unsigned WavFile::bits_per_sample() const {
    return number_at(format, 14, 2);
}

std::uint32_t WavFile::channel_mask() const {
    return is_extensible(format) ? number_at(format, 20, 4) : 0;
}

std::optional<std::string> WavFile::as_plain_pcm() const {
    if (encoding() == pcm_tag)
        return pcm_file(format, bits_per_sample(), data, claimed_data_size);
    const std::optional<std::string> samples = decode_to_16_bits(*this);
    return samples ? std::optional{pcm_file(format, 16, *samples, samples->size())} : std::nullopt;
}

std::optional<WavFile> parse_wav(std::string_view bytes) {
    if (bytes.size() < 12 || !bytes.starts_with("RIFF") || bytes.substr(8, 4) != "WAVE")
        return std::nullopt;
    WavFile wav;
    bool has_data = false;
    for (bytes.remove_prefix(12); bytes.size() >= 8;) {
        const std::uint32_t size = number_at(bytes, 4, 4);
        const std::string_view content = bytes.substr(8, size);
        if (bytes.starts_with("fmt ") && wav.format.empty()) {
            wav.format = content;
        } else if (bytes.starts_with("fact")) {
            wav.fact = content;
        } else if (bytes.starts_with("data") && !has_data) {
            has_data = true;
            wav.data = content;
            wav.claimed_data_size = size;
        }
        // A chunk of odd length is followed by a byte of padding, which some writers leave out.
        bytes.remove_prefix(8 + content.size());
        if (size % 2 == 1 && bytes.starts_with('\0'))
            bytes.remove_prefix(1);
    }
    return has_data && wav.format.size() >= plain_format_size ? std::optional{wav} : std::nullopt;
}

} // namespace ledgehop::desktop
