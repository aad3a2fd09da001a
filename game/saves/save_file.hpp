#pragma once

#include "base/problems.hpp"

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace ledgehop::saves {

/// A file of the user's that must never be lost. Nothing here throws: whatever goes wrong is added
/// to `problems`, and play goes on.
class SaveFile {
public:
    /// Takes the file's text, and throws FileError if it cannot be used.
    using Parse = std::function<void(std::string_view, const std::filesystem::path&)>;

    /// An empty path means that the user has no such folder.
    explicit SaveFile(std::filesystem::path path) : path_{std::move(path)} {}

    /// A damaged or newer file is moved aside under another name.
    void load(const Parse& parse, base::ProblemQueue& problems) const;

    /// Loads, and then replaces the file with what `format` returns. No other copy of the game can
    /// write in between. Returns whether it was saved.
    bool update(const Parse& parse, const std::function<std::string()>& format,
                base::ProblemQueue& problems) const;

private:
    /// Returns whether the path may now be written.
    bool load_or_set_aside(const Parse& parse, base::ProblemQueue& problems) const;

    std::filesystem::path path_;
};

} // namespace ledgehop::saves
