#pragma once

#include "view/sound_stream.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <string>

namespace ledgehop::view {

/// The sound device, which plays one tune and several effects from a thread of its own.
class Speaker {
public:
    Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    /// False if there was none to open, or if it has been lost since.
    [[nodiscard]] bool has_device() const;
    /// Opens the default device afresh, if there is one. The tune plays on.
    void reopen();

    /// Both from 0 to 1.
    void set_volumes(float music, float effects);
    /// Null is silence.
    void loop(std::unique_ptr<SoundStream> music);
    /// In place of the effect that was given longest ago.
    void play(std::string key, std::unique_ptr<SoundStream> effect);
    /// Starts an effect again, if it is one of the last few. So it does not pile up on itself,
    /// which would clip.
    [[nodiscard]] bool replay(const std::string& key);

private:
    struct Voice {
        std::string key;
        std::unique_ptr<SoundStream> stream;
    };

    void open();
    void close();
    void fill(std::span<float> mix);

    std::uint32_t device_ = 0;
    std::mutex mutex_; ///< For all that follows.
    std::unique_ptr<SoundStream> music_;
    std::array<Voice, 24> voices_;
    std::size_t next_voice_ = 0;
    float music_volume_ = 1;
    float effects_volume_ = 1;
};

} // namespace ledgehop::view
