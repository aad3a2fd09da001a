// Editing a body's parameters. The editor knows no kinds: it goes by a parameter's type and choice,
// and by the names `dx` and `dy`.
#pragma once

#include "level/level.hpp"

#include <set>

namespace ledgehop::editor {

/// The parameter's value from the map, or else from the tuning, or else the kind's default.
[[nodiscard]] level::ParamValue value_of(const level::Placement& body, const level::KindInfo& kind,
                                         const level::ParamInfo& param,
                                         const level::Tuning& tuning);

/// A little more or less than `value`, within the parameter's range. A flag is toggled.
[[nodiscard]] double stepped(const level::ParamInfo& param, double value, int steps);

/// The kind's first parameter with that choice, or null.
[[nodiscard]] const level::ParamInfo* param_with(const level::KindInfo& kind,
                                                 level::ParamChoice choice);

/// A text parameter's value, or for an empty text the word that it stands for.
[[nodiscard]] std::string word_of(const level::Placement& body, const level::ParamInfo& param);

/// The names of the exits that the stage's bodies declare, sorted.
[[nodiscard]] std::set<std::string> exit_names(const level::StageMap& stage,
                                               const level::Catalog& catalog);

/// The kind's first path parameter, or null.
[[nodiscard]] const level::ParamInfo* path_param(const level::KindInfo& kind);
/// The points of the body's path, in px from the body's own place.
[[nodiscard]] std::vector<Point> path_of(const level::Placement& body, const level::KindInfo& kind);
void set_path(level::Placement& body, const level::KindInfo& kind, const std::vector<Point>& path);

// These two need a kind that has a destination parameter. Without a path there, a door leads by its
// `dx` and `dy`.
[[nodiscard]] level::Cell destination_of(const level::Placement& door, const level::KindInfo& kind);
void set_destination(level::Placement& door, const level::KindInfo& kind, level::Cell to);

/// Mirrors the body's facing, path and `dx`. The body stays in its cell.
[[nodiscard]] level::Placement mirrored(level::Placement body, const level::Catalog& catalog);

} // namespace ledgehop::editor
