// WAV files. SFML 2 reads only whole-number PCM, and loses its place after a chunk of odd length.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ledgehop::desktop {

/// The parts of a WAV file that matter. The views are into the file's bytes.
struct WavFile {
    std::string_view format; ///< The "fmt " chunk.
    std::string_view fact;   ///< The "fact" chunk, if there is one.
    std::string_view data;
    std::uint32_t claimed_data_size = 0; ///< More than the data's, in a file that was cut short.

    /// The format tag, such as 1 for PCM; for an extensible file, that of its subformat.
    [[nodiscard]] unsigned encoding() const;
    [[nodiscard]] unsigned bits_per_sample() const;
    /// Which speakers the channels are for. Zero if the file does not say.
    [[nodiscard]] std::uint32_t channel_mask() const;

    /// The same sound as a PCM file with no other chunks. Nothing if its encoding is not known.
    [[nodiscard]] std::optional<std::string> as_plain_pcm() const;
};

/// Nothing if the bytes are no WAV file.
[[nodiscard]] std::optional<WavFile> parse_wav(std::string_view bytes);

} // namespace ledgehop::desktop
