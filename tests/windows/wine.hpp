#pragma once

#include "support/desktop.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {

/// A new Windows, in which the zip is unpacked under a name with Japanese and a space.
class Wine {
public:
    Wine();
    Wine(const Wine&) = delete;
    Wine& operator=(const Wine&) = delete;
    ~Wine();

    [[nodiscard]] const Desktop& desktop() const { return desktop_; }
    [[nodiscard]] Words environment() const;
    [[nodiscard]] fs::path unpacked() const;
    /// Where the game keeps the user's files.
    [[nodiscard]] fs::path saves() const;

private:
    Scratch disk_;
    Desktop desktop_{disk_};
};

/// Tests share one Wine, which takes long to set up, but not what the game saves in it.
class OnWindows : public testing::Test {
protected:
    OnWindows();

    static const Wine& wine();
    static Words program();

    Ended game(const Words& arguments, const Words& environment = {}) const;
    [[nodiscard]] GameWindow open(const Words& arguments, const Words& environment = {}) const;
    /// Cross-builds a source of the project, after `preamble`.
    void build_dll(const fs::path& source, const std::string& dll,
                   const std::string& preamble = "") const;
    [[nodiscard]] bool logs(const std::string& text) const;

    Scratch home;
};

} // namespace ledgehop::test
