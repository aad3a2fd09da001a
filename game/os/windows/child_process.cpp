#include "os/child_process.hpp"

#include "os/windows/win32.hpp"

#include <psapi.h>

#include <atomic>

namespace ledgehop::os {
namespace {

using Clock = std::chrono::steady_clock;

constexpr base::Phrase cannot_start = tr_phrase("cannot start a worker process");

/// Long enough to span several scheduler time slices, and several steps of the processor-time
/// clock.
constexpr std::chrono::milliseconds stillness_of_sleep{150};

std::pair<Handle, Handle> connected_pipe() {
    constexpr DWORD buffer_size = 256 * 1024;
    static std::atomic<int> made{0};
    const std::string name =
        fmt::format(R"(\\.\pipe\ledgehop-{}-{})", GetCurrentProcessId(), made++);
    Handle near_end = own(CreateNamedPipeA(
        name.c_str(), PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1, buffer_size, buffer_size, 0, nullptr));
    require(is_open(near_end), cannot_start);
    Handle far_end = own(CreateFileA(name.c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr,
                                     OPEN_EXISTING, FILE_FLAG_OVERLAPPED, nullptr));
    require(is_open(far_end), cannot_start);
    return {std::move(near_end), std::move(far_end)};
}

std::wstring own_program() {
    std::wstring path(32'768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return path;
}

std::chrono::nanoseconds duration_of(FILETIME time) {
    return std::chrono::nanoseconds{std::bit_cast<std::int64_t>(time) * 100};
}

} // namespace

struct ChildProcess::Native {
    Started started;
    HANDLE pipe = nullptr; ///< The channel's pipe.
    std::chrono::nanoseconds time_used{};
    Clock::time_point last_seen_running = Clock::now();
};

std::int64_t memory_of(HANDLE process) {
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(process, &counters, sizeof counters);
    return static_cast<std::int64_t>(counters.PagefileUsage);
}

ChildProcess::ChildProcess(std::vector<std::string> arguments, void (* /*main*/)())
    : ChildProcess{std::move(arguments)} {}

ChildProcess::ChildProcess(std::vector<std::string> arguments)
    : native_{std::make_unique<Native>()} {
    auto [near_end, far_end] = connected_pipe();
    native_->pipe = raw(near_end);
    channel_ = Channel{std::move(near_end)};
    arguments.insert(arguments.begin(), "ledgehop");
    native_->started = start_program(own_program().c_str(), arguments, raw(far_end),
                                     GetStdHandle(STD_ERROR_HANDLE), cannot_start);
}

ChildProcess::~ChildProcess() {
    stop();
}

/// Measures the thread that runs hooks, which counts as asleep while it waits for another thread.
std::chrono::nanoseconds ChildProcess::processor_time() const {
    FILETIME unused{};
    FILETIME in_kernel{};
    FILETIME in_program{};
    GetThreadTimes(raw(native_->started.first_thread), &unused, &unused, &in_kernel, &in_program);
    return duration_of(in_kernel) + duration_of(in_program);
}

/// No documented call gives a thread's state, so this checks whether the thread has run lately.
bool ChildProcess::is_asleep() const {
    BOOL is_debugged = FALSE;
    CheckRemoteDebuggerPresent(raw(native_->started.process), &is_debugged);
    if (const auto used = processor_time(); std::exchange(native_->time_used, used) != used)
        native_->last_seen_running = Clock::now();
    return is_debugged == FALSE && Clock::now() - native_->last_seen_running > stillness_of_sleep;
}

std::int64_t ChildProcess::memory() const {
    return memory_of(raw(native_->started.process));
}

int ChildProcess::stop() {
    const Started started = std::exchange(native_->started, {});
    if (!is_open(started.process))
        return 0;
    // A child that has closed its end is exiting by itself, with a status of its own.
    const bool is_ending = PeekNamedPipe(native_->pipe, nullptr, 0, nullptr, nullptr, nullptr) == 0;
    if (WaitForSingleObject(raw(started.process), is_ending ? 1000 : 0) != WAIT_OBJECT_0)
        TerminateProcess(raw(started.process), EXIT_FAILURE);
    WaitForSingleObject(raw(started.process), INFINITE);
    DWORD status = 0;
    GetExitCodeProcess(raw(started.process), &status);
    return static_cast<int>(status);
}

} // namespace ledgehop::os
