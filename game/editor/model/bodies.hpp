// What the editor makes of a body's parameters. It knows no kind: it goes by a parameter's type,
// and by the names `signal` and `dx`.
#pragma once

#include "level/level.hpp"

namespace ledgehop::editor {

/// The map's, or else the tuning's, or else the kind's own.
[[nodiscard]] level::ParamValue value_of(const level::Placement& body, const level::KindInfo& kind,
                                         const level::ParamInfo& param,
                                         const level::Tuning& tuning);

/// A little more or less than `value`, within its range. A flag is turned over.
[[nodiscard]] double stepped(const level::ParamInfo& param, double value, int steps);

/// Its first parameter that is a path, or null.
[[nodiscard]] const level::ParamInfo* path_param(const level::KindInfo& kind);
/// That path's points, in px from its own place.
[[nodiscard]] std::vector<Point> path_of(const level::Placement& body, const level::KindInfo& kind);
void set_path(level::Placement& body, const level::KindInfo& kind, const std::vector<Point>& path);

/// Left for right, apart from its cell.
[[nodiscard]] level::Placement mirrored(level::Placement body, const level::Catalog& catalog);

/// The cells of the bodies on each signal, from left to right.
using Wiring = std::map<int, std::vector<level::Cell>>;
[[nodiscard]] Wiring wiring_of(const level::StageMap& stage, const level::Catalog& catalog,
                               const level::Tuning& tuning);

} // namespace ledgehop::editor
