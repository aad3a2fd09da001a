#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace ledgehop::test {

namespace fs = std::filesystem;

[[nodiscard]] fs::path source_file(const fs::path& relative);
[[nodiscard]] std::string game_program();
[[nodiscard]] std::string fixture(const std::string& name);
/// Such as "unruly" or "bundled/walker".
[[nodiscard]] std::string module_fixture(const std::string& name);
[[nodiscard]] std::string clang_compiler();
/// What a program needs to be built with in order to link with this build, such as sanitizers.
[[nodiscard]] std::string build_flags();

/// A folder that is removed afterwards.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    [[nodiscard]] std::string operator/(const fs::path& name) const { return path_ / name; }
    [[nodiscard]] const fs::path& path() const { return path_; }

    /// Each makes the folders that it needs, and returns the file's path.
    std::string write(const fs::path& name, std::string_view bytes) const;
    /// Writes over the file in place, as `cp` does.
    std::string copy_in(const fs::path& from, const fs::path& name) const;

    [[nodiscard]] std::string read(const fs::path& name) const;

private:
    fs::path path_;
};

} // namespace ledgehop::test
