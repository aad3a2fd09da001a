#pragma once

#include "desktop/sound_stream.hpp"

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <string>

namespace ledgehop::desktop {

/// The ambience follows the volume of the effects.
enum class Loop : std::uint8_t { music, ambience };

/// The sound device, which plays two loops and several effects from a thread of its own.
class Speaker {
public:
    Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    /// False if no device could be opened, or if the device has been lost since.
    [[nodiscard]] bool has_device() const;
    /// Opens the default device afresh, if there is one. The tune plays on.
    void reopen();

    /// Both from 0 to 1.
    void set_volumes(float music, float effects);
    /// Null is silence.
    void loop(Loop which, std::unique_ptr<SoundStream> sound);
    /// Plays an effect in place of the oldest effect.
    void play(std::string key, std::unique_ptr<SoundStream> effect);
    /// Restarts an effect, if it is among the last few. An effect piled on itself would clip.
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
    std::atomic<bool> is_lost_ = false;
    std::mutex mutex_; ///< Guards all the members below.
    std::unique_ptr<SoundStream> music_;
    std::unique_ptr<SoundStream> ambience_;
    std::array<Voice, 24> voices_;
    std::size_t next_voice_ = 0;
    float music_volume_ = 1;
    float effects_volume_ = 1;
};

} // namespace ledgehop::desktop
