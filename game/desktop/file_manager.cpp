#include "desktop/file_manager.hpp"

#include "base/messages.hpp"
#include "base/problems.hpp"

#include <SDL.h>

namespace ledgehop::desktop {

void show_folder(const std::filesystem::path& folder) {
    // Every system takes a plain path in place of a file: address, and a path needs no escapes.
    if (SDL_OpenURL(std::filesystem::absolute(folder).string().c_str()) != 0)
        throw base::FileError{folder, "", tr("cannot be shown: {}", SDL_GetError())};
}

} // namespace ledgehop::desktop
