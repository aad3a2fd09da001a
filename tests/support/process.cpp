#include "support/process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <fstream>
#include <thread>
#include <utility>

namespace ledgehop::test {
namespace {

void redirect(int descriptor, const std::string& file) {
    dup2(open(file.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600), descriptor);
}

struct Status {
    char state = 'X';
    pid_t parent = 0;
};

Status status_of(const std::string& process) {
    std::string line;
    std::getline(std::ifstream{"/proc/" + process + "/stat"}, line);
    const std::size_t end_of_name = line.rfind(')');
    if (end_of_name == std::string::npos)
        return {};
    return {line.at(end_of_name + 2), std::stoi(line.substr(end_of_name + 4))};
}

} // namespace

Words joined(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Process::Process(const Scratch& home, const Words& command, const Words& environment) {
    Words words{"env",
                "-u",
                "DISPLAY",
                "XDG_DATA_HOME=" + home / "data",
                "XDG_CONFIG_HOME=" + home / "config",
                "LEDGEHOP_LANGUAGE=en",
                "SDL_AUDIODRIVER=none"};
    words.insert(words.end(), environment.begin(), environment.end());
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> arguments;
    for (std::string& word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);

    id_ = fork();
    if (id_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        redirect(STDOUT_FILENO, logs_ / "out");
        redirect(STDERR_FILENO, logs_ / "err");
        if (chdir(home.path().c_str()) == 0)
            execvp(arguments[0], arguments.data());
        _exit(127);
    }
}

Process::~Process() {
    if (id_ > 0)
        end_with(SIGKILL);
}

Ended Process::wait() {
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), out(), err()};
}

Ended Process::end_with(int signal) {
    if (id_ <= 0)
        throw std::logic_error{"the process has ended already"};
    kill(id_, signal);
    return wait();
}

Ended run(const Scratch& home, const Words& command, const Words& environment) {
    return Process{home, command, environment}.wait();
}

Ended run_game(const Scratch& home, Words arguments) {
    // A slow machine could miss the default limit. These searches end by themselves.
    if (!arguments.empty() && arguments.front() == "solve" &&
        std::ranges::count(arguments, "--seconds") == 0)
        arguments.insert(arguments.end(), {"--seconds", "86400"});
    arguments.insert(arguments.begin(), game_program());
    return run(home, arguments);
}

bool eventually(const std::function<bool()>& condition) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::minutes{10};
    while (!condition()) {
        if (std::chrono::steady_clock::now() > limit)
            return false;
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
    return true;
}

std::vector<pid_t> children_of(pid_t parent) {
    std::vector<pid_t> children;
    for (const fs::directory_entry& entry : fs::directory_iterator{"/proc"}) {
        const std::string name = entry.path().filename();
        if (name.find_first_not_of("0123456789") == std::string::npos &&
            status_of(name).parent == parent)
            children.push_back(std::stoi(name));
    }
    return children;
}

bool is_alive(pid_t process) {
    const char state = status_of(std::to_string(process)).state;
    return state != 'X' && state != 'Z';
}

} // namespace ledgehop::test
