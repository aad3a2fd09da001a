#pragma once

#include "sim/rules.hpp"

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace ledgehop::saves {

/// For each word of physics::key_table, the ids of its controls.
using Bindings = std::map<std::string, std::vector<std::string>>;

[[nodiscard]] Bindings default_keys();
[[nodiscard]] Bindings default_keys_2();
[[nodiscard]] Bindings default_pad();

struct Settings {
    int music_volume = 60;   // percent
    int effects_volume = 80; // percent
    bool full_screen = false;
    bool whole_number_scaling = false;
    bool screen_shake = true;
    bool flashes = true;

    int game_speed = 100; // percent
    bool endless_lives = false;
    bool invincible = false;

    int dead_zone = 30; // percent of a stick's travel
    Bindings keys = default_keys();
    Bindings pad = default_pad();
    // The second player's.
    Bindings keys_2 = default_keys_2();
    Bindings pad_2 = default_pad();
    bool use_pads = true;

    std::string language{}; // a code, or empty to follow the system
    std::string site{};     // the address that shared links start with, or empty

    // The names of what the hero wears from the shop, or empty.
    std::string hat{};
    std::string color{};

    // What the game remembers by itself.
    int window_width = 0; // px; 0 until the window has been resized
    int window_height = 0;
    std::string last_pack{};
    /// Whether the pad bindings that were saved by number have been given names. The HIDAPI drivers
    /// number a pad's buttons differently, and versions up to 2.0.0 did not use those drivers.
    bool pad_numbers_migrated = false;

    /// Takes from the second player each key that the first has too.
    void drop_shared_keys();

    /// `player` counts from 0.
    [[nodiscard]] static Bindings Settings::*bindings_of(std::size_t player, bool on_pad) {
        if (on_pad)
            return player == 0 ? &Settings::pad : &Settings::pad_2;
        return player == 0 ? &Settings::keys : &Settings::keys_2;
    }

    [[nodiscard]] level::Assists assists() const { return {endless_lives, invincible}; }

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// A setting that is a percentage.
struct PercentSetting {
    const char* key;
    int Settings::*field;
    int least;
    int most;
};

namespace setting {
inline constexpr PercentSetting music_volume{"music_volume", &Settings::music_volume, 0, 100};
inline constexpr PercentSetting effects_volume{"effects_volume", &Settings::effects_volume, 0, 100};
inline constexpr PercentSetting game_speed{"game_speed", &Settings::game_speed, 50, 100};
inline constexpr PercentSetting dead_zone{"dead_zone", &Settings::dead_zone, 20, 90};
} // namespace setting

/// `theirs`, with each change that turned `before` into `ours`.
[[nodiscard]] Settings merge_settings(const Settings& before, const Settings& ours,
                                      Settings theirs);

/// A missing key keeps its default. Throws FileError.
[[nodiscard]] Settings parse_settings(std::string_view text, const std::filesystem::path& file);
/// For use before there is a Profile. Gives the defaults if the file is missing or damaged.
[[nodiscard]] Settings stored_settings(const std::filesystem::path& config_folder);
[[nodiscard]] std::string format_settings(const Settings& settings);

} // namespace ledgehop::saves
