#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>

namespace ledgehop::desktop {

// The mix's format: floats, with left and right interleaved.
inline constexpr int mix_rate = 44'100;
inline constexpr int mix_channels = 2;

/// An Ogg Vorbis, WAV or FLAC file, which is decoded as it is heard.
class SoundStream {
public:
    /// Null if the bytes are no such file.
    [[nodiscard]] static std::unique_ptr<SoundStream>
    open(const std::shared_ptr<const std::string>& bytes);
    SoundStream(const SoundStream&) = delete;
    SoundStream& operator=(const SoundStream&) = delete;
    ~SoundStream();

    /// The number of samples in all channels, as the file's header claims.
    [[nodiscard]] std::uint64_t sample_count() const;

    void rewind();
    /// Adds the stream's next samples, if any are left, to `mix`. A loop has no seam.
    void add_to(std::span<float> mix, float volume, bool loops);

private:
    struct Decoder;
    explicit SoundStream(std::unique_ptr<Decoder> decoder);

    std::unique_ptr<Decoder> decoder_;
};

} // namespace ledgehop::desktop
