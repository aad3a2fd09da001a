// All that an enemy needs. An enemy is a plain struct with one `update`:
//
//     struct Slider {
//         static constexpr Kind kind{.name = "slider", .hitbox = {28, 28}};
//
//         void update(Body& body, Tick& tick) {
//             body.velocity.x = 60.0F * body.facing;
//             body.fall(1800, 600);
//             if (body.move(tick.stage).wall)
//                 body.turn_around();
//         }
//     };
//
//     LEDGEHOP_EXPORT(Slider)
//
// The same inputs must give the same run: keep all state in the struct's fields, and take time and
// random numbers from the `Tick`, never from a static, the clock or rand().
//
// The headers canvas.hpp, math.hpp, params.hpp, boss.hpp, power_up.hpp, zone.hpp, path_follower.hpp
// and pathfinding.hpp are left out here, because their names could clash with yours.
#pragma once

#include <ledgehop/body.hpp>
#include <ledgehop/concept.hpp>
#include <ledgehop/detail/export.hpp>
#include <ledgehop/geometry.hpp>
#include <ledgehop/kind.hpp>
#include <ledgehop/stage.hpp>
#include <ledgehop/tick.hpp>

/// Exports these enemy structs from the plugin. Write it once, outside any namespace.
#define LEDGEHOP_EXPORT(...)                                                                       \
    extern "C" const LhPlugin ledgehop_plugin{LH_ABI_VERSION, sizeof(LhPlugin),                    \
                                              &::ledgehop::detail::kind_at<__VA_ARGS__>,           \
                                              ledgehop_assets, nullptr};
