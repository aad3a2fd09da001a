#include "desktop/audio.hpp"

#include "base/hash.hpp"
#include "base/messages.hpp"
#include "base/problems.hpp"
#include "base/wording.hpp"
#include "desktop/wav_file.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"
#include "maps/look.hpp"
#include "view/audio.hpp"

#include <algorithm>
#include <optional>

namespace ledgehop::desktop {
namespace {

std::unique_ptr<SoundStream> open_sound(std::string bytes) {
    return SoundStream::open(std::make_shared<const std::string>(std::move(bytes)));
}

std::unique_ptr<SoundStream> open_effect(const level::Asset& asset) {
    constexpr std::uint64_t most_samples = std::uint64_t{32} << 20U; // 6 minutes in stereo
    auto effect = open_sound(asset.bytes);
    return effect && effect->sample_count() <= most_samples ? std::move(effect) : nullptr;
}

std::unique_ptr<SoundStream> open_sound_file(const std::filesystem::path& file) {
    try {
        return open_sound(files::read_file(file));
    } catch (const base::FileError&) {
        return nullptr;
    }
}

} // namespace

bool is_playable_effect(const level::Asset& asset) {
    return open_effect(asset) != nullptr;
}

void Audio::reconnect(std::chrono::steady_clock::time_point now) {
    using Clock = std::chrono::steady_clock;
    if (has_device() || now < next_try_)
        return;
    const Clock::time_point start = Clock::now();
    speaker_.reopen();
    // A try holds up the frame, so a system on which tries are slow gets fewer of them.
    next_try_ = now + std::clamp<Clock::duration>(500 * (Clock::now() - start),
                                                  std::chrono::seconds{2}, std::chrono::minutes{1});
}

void Audio::set_volumes(int music, int effects) {
    speaker_.set_volumes(static_cast<float>(music) / 100, static_cast<float>(effects) / 100);
}

void Audio::loop(Loop which, const ui::Tune& tune) {
    if (!has_device() || std::exchange(playing_[which], tune) == tune)
        return;
    const std::filesystem::path file = view::tune_file(assets_, tune);
    std::unique_ptr<SoundStream> music;
    if (!tune.name.empty())
        music = tune.bytes ? SoundStream::open(tune.bytes) : open_sound_file(file);
    if (!tune.name.empty() && !music)
        complain(tr("{}: is missing or is not an Ogg Vorbis file",
                    tune.bytes ? tune.name : file.string()));
    speaker_.loop(which, std::move(music));
}

void Audio::play_effect(const ui::SoundRequest& request) {
    if (!has_device())
        return;
    const auto& [name, asset] = request;
    const std::filesystem::path file = maps::effect_file(assets_, name);
    const std::string key =
        asset ? base::to_hex(base::Hasher{}.add(asset->bytes).value()) : file.string();
    const std::string complaint =
        asset ? tr("{}: {} is not a sound file, or says that it is over 6 minutes long", name,
                   asset->name)
              : tr("{}: is missing or is not an Ogg Vorbis file", file.string());
    if (complaints_.contains(complaint) || speaker_.replay(key))
        return;
    if (std::unique_ptr<SoundStream> effect = asset ? open_effect(*asset) : open_sound_file(file))
        speaker_.play(key, std::move(effect));
    else if (asset || files::is_file(file)) // An attempt reports a name that no sound has.
        complain(complaint);
}

void Audio::complain(const std::string& problem) {
    if (complaints_.size() < 100 && complaints_.insert(problem).second)
        problems_.add(problem);
}

std::optional<std::string> sound_problem(const level::Asset& asset) {
    if (std::ranges::count(view::sound_extensions, files::extension_of(asset.name)) == 0 ||
        open_sound(asset.bytes))
        return std::nullopt;
    if (const std::optional<WavFile> wav = parse_wav(asset.bytes))
        return tr("{}: is a WAV file that the game cannot play (format {}, {} bits a sample)",
                  asset.name, wav->encoding(), wav->bits_per_sample());
    return tr("{}: is not an Ogg Vorbis, WAV or FLAC file that the game can play", asset.name);
}

bool is_playable_tune(const std::string& bytes) {
    return open_sound(bytes) != nullptr;
}

} // namespace ledgehop::desktop
