#pragma once

#include "app/input/controls.hpp"

#include <map>
#include <optional>
#include <string>

namespace ledgehop::app {

/// Its raw id if a binding has that, which then wins; or else its id.
[[nodiscard]] const std::string& bound_id(const saves::Bindings& bindings, const Control& control);

/// What giving a control to an action would do.
struct Rebinding {
    saves::Bindings bindings;
    /// The action that loses the control. If that leaves it with none, it gets those that were
    /// replaced, if any were.
    std::optional<std::string> loser;
};

[[nodiscard]] Rebinding rebind(saves::Bindings bindings, const std::string& action,
                               const Control& control, bool keeps_others);

/// The ids that a pad's mapping gives its parts, by their raw ids.
using PadNames = std::map<std::string, std::string>;

/// Binds each part that is bound by its raw id by its name too, and takes that name from the other
/// actions, over which the raw id won. The raw ids stay, for pads that have no mapping.
[[nodiscard]] saves::Bindings with_names_added(const saves::Bindings& bindings,
                                               const PadNames& names);

} // namespace ledgehop::app
