#pragma once

#include "app/input/controls.hpp"

#include <optional>
#include <string>

namespace ledgehop::app {

/// Its raw id if a binding has that, which then wins; or else its id.
[[nodiscard]] const std::string& bound_id(const formats::Bindings& bindings,
                                          const Control& control);

/// What giving a control to an action would do.
struct Rebinding {
    formats::Bindings bindings;
    /// The action that loses the control. If that leaves it with none, it gets those that were
    /// replaced, if any were.
    std::optional<std::string> loser;
};

[[nodiscard]] Rebinding rebind(formats::Bindings bindings, const std::string& action,
                               const Control& control, bool keeps_others);

} // namespace ledgehop::app
