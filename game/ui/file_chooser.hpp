#pragma once

#include "ui/screen_context.hpp"

#include <filesystem>
#include <functional>

namespace ledgehop::ui {

struct FileChooser {
    std::string heading;
    /// The folders that one click reaches. The chooser starts in the first.
    std::vector<std::filesystem::path> places;
    std::vector<std::string> extensions; ///< Of the files to list, such as ".zip".
    /// Called after the chooser has closed. If this throws, the chooser opens again.
    std::function<void(const std::filesystem::path&)> accept;
    /// If set, the user chooses a folder for a file that is to be written, and may rename the file.
    std::string new_name{};
    /// A folder that holds a file of this name is accepted, instead of entered.
    std::string folder_marker{};
    /// The file is used where it lies from now on, along with the files beside it. A browser, which
    /// gets only copies, must then keep them.
    bool stays_in_use = false;
};

void open_file_chooser(ScreenContext& ui, FileChooser chooser);

} // namespace ledgehop::ui
