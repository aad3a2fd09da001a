#pragma once

#include "host/activity.hpp"
#include "host/channel.hpp"
#include "host/watchdog.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ledgehop::host {

/// A forked process in which plugins run. It starts with a copy of all its parent's values, so only
/// results need to be sent. The parent never loads a plugin, so each worker loads them afresh.
class Worker {
public:
    using Main = std::function<void(const Channel&, Activity&)>;

    /// `kinds` gives the names for the indices that `main` puts in its Activity.
    Worker(const Main& main, std::vector<std::string> kinds, Patience patience);
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    void send(std::string_view bytes) const { channel_.send(bytes); }

    /// The next message, or nothing once `main` has returned. Throws what `main` threw; FaultError
    /// if a plugin crashed or hung; and std::runtime_error if the worker died in the game's code.
    std::optional<std::string> receive();

private:
    [[noreturn]] void blame(const std::string& cause) const;
    /// Returns the wait status.
    int stop();

    std::shared_ptr<Activity> activity_;
    std::vector<std::string> kinds_;
    Patience patience_;
    Channel channel_;
    pid_t process_ = 0;
};

} // namespace ledgehop::host
