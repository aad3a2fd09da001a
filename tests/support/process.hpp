#pragma once

#include "support/places.hpp"

#include <sys/types.h>

#include <functional>
#include <string>
#include <vector>

namespace ledgehop::test {

using Words = std::vector<std::string>;

[[nodiscard]] Words joined(Words first, const Words& second);

struct Ended {
    int status = 0; ///< The exit status, or minus the signal.
    std::string out;
    std::string err;
};

/// A program that runs in a scratch folder, which is also its home. It has no display and no sound
/// device unless `environment` gives it one, and speaks English unless that says otherwise. It is
/// killed if it outlives this.
class Process {
public:
    Process(const Scratch& home, const Words& command, const Words& environment = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    [[nodiscard]] pid_t id() const { return id_; }
    /// What it has printed so far.
    [[nodiscard]] std::string out() const { return logs_.read("out"); }
    [[nodiscard]] std::string err() const { return logs_.read("err"); }

    Ended wait();
    Ended end_with(int signal);

private:
    Scratch logs_;
    pid_t id_ = 0;
};

Ended run(const Scratch& home, const Words& command, const Words& environment = {});
Ended run_game(const Scratch& home, Words arguments);

/// Polls until the condition holds. The limit is only there so that a broken test ends.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

/// The living children of a process.
[[nodiscard]] std::vector<pid_t> children_of(pid_t parent);
[[nodiscard]] bool is_alive(pid_t process);

} // namespace ledgehop::test
