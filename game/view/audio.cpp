#include "view/audio.hpp"

#include "base/hash.hpp"
#include "base/messages.hpp"
#include "base/wording.hpp"
#include "os/console.hpp"
#include "view/sfml_versions.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <utility>

namespace ledgehop::view {
namespace {

/// Of one effect, and of all that are kept: 64 MiB.
constexpr std::uint64_t most_samples = std::uint64_t{32} << 20U;

const char* effect_for(const sim::BodyEvent& event) {
    switch (event.event) {
    case Event::land:
        return event.sweep.asked > 0 ? "land" : nullptr; // A stage starts with a landing of 0 px.
    case Event::fall:
        return "hurt";
    case Event::jump:
    case Event::stomp:
    case Event::hurt:
    case Event::coin:
    case Event::spring:
    case Event::checkpoint:
    case Event::goal:
    case Event::wall_jump:
    case Event::crush:
    case Event::grab:
    case Event::splash:
    case Event::stroke:
        return name_of(event.event);
    default:
        return nullptr;
    }
}

} // namespace

const level::Asset* find_sound(const level::LibraryInfo& library, const std::string& name) {
    for (const char* extension : {".ogg", ".wav", ".flac"})
        if (const level::Asset* asset = base::find_named(library.assets, name + extension))
            return asset;
    return nullptr;
}

bool is_playable_effect(const level::Asset& asset) {
    sf::InputSoundFile file;
    return file.openFromMemory(asset.bytes.data(), asset.bytes.size()) &&
           file.getSampleCount() <= most_samples;
}

Tune tune_of(const formats::MapLook& look, const std::filesystem::path& assets) {
    if (const std::optional<std::filesystem::path> file = look.own_tune())
        return {file->string(), std::make_shared<const std::string>(look.read(*file))};
    if (!look.music.empty())
        return {look.music};
    return {formats::theme_problem({look.theme}, assets) ? formats::default_theme : look.theme};
}

bool is_playable(const Tune& tune) {
    const os::QuietStandardError quiet;
    sf::InputSoundFile file;
    return file.openFromMemory(tune.bytes->data(), tune.bytes->size());
}

std::optional<Tune> tune_asked_for(const sim::World& world,
                                   const std::shared_ptr<const level::Level>& level) {
    const sim::Claim<std::string>& music = world.staging.music;
    const std::optional<sim::Slot> asker = music ? sim::find_enemy(world, music.by) : std::nullopt;
    if (!asker)
        return std::nullopt;
    const level::Asset* asset = find_sound(
        level->catalog.libraries[level->catalog.kinds[asker->kind].library], music.value);
    return asset != nullptr ? Tune{music.value, {level, &asset->bytes}} : Tune{music.value};
}

std::filesystem::path effect_file(const std::filesystem::path& assets, const std::string& name) {
    return assets / "sounds" / (std::filesystem::path{name}.filename().string() + ".ogg");
}

class Audio::Device {
public:
    explicit Device(std::filesystem::path assets) : assets_{std::move(assets)} {}

    /// SFML does not say whether it has a device, and music without one prints errors without end.
    bool works() {
        const std::vector<std::int16_t> silence(44'100);
        sf::SoundBuffer& buffer = buffers_[""];
        if (!sfml::load_mono(buffer, silence, 44'100))
            return false;
        return sfml::is_audible(start(buffer));
    }

    void set_volumes(int music, int effects) {
        music_.setVolume(static_cast<float>(music));
        effects_volume_ = static_cast<float>(effects);
        for (Voice& voice : voices_)
            if (voice.sound)
                voice.sound->setVolume(effects_volume_);
    }

    void play_music(const Tune& tune) {
        if (tune_ == tune)
            return;
        music_.stop(); // It reads the old tune's bytes until then.
        tune_ = tune;
        if (tune.name.empty())
            return;
        const std::filesystem::path file =
            assets_ / "music" / std::filesystem::path{tune.name + ".ogg"}.filename();
        if (tune_.bytes ? !music_.openFromMemory(tune_.bytes->data(), tune_.bytes->size())
                        : !music_.openFromFile(file.string()))
            return complain(tr("{}: is missing or is not an Ogg Vorbis file",
                               tune_.bytes ? tune.name : file.string()));
        sfml::loop(music_);
        music_.play();
    }

    void play_effect(const std::string& name) {
        const std::string file = effect_file(assets_, name).string();
        play_loaded(file,
                    tr("there is no sound {} in the plugin or in {}", base::quote(name),
                       (assets_ / "sounds").string()),
                    [&](sf::SoundBuffer& buffer) { return buffer.loadFromFile(file); });
    }

    void play_embedded(const level::Asset& asset, const std::string& library) {
        play_loaded(base::to_hex(base::Hasher{}.add(asset.bytes).value()),
                    tr("{}: {} is not a sound file, or says that it is over 6 minutes long",
                       library, asset.name),
                    [&](sf::SoundBuffer& buffer) {
                        return is_playable_effect(asset) &&
                               buffer.loadFromMemory(asset.bytes.data(), asset.bytes.size());
                    });
    }

    std::vector<std::string> problems;

private:
    struct Voice {
        const sf::SoundBuffer* buffer = nullptr;
        std::optional<sf::Sound> sound;
    };

    template <class Load>
    void play_loaded(const std::string& key, const std::string& complaint, Load load) {
        if (!buffers_.contains(key) && !complained_.contains(complaint)) {
            forget_effects_if_full();
            if (!load(buffers_[key])) {
                buffers_.erase(key);
                complain(complaint);
            }
        }
        if (const auto found = buffers_.find(key); found != buffers_.end())
            start(found->second);
    }

    void forget_effects_if_full() {
        std::uint64_t samples = 0;
        for (const auto& [key, buffer] : buffers_)
            samples += buffer.getSampleCount();
        if (samples <= most_samples)
            return;
        for (Voice& voice : voices_) {
            voice.sound.reset();
            voice.buffer = nullptr;
        }
        buffers_.clear();
    }

    const sf::Sound& start(const sf::SoundBuffer& buffer) {
        // An effect restarts rather than piling up on itself, which would clip.
        auto* voice = std::ranges::find(voices_, &buffer, &Voice::buffer);
        if (voice == voices_.end())
            voice = &voices_.at(next_voice_++ % voices_.size());
        voice->buffer = &buffer;
        sf::Sound& sound = voice->sound.emplace(buffer);
        sound.setVolume(effects_volume_);
        sound.play();
        return sound;
    }

    void complain(const std::string& problem) {
        if (complained_.size() < 100 && complained_.insert(problem).second)
            problems.push_back(problem);
    }

    std::filesystem::path assets_;
    std::map<std::string, sf::SoundBuffer> buffers_;
    std::array<Voice, 12> voices_;
    float effects_volume_ = 100;
    std::size_t next_voice_ = 0;
    Tune tune_;
    sf::Music music_;
    std::set<std::string> complained_;
};

Audio::Audio() = default;
Audio::Audio(Audio&&) noexcept = default;
Audio& Audio::operator=(Audio&&) noexcept = default;
Audio::~Audio() = default;

Audio::Audio(const std::filesystem::path& assets) {
    // Without a device, ALSA prints a screenful of its own. One line of ours says it better.
    const os::QuietStandardError quiet;
    device_ = std::make_unique<Device>(assets);
    if (!device_->works())
        device_.reset();
}

void Audio::set_volumes(int music, int effects) {
    if (device_)
        device_->set_volumes(music, effects);
}

void Audio::play_music(const Tune& tune) {
    if (device_)
        device_->play_music(tune);
}

void Audio::play(const std::string& effect) {
    if (device_)
        device_->play_effect(effect);
}

void Audio::play_tick(const sim::TickReport& report, const level::Catalog& catalog, Rect audible) {
    if (!device_)
        return;
    std::set<std::pair<std::size_t, std::string>> wanted;
    for (const sim::Sound& sound : report.sounds)
        if (sound.where.overlaps(audible))
            wanted.emplace(catalog.kinds[sound.kind].library, report.read(sound.name));
    for (const auto& [library, name] : wanted) {
        if (const level::Asset* asset = find_sound(catalog.libraries[library], name))
            device_->play_embedded(*asset, catalog.libraries[library].path);
        else
            play(name);
    }
    bool any_hit = false;
    for (const sim::BodyEvent& event : report.events) {
        if (event.id == sim::player_id && effect_for(event) != nullptr)
            play(effect_for(event));
        if (event.event == Event::smash && event.where.overlaps(audible))
            play("break");
        any_hit = any_hit || (event.event == Event::hit && event.where.overlaps(audible));
    }
    if (any_hit)
        play("stomp");
}

std::vector<std::string> Audio::take_problems() {
    return device_ ? std::exchange(device_->problems, {}) : std::vector<std::string>{};
}

} // namespace ledgehop::view
