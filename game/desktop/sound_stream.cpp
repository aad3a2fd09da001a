#include "desktop/sound_stream.hpp"

#include "desktop/downmix.hpp"
#include "desktop/wav_file.hpp"

#include <SDL_audio.h>
#include <SFML/Audio/InputSoundFile.hpp>
#include <SFML/System/Err.hpp>

#include <array>
#include <optional>
#include <vector>

namespace ledgehop::desktop {
namespace {

// In Hz. A block at a lower rate would take too long to stretch.
constexpr unsigned lowest_rate = 1'000;
constexpr unsigned highest_rate = 384'000;
constexpr unsigned most_channels = 8;
constexpr std::size_t frames_in_block = 1024;

} // namespace

struct SoundStream::Decoder {
    std::shared_ptr<const std::string> bytes;
    sf::InputSoundFile file;
    std::vector<StereoGain> gains; ///< One for each channel.
    std::unique_ptr<SDL_AudioStream, void (*)(SDL_AudioStream*)> converter{nullptr,
                                                                           SDL_FreeAudioStream};
    std::vector<float> converted;
    bool has_ended = false;

    /// Returns whether the file had any more.
    bool convert_a_block() {
        std::array<std::int16_t, frames_in_block * most_channels> block{};
        const std::uint64_t frames =
            file.read(block.data(), frames_in_block * gains.size()) / gains.size();
        std::array<float, frames_in_block * mix_channels> stereo{};
        const std::int16_t* next = block.data();
        for (std::size_t frame = 0; frame < frames; ++frame)
            for (const StereoGain gain : gains) {
                const float sample = static_cast<float>(*next++) / 32'768;
                stereo[mix_channels * frame] += gain.left * sample;
                stereo[mix_channels * frame + 1] += gain.right * sample;
            }
        SDL_AudioStreamPut(converter.get(), stereo.data(),
                           static_cast<int>(frames * mix_channels * sizeof(float)));
        return frames > 0;
    }

    /// SDL holds back the end of what it resamples, even when it is told to flush.
    void push_out_the_end() {
        const std::vector<float> silence((frames_in_block + file.getSampleRate() / 50) *
                                         mix_channels);
        SDL_AudioStreamPut(converter.get(), silence.data(),
                           static_cast<int>(std::span{silence}.size_bytes()));
        SDL_AudioStreamFlush(converter.get());
    }

    void go_to_start() { file.seek(decltype(file.getSampleCount()){0}); }
};

SoundStream::SoundStream(std::unique_ptr<Decoder> decoder) : decoder_{std::move(decoder)} {}
SoundStream::~SoundStream() = default;

std::unique_ptr<SoundStream> SoundStream::open(const std::shared_ptr<const std::string>& bytes) {
    sf::err().rdbuf(nullptr); // Whatever fails is reported in our own words.
    auto decoder = std::make_unique<Decoder>();
    decoder->bytes = bytes;
    if (const std::optional<WavFile> wav = parse_wav(*bytes)) {
        std::optional<std::string> plain = wav->as_plain_pcm();
        if (!plain)
            return nullptr;
        decoder->bytes = std::make_shared<const std::string>(std::move(*plain));
    }
    sf::InputSoundFile& file = decoder->file;
    if (!file.openFromMemory(decoder->bytes->data(), decoder->bytes->size()) ||
        file.getSampleRate() < lowest_rate || file.getSampleRate() > highest_rate ||
        file.getChannelCount() == 0 || file.getChannelCount() > most_channels)
        return nullptr;
    decoder->gains = downmix_gains(*bytes, file.getChannelCount());
    decoder->converter.reset(SDL_NewAudioStream(AUDIO_F32SYS, mix_channels,
                                                static_cast<int>(file.getSampleRate()),
                                                AUDIO_F32SYS, mix_channels, mix_rate));
    return std::unique_ptr<SoundStream>{decoder->converter ? new SoundStream{std::move(decoder)}
                                                           : nullptr};
}

std::uint64_t SoundStream::sample_count() const {
    return decoder_->file.getSampleCount();
}

void SoundStream::rewind() {
    decoder_->go_to_start();
    decoder_->has_ended = false;
    SDL_AudioStreamClear(decoder_->converter.get());
}

void SoundStream::add_to(std::span<float> mix, float volume, bool loops) {
    Decoder& decoder = *decoder_;
    const auto wanted = static_cast<int>(mix.size_bytes());
    while (!decoder.has_ended && SDL_AudioStreamAvailable(decoder.converter.get()) < wanted) {
        if (decoder.convert_a_block())
            continue;
        if (loops)
            decoder.go_to_start();
        decoder.has_ended = !loops || !decoder.convert_a_block();
        if (decoder.has_ended)
            decoder.push_out_the_end();
    }
    decoder.converted.assign(mix.size(), 0);
    SDL_AudioStreamGet(decoder.converter.get(), decoder.converted.data(), wanted);
    for (std::size_t index = 0; index < mix.size(); ++index)
        mix[index] += volume * decoder.converted[index];
}

} // namespace ledgehop::desktop
