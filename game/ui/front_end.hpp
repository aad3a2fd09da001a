#pragma once

#include <functional>
#include <string>

namespace ledgehop::ui {

struct FileChooser;
struct Prompt;

/// What the window or the page does for the screens. Any of these may be empty.
struct FrontEnd {
    // A browser has dialogs of its own, which replace the game's.
    std::function<void(const FileChooser&)> choose_file;
    std::function<void(const Prompt&)> prompt;

    /// Hands the user a link to pass on.
    std::function<void(const std::string& link)> offer_link;
    std::function<std::string()> read_clipboard;
};

} // namespace ledgehop::ui
