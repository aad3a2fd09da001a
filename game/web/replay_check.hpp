#pragma once

#include <string>

namespace ledgehop::web {

/// Plays a recording without drawing it, and compares each hash. Returns "matches N hashes", or the
/// first difference. The page's tests call this, as `checkRecording`, to show that a browser plays
/// just as the desktop does.
[[nodiscard]] std::string check_recording(const std::string& map, const std::string& recording);

} // namespace ledgehop::web
