#include "view/audio.hpp"

#include "base/hash.hpp"
#include "base/messages.hpp"
#include "base/problems.hpp"
#include "base/wording.hpp"
#include "files/files.hpp"
#include "view/speaker.hpp"
#include "view/wav_file.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <utility>

namespace ledgehop::view {
namespace {

constexpr std::array sound_extensions{".ogg", ".wav", ".flac"};
/// Of one effect: 6 minutes in stereo.
constexpr std::uint64_t most_samples = std::uint64_t{32} << 20U;

std::unique_ptr<SoundStream> open_effect(const level::Asset& asset) {
    auto effect = SoundStream::open(std::make_shared<const std::string>(asset.bytes));
    return effect && effect->sample_count() <= most_samples ? std::move(effect) : nullptr;
}

std::unique_ptr<SoundStream> open_sound_file(const std::filesystem::path& file) {
    try {
        return SoundStream::open(std::make_shared<const std::string>(files::read_file(file)));
    } catch (const base::FileError&) {
        return nullptr;
    }
}

const char* effect_for(const sim::BodyEvent& event) {
    switch (event.event) {
    case Event::land:
        return event.sweep.asked > 0 ? "land" : nullptr; // A stage starts with a landing of 0 px.
    case Event::fall:
    case Event::retry:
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
    for (const char* extension : sound_extensions)
        if (const level::Asset* asset = base::find_named(library.assets, name + extension))
            return asset;
    return nullptr;
}

bool is_playable_effect(const level::Asset& asset) {
    return open_effect(asset) != nullptr;
}

std::optional<std::string> sound_problem(const level::Asset& asset) {
    const std::string extension = files::extension_of(asset.name);
    if (std::ranges::count(sound_extensions, extension) == 0 ||
        SoundStream::open(std::make_shared<const std::string>(asset.bytes)))
        return std::nullopt;
    if (const std::optional<WavFile> wav = parse_wav(asset.bytes))
        return tr("{}: is a WAV file that the game cannot play (format {}, {} bits a sample)",
                  asset.name, wav->encoding(), wav->bits_per_sample());
    return tr("{}: is not an Ogg Vorbis, WAV or FLAC file that the game can play", asset.name);
}

Tune tune_of(const maps::MapLook& look, const std::filesystem::path& assets) {
    if (const std::optional<std::filesystem::path> file = look.own_tune())
        return {file->string(), std::make_shared<const std::string>(look.read(*file))};
    if (!look.music.empty())
        return {look.music};
    return {maps::theme_problem({look.theme}, assets) ? maps::default_theme : look.theme};
}

bool is_playable(const Tune& tune) {
    return SoundStream::open(tune.bytes) != nullptr;
}

std::optional<Tune> tune_asked_for(const sim::World& world,
                                   const std::shared_ptr<const level::Level>& level) {
    const sim::Claim<std::string>& music = world.presentation.music;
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

    void play_music(const Tune& tune) {
        if (std::exchange(tune_, tune) == tune)
            return;
        const std::filesystem::path file =
            assets_ / "music" / std::filesystem::path{tune.name + ".ogg"}.filename();
        std::unique_ptr<SoundStream> music;
        if (!tune.name.empty())
            music = tune.bytes ? SoundStream::open(tune.bytes) : open_sound_file(file);
        if (!tune.name.empty() && !music)
            complain(tr("{}: is missing or is not an Ogg Vorbis file",
                        tune.bytes ? tune.name : file.string()));
        speaker.loop(std::move(music));
    }

    void play_effect(const std::string& name) {
        const std::filesystem::path file = effect_file(assets_, name);
        play_or_complain(
            file.string(), [&] { return open_sound_file(file); },
            tr("there is no sound {} in the plugin or in {}", base::quote(name),
               (assets_ / "sounds").string()));
    }

    void play_embedded(const level::Asset& asset, const std::string& library) {
        play_or_complain(
            base::to_hex(base::Hasher{}.add(asset.bytes).value()),
            [&] { return open_effect(asset); },
            tr("{}: {} is not a sound file, or says that it is over 6 minutes long", library,
               asset.name));
    }

    Speaker speaker;
    std::vector<std::string> problems;

private:
    template <class Open>
    void play_or_complain(const std::string& key, Open open, const std::string& complaint) {
        if (complained_.contains(complaint) || speaker.replay(key))
            return;
        if (std::unique_ptr<SoundStream> effect = open())
            speaker.play(key, std::move(effect));
        else
            complain(complaint);
    }

    void complain(const std::string& problem) {
        if (complained_.size() < 100 && complained_.insert(problem).second)
            problems.push_back(problem);
    }

    std::filesystem::path assets_;
    Tune tune_;
    std::set<std::string> complained_;
};

Audio::Audio() = default;
Audio::Audio(Audio&&) noexcept = default;
Audio& Audio::operator=(Audio&&) noexcept = default;
Audio::~Audio() = default;

Audio::Audio(const std::filesystem::path& assets) : device_{std::make_unique<Device>(assets)} {}

bool Audio::has_device() const {
    return device_ && device_->speaker.has_device();
}

void Audio::reconnect(std::chrono::steady_clock::time_point now) {
    using Clock = std::chrono::steady_clock;
    if (!device_ || has_device() || now < next_try_)
        return;
    const Clock::time_point start = Clock::now();
    device_->speaker.reopen();
    // A try holds up the frame, so a system on which tries are slow gets fewer of them.
    next_try_ = now + std::clamp<Clock::duration>(500 * (Clock::now() - start),
                                                  std::chrono::seconds{2}, std::chrono::minutes{1});
}

void Audio::set_volumes(int music, int effects) {
    if (device_)
        device_->speaker.set_volumes(static_cast<float>(music) / 100,
                                     static_cast<float>(effects) / 100);
}

void Audio::play_music(const Tune& tune) {
    if (has_device())
        device_->play_music(tune);
}

void Audio::play(const std::string& effect) {
    if (has_device())
        device_->play_effect(effect);
}

void Audio::play_tick(const sim::TickReport& report, const level::Catalog& catalog, Rect audible) {
    if (!has_device())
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
