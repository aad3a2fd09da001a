#pragma once

#include "maps/look.hpp"
#include "sim/report.hpp"

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ledgehop::view {

/// The embedded sound of that name, or null.
[[nodiscard]] const level::Asset* find_sound(const level::LibraryInfo& library,
                                             const std::string& name);
/// Whether it is a sound that is short enough for an effect.
[[nodiscard]] bool is_playable_effect(const level::Asset& asset);
/// Why a sound cannot be played, starting with its name. Nothing if it can, or if it is a picture.
[[nodiscard]] std::optional<std::string> sound_problem(const level::Asset& asset);
/// Where the game's own effect of that name would be.
[[nodiscard]] std::filesystem::path effect_file(const std::filesystem::path& assets,
                                                const std::string& name);

/// One of the game's own, by its name; or silence, with none.
struct Tune {
    std::string name;
    std::shared_ptr<const std::string> bytes{}; ///< Of one that a plugin or a pack has.

    friend bool operator==(const Tune&, const Tune&) = default;
};

/// A stage's. Throws FileError if it has one of its own that cannot be read.
[[nodiscard]] Tune tune_of(const maps::MapLook& look, const std::filesystem::path& assets);
/// Whether a tune with bytes is one that could be played.
[[nodiscard]] bool is_playable(const Tune& tune);

/// The one that an enemy is asking for, if one is.
[[nodiscard]] std::optional<Tune> tune_asked_for(const sim::World& world,
                                                 const std::shared_ptr<const level::Level>& level);

/// Sound effects and music. One without a device is silent, and all its functions do nothing.
class Audio {
public:
    /// A silent one.
    Audio();
    /// Opens the sound device, if there is one.
    explicit Audio(const std::filesystem::path& assets);
    Audio(Audio&&) noexcept;
    Audio& operator=(Audio&&) noexcept;
    ~Audio();

    [[nodiscard]] bool has_device() const;
    /// Call each frame. While there is no device, this tries to open one every few seconds.
    void reconnect(std::chrono::steady_clock::time_point now);

    /// Both from 0 to 100.
    void set_volumes(int music, int effects);
    /// Loops a tune, unless it is playing already.
    void play_music(const Tune& tune);
    void play(const std::string& effect);
    /// The player's sounds, and those of the enemies in `audible`.
    void play_tick(const sim::TickReport& report, const level::Catalog& catalog, Rect audible);

    /// Sounds that could not be played. Each is reported once.
    [[nodiscard]] std::vector<std::string> take_problems();

private:
    class Device;
    std::unique_ptr<Device> device_;
    std::chrono::steady_clock::time_point next_try_;
};

} // namespace ledgehop::view
