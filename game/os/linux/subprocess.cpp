#include "os/subprocess.hpp"

#include "os/posix/posix.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace ledgehop::os {
namespace {

std::optional<bool> reap(pid_t process, int options) {
    int status = 0;
    pid_t ended = 0;
    do
        ended = waitpid(process, &status, options);
    while (ended < 0 && errno == EINTR);
    return ended == 0 ? std::nullopt : std::optional{ended > 0 && status == 0};
}

} // namespace

struct Subprocess::Native {
    pid_t id = 0;
    std::optional<bool> has_succeeded;
};

Subprocess::Subprocess(std::vector<std::string> command) : native_{std::make_unique<Native>()} {
    const std::filesystem::path& log = output_.path();
    posix_spawn_file_actions_t actions{};
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    // A compiler starts children. A separate process group lets us end them all together.
    posix_spawnattr_t attributes{};
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    pid_t child = 0;
    const int error = posix_spawnp(&child, command.at(0).c_str(), &actions, &attributes,
                                   as_argv(command).data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        throw std::system_error{error, std::generic_category()};
    native_->id = child;
}

Subprocess::~Subprocess() {
    if (!native_->has_succeeded) {
        kill(-native_->id, SIGTERM);
        reap(native_->id, 0);
    }
}

std::optional<bool> Subprocess::poll() {
    if (!native_->has_succeeded)
        native_->has_succeeded = reap(native_->id, WNOHANG);
    return native_->has_succeeded;
}

bool Subprocess::wait() {
    if (!native_->has_succeeded)
        native_->has_succeeded = reap(native_->id, 0);
    return native_->has_succeeded.value();
}

} // namespace ledgehop::os
