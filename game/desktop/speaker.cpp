#include "desktop/speaker.hpp"

#include "os/console.hpp"

#include <SDL.h>

#include <algorithm>
#include <utility>

namespace ledgehop::desktop {
namespace {

/// Only an event tells of an unplugged device or a stopped sound server: on top of SDL 3, such a
/// device's status stays "playing". The pads' code empties the queue, so the event is watched for.
int note_lost_device(void* is_lost, SDL_Event* event) {
    if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.iscapture == 0)
        *static_cast<std::atomic<bool>*>(is_lost) = true;
    return 0;
}

} // namespace

Speaker::Speaker() {
    open();
}

Speaker::~Speaker() {
    close();
}

bool Speaker::has_device() const {
    if (device_ == 0)
        return false;
    SDL_PumpEvents();
    return !is_lost_;
}

void Speaker::reopen() {
    close();
    voices_ = {}; // Effects from before the silence would be heard late.
    open();
}

void Speaker::open() {
    // Without a device, ALSA prints a screenful of errors. The game prints one line instead.
    const os::QuietStandardError quiet;
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_APP_NAME, "Ledgehop");
    SDL_AudioSpec wanted{};
    wanted.freq = mix_rate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = mix_channels;
    wanted.samples = 1024; // 23 ms
    wanted.userdata = this;
    wanted.callback = [](void* self, Uint8* bytes, int size) {
        static_cast<Speaker*>(self)->fill(
            {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)});
    };
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return;
    is_lost_ = false;
    SDL_AddEventWatch(note_lost_device, &is_lost_);
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    SDL_PauseAudioDevice(device_, 0);
}

void Speaker::close() {
    SDL_CloseAudioDevice(std::exchange(device_, 0));
    // SDL chooses its driver as the subsystem starts, and a different one may work next time.
    if (SDL_WasInit(SDL_INIT_AUDIO) != 0) {
        SDL_DelEventWatch(note_lost_device, &is_lost_);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

void Speaker::set_volumes(float music, float effects) {
    const std::scoped_lock lock{mutex_};
    music_volume_ = music;
    effects_volume_ = effects;
}

void Speaker::loop(Loop which, std::unique_ptr<SoundStream> sound) {
    const std::scoped_lock lock{mutex_};
    (which == Loop::music ? music_ : ambience_) = std::move(sound);
}

void Speaker::play(std::string key, std::unique_ptr<SoundStream> effect) {
    const std::scoped_lock lock{mutex_};
    voices_.at(next_voice_++ % voices_.size()) = {std::move(key), std::move(effect)};
}

bool Speaker::replay(const std::string& key) {
    const std::scoped_lock lock{mutex_};
    const auto* const voice = std::ranges::find(voices_, key, &Voice::key);
    if (voice == voices_.end() || !voice->stream)
        return false;
    voice->stream->rewind();
    return true;
}

void Speaker::fill(std::span<float> mix) {
    std::ranges::fill(mix, 0.0F);
    const std::scoped_lock lock{mutex_};
    if (music_)
        music_->add_to(mix, music_volume_, true);
    if (ambience_)
        ambience_->add_to(mix, effects_volume_, true);
    for (const Voice& voice : voices_)
        if (voice.stream)
            voice.stream->add_to(mix, effects_volume_, false);
    for (float& sample : mix)
        sample = std::clamp(sample, -1.0F, 1.0F);
}

} // namespace ledgehop::desktop
