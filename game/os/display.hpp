#pragma once

#include <optional>
#include <string>

namespace ledgehop::os {

/// Why no window can be opened, or nothing if one can. Ask first: SFML aborts without a display,
/// and crashes on one without GLX.
[[nodiscard]] std::optional<std::string> display_problem();

} // namespace ledgehop::os
