#pragma once

#include "support/process.hpp"

#include <optional>
#include <string>

namespace ledgehop::test {

/// An X server of the test's own.
class Desktop {
public:
    explicit Desktop(const Scratch& home, const Words& options = {});
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    ~Desktop();

    /// "DISPLAY=:N"
    [[nodiscard]] const std::string& variable() const { return variable_; }

private:
    Process server_;
    std::string variable_;
};

/// The real game in its real window, driven by key presses.
class GameWindow {
public:
    /// Waits for the game's first screen.
    GameWindow(const Scratch& home, const Desktop& desktop, Words arguments,
               const Words& environment = {}, const Words& program = {game_program()});

    /// Runs xdotool: `send({"keydown", "Right"})`.
    void send(const Words& words) const;
    /// Such as "160,90 960x540".
    [[nodiscard]] std::string geometry() const;
    void tap(const std::string& key) const { send({"key", key}); }

    /// The screen that the game last said it was on.
    [[nodiscard]] std::string screen() const;
    [[nodiscard]] bool reaches(const std::string& name) const;
    [[nodiscard]] bool says(const std::string& text) const;

    Process& process() { return game_; }
    /// Asks the game to end, as Ctrl-C would.
    Ended close();

private:
    const Scratch& home_;
    const Desktop& desktop_;
    Process game_;
};

} // namespace ledgehop::test
