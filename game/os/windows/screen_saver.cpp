#include "os/screen_saver.hpp"

#include "os/windows/win32.hpp"

namespace ledgehop::os {

ScreenSaverBlock::ScreenSaverBlock()
    : request_{nullptr, [](void*) { SetThreadExecutionState(ES_CONTINUOUS); }} {}

void ScreenSaverBlock::renew() {
    SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED);
}

} // namespace ledgehop::os
