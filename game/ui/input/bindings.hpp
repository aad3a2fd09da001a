#pragma once

#include "ui/input/controls.hpp"

#include <map>
#include <optional>
#include <string>

namespace ledgehop::ui {

/// The id under which a control is bound: its raw id if any binding has that, or else its id.
[[nodiscard]] const std::string& bound_id(const saves::Bindings& bindings, const Control& control);

/// What giving a control to an action would do.
struct Rebinding {
    saves::Bindings bindings;
    /// The action that loses the control. If that leaves the loser with no controls, it gets the
    /// controls that were replaced.
    std::optional<std::string> loser;
};

[[nodiscard]] Rebinding rebind(saves::Bindings bindings, const std::string& action,
                               const Control& control, bool keeps_others);

/// Maps the raw ids of a pad's buttons and axes to the ids that the pad's mapping gives them.
using PadNames = std::map<std::string, std::string>;

/// Wherever a raw id is bound, binds the matching name too, and takes that name from the other
/// actions. The raw ids stay bound, for pads that have no mapping.
[[nodiscard]] saves::Bindings with_names_added(const saves::Bindings& bindings,
                                               const PadNames& names);

} // namespace ledgehop::ui
