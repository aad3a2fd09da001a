#include "support/desktop.hpp"

#include <csignal>
#include <stdexcept>

namespace ledgehop::test {

Desktop::Desktop(const Scratch& home, const Words& options)
    : server_{home, joined({"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen",
                            "0", "1280x720x24"},
                           options)} {
    if (!eventually([&] { return server_.out().ends_with('\n'); }))
        throw std::runtime_error{"Xvfb did not start: " + server_.err()};
    variable_ = "DISPLAY=:" + std::to_string(std::stoi(server_.out()));
}

Desktop::~Desktop() {
    kill(server_.id(), SIGTERM); // On SIGTERM the server removes its socket.
    server_.wait();
}

GameWindow::GameWindow(const Scratch& home, const Desktop& desktop, Words arguments,
                       const Words& environment, const Words& program)
    : home_{home}, desktop_{desktop},
      game_{home, joined(program, joined(std::move(arguments), {"--log-level", "debug"})),
            // Mesa leaks at exit, in libraries that are unloaded by then.
            joined({desktop.variable(), "LSAN_OPTIONS=detect_leaks=0", "LP_NUM_THREADS=1"},
                   environment)} {
    if (!eventually([&] { return !screen().empty() || !is_alive(game_.id()); }) || screen().empty())
        throw std::runtime_error{"the game did not start: " + game_.err()};
    send({"search", "--sync", "--name", "Ledgehop", "windowfocus", "--sync"});
}

void GameWindow::send(const Words& words) const {
    const Ended ended = run(home_, joined({"xdotool"}, words), {desktop_.variable()});
    if (ended.status != 0)
        throw std::runtime_error{"xdotool failed: " + ended.err};
}

std::string GameWindow::geometry() const {
    const char* const script =
        R"sh(eval "$(xdotool search --name Ledgehop getwindowgeometry --shell)"
                                  printf %s "$X,$Y ${WIDTH}x$HEIGHT")sh";
    return run(home_, {"sh", "-c", script}, {desktop_.variable()}).out;
}

std::string GameWindow::screen() const {
    constexpr std::string_view lead = "screen: ";
    const std::string log = game_.err();
    const std::size_t start = log.rfind(lead);
    if (start == std::string::npos)
        return "";
    return log.substr(start + lead.size(), log.find('\n', start) - start - lead.size());
}

bool GameWindow::reaches(const std::string& name) const {
    return eventually([&] { return screen() == name; });
}

bool GameWindow::says(const std::string& text) const {
    return eventually([&] { return game_.err().find(text) != std::string::npos; });
}

Ended GameWindow::close() {
    return game_.end_with(SIGINT);
}

} // namespace ledgehop::test
