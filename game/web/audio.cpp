#include "web/audio.hpp"

#include "base/hash.hpp"
#include "base/messages.hpp"
#include "files/zipped.hpp"
#include "maps/look.hpp"
#include "view/audio.hpp"

namespace ledgehop::web {

Audio::Audio(app::App& app) : app_{app}, sound_{page()["sound"]} {
    // A browser without Vorbis fails on every one of the game's sounds, which is said once.
    sound_.set("onUndecodable", function_for([this](const val& name) {
                   const std::string problem =
                       text_of(name).starts_with(app_.data().launch.assets.string())
                           ? tr("this browser cannot play Ogg Vorbis, so the game is silent")
                           : tr("{}: is not a sound that this browser can play", text_of(name));
                   if (complaints_.size() < 100 && complaints_.insert(problem).second)
                       app_.ui().notices.warn(problem);
               }));
}

void Audio::play_sounds() {
    const saves::Settings& settings = app_.data().profile.settings;
    ui::SoundQueue& sounds = app_.ui().sounds;
    sound_.call<void>("setVolumes", settings.music_volume / 100.0, settings.effects_volume / 100.0);
    for (const auto& [name, asset] : std::exchange(sounds.effects, {})) {
        if (asset) {
            sound_.call<void>("play", base::to_hex(base::Hasher{}.add(asset->bytes).value()),
                              asset->name, os::view_of(asset->bytes));
        } else if (const std::string file = maps::effect_file(app_.data().launch.assets, name);
                   files::is_file(file)) { // An attempt reports a name that no sound has.
            sound_.call<void>("play", file, file);
        }
    }
    loop("music", sounds.music, music_);
    loop("ambience", sounds.ambience, ambience_);
}

void Audio::loop(const char* channel, const ui::Tune& tune, ui::Tune& playing) {
    if (std::exchange(playing, tune) == tune)
        return;
    const std::string file = view::tune_file(app_.data().launch.assets, tune);
    if (tune.bytes)
        sound_.call<void>("loop", val{channel}, tune.name, os::view_of(*tune.bytes));
    else
        sound_.call<void>("loop", val{channel},
                          !tune.name.empty() && files::is_file(file) ? file : "");
}

bool looks_like_a_tune(const std::string& bytes) {
    return bytes.starts_with("OggS") || bytes.starts_with("RIFF") || bytes.starts_with("fLaC");
}

} // namespace ledgehop::web
