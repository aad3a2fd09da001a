#pragma once

#include "base/problems.hpp"
#include "host/loading/registry.hpp"

#include <ledgehop/testkit.hpp>

#include <functional>
#include <string>
#include <vector>

namespace ledgehop::test {

inline constexpr Input left{.left = true};
inline constexpr Input right{.right = true};
inline constexpr Input jump{.jump = true};
inline constexpr Input going_up{.up = true};
inline constexpr Input going_down{.down = true};
inline constexpr Input right_jump{.right = true, .jump = true};

/// The game's own plugins, after those at `places`.
[[nodiscard]] host::Registry registry_with(const std::vector<std::string>& places,
                                           host::Isolation isolation);
/// The game's own plugins and the probes, in this process.
[[nodiscard]] const host::Plugins& test_plugins();

/// From the text of a CSV map.
[[nodiscard]] host::Game game_from(const std::string& csv, const host::Plugins& plugins,
                                   const std::string& tuning = "");
[[nodiscard]] host::Game game_from(level::StageMap stage, const host::Plugins& plugins,
                                   level::Assists assists = {});

/// A scene that can use the probes.
[[nodiscard]] Scene probe_scene(const std::vector<std::string>& rows,
                                std::map<char, std::string> legend = {},
                                const std::string& tuning = "");

/// A scene that can use the kinds of one of the fixtures.
[[nodiscard]] Scene scene_with(const std::string& library, const std::vector<std::string>& rows,
                               std::map<char, std::string> legend = {},
                               const std::string& tuning = "");

/// One of each of the game's own kinds.
[[nodiscard]] std::vector<level::Placement> every_bundled_enemy();

/// Of the player, or of an enemy that is alive.
[[nodiscard]] Body body_of(const sim::World& world, Id id);

[[nodiscard]] std::string repeated(const std::string& text, int times);

/// The message of the exception that the call throws, or "" if there is none.
[[nodiscard]] std::string error_of(const std::function<void()>& action);
/// All the messages, a line each.
[[nodiscard]] std::string messages_of(const base::Problems& problems);

} // namespace ledgehop::test
