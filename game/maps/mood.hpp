#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace ledgehop::maps {

enum class Light : std::uint8_t { day, dawn, dusk, night };
enum class Weather : std::uint8_t { clear, rain, snow, fog, petals, fireflies, sparks, stars };

// The words are in the order of the enums.
inline constexpr auto light_words =
    std::to_array<std::string_view>({"day", "dawn", "dusk", "night"});
inline constexpr auto weather_words = std::to_array<std::string_view>(
    {"clear", "rain", "snow", "fog", "petals", "fireflies", "sparks", "stars"});

/// What sets apart the backdrops of stages that share a theme.
struct Mood {
    Light light = Light::day;
    Weather weather = Weather::clear;

    friend bool operator==(Mood, Mood) = default;
};

/// As much of a mood as one file gives.
struct GivenMood {
    std::optional<Light> light{};
    std::optional<Weather> weather{};

    [[nodiscard]] Mood over(Mood other) const {
        return {light.value_or(other.light), weather.value_or(other.weather)};
    }
};

} // namespace ledgehop::maps
