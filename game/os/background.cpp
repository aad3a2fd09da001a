#include "os/background.hpp"

namespace ledgehop::os {

#if defined(__EMSCRIPTEN__)
const std::launch background = std::launch::deferred;
#else
const std::launch background = std::launch::async;
#endif

} // namespace ledgehop::os
