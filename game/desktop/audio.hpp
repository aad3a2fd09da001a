#pragma once

#include "base/problems.hpp"
#include "desktop/speaker.hpp"
#include "ui/sounds.hpp"

#include <chrono>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace ledgehop::desktop {

/// Whether the asset is a sound that is short enough for an effect.
[[nodiscard]] bool is_playable_effect(const level::Asset& asset);
/// Whether the bytes are music that can be played.
[[nodiscard]] bool is_playable_tune(const std::string& bytes);
/// Why a sound cannot be played, starting with its name. Nothing for a good sound or a picture.
[[nodiscard]] std::optional<std::string> sound_problem(const level::Asset& asset);

/// Plays the game's sound requests. While there is no sound device, they are dropped.
class Audio {
public:
    /// Opens the sound device, if there is one.
    explicit Audio(std::filesystem::path assets) : assets_{std::move(assets)} {}

    [[nodiscard]] bool has_device() const { return speaker_.has_device(); }
    /// Call each frame. While there is no device, this tries to open one every few seconds.
    void reconnect(std::chrono::steady_clock::time_point now);

    /// Both from 0 to 100.
    void set_volumes(int music, int effects);
    /// Loops a tune, unless that tune is playing already.
    void play_music(const ui::Tune& tune) { loop(Loop::music, tune); }
    void play_ambience(const ui::Tune& tune) { loop(Loop::ambience, tune); }
    void play_effect(const ui::SoundRequest& request);

    /// The sounds that could not be played. Each is reported once.
    [[nodiscard]] std::vector<std::string> take_problems() { return problems_.take(); }

private:
    void loop(Loop which, const ui::Tune& tune);
    void complain(const std::string& problem);

    std::filesystem::path assets_;
    Speaker speaker_;
    std::map<Loop, ui::Tune> playing_;
    std::chrono::steady_clock::time_point next_try_;
    std::set<std::string> complaints_;
    base::ProblemQueue problems_;
};

} // namespace ledgehop::desktop
