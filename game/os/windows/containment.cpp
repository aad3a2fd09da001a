#include "os/containment.hpp"

#include "os/windows/win32.hpp"

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace ledgehop::os {
namespace {

// Exception codes that not every set of headers names.
constexpr DWORD heap_corruption = 0xC000'0374;
constexpr DWORD fast_failure = 0xC000'0409; ///< How Microsoft's newer C runtime aborts.
constexpr DWORD uncaught_by_gcc = 0x2047'4343;
constexpr DWORD uncaught_by_msvc = 0xE06D'7363;

// An exception filter can reach nothing but globals.
CrashNote* shared_note = nullptr;
DWORD first_thread = 0;
/// A ring of the latest threads to start since the process was contained.
std::array<std::atomic<DWORD>, 64> later_threads{};
std::atomic<std::size_t> threads_started{0};

void NTAPI note_thread(void* /*program*/, DWORD reason, void* /*unused*/) {
    if (reason == DLL_THREAD_ATTACH && shared_note != nullptr)
        later_threads.at(threads_started++ % later_threads.size()) = GetCurrentThreadId();
}
/// The loader calls what this section lists, in each thread as it starts.
[[gnu::section(".CRT$XLL"), gnu::used]] const PIMAGE_TLS_CALLBACK on_each_thread = note_thread;

[[noreturn]] void end_with_note() {
    shared_note->other_thread = GetCurrentThreadId() == first_thread ? 0 : GetCurrentThreadId();
    TerminateProcess(GetCurrentProcess(), EXIT_FAILURE);
    std::_Exit(EXIT_FAILURE);
}

[[noreturn]] void end_by(DWORD code) {
    shared_note->signal = static_cast<int>(code);
    shared_note->out_of_memory = errno == ENOMEM;
    end_with_note();
}

/// The filter only records the crash. Windows' own report would hold up the game.
LONG WINAPI note_crash(EXCEPTION_POINTERS* crash) {
    const EXCEPTION_RECORD& record = *crash->ExceptionRecord;
    // g++'s runtime goes on from this to std::terminate, which says what was thrown.
    if (record.ExceptionCode == uncaught_by_gcc)
        return EXCEPTION_CONTINUE_EXECUTION;
    shared_note->stack_overflowed = record.ExceptionCode == EXCEPTION_STACK_OVERFLOW;
    shared_note->null_pointer =
        record.ExceptionCode == EXCEPTION_ACCESS_VIOLATION && record.ExceptionInformation[1] < 4096;
    end_by(record.ExceptionCode);
}

/// Runs before the search for a handler, for which a full stack has no room.
LONG WINAPI note_overflow(EXCEPTION_POINTERS* crash) {
    return crash->ExceptionRecord->ExceptionCode == EXCEPTION_STACK_OVERFLOW
               ? note_crash(crash)
               : EXCEPTION_CONTINUE_SEARCH;
}

void limit_memory(std::int64_t most) {
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY;
    limits.ProcessMemoryLimit = static_cast<SIZE_T>(most);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, GetCurrentProcess());
}

ProcessEnd::Cause cause_of(const CrashNote& note, DWORD code) {
    using enum ProcessEnd::Cause;
    if (note.stack_overflowed || code == EXCEPTION_STACK_OVERFLOW)
        return stack_overflow;
    if (note.out_of_memory)
        return out_of_memory;
    if (note.null_pointer)
        return null_pointer;
    if (code == EXCEPTION_ACCESS_VIOLATION)
        return bad_access;
    if (code == fast_failure || code == heap_corruption || code == uncaught_by_msvc)
        return abort;
    return code == EXCEPTION_INT_DIVIDE_BY_ZERO || code == EXCEPTION_INT_OVERFLOW ? arithmetic
                                                                                  : other_signal;
}

} // namespace

void end_by_trap(int number) {
    shared_note->trap = number;
    end_with_note();
}

/// Little is left to do: the parent's job object ends the child, and the child's standard output is
/// already the parent's error stream.
void serve_parent() {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOOPENFILEERRORBOX);
    static_cast<void>(pipe_to_parent());
    if (const int nothing = _open("NUL", _O_RDONLY); nothing > 0) {
        _dup2(nothing, 0);
        _close(nothing);
    }
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    SetConsoleCtrlHandler([](DWORD /*request*/) { return TRUE; }, TRUE);
}

/// The size of the stack is set when the program is linked.
void contain_this_process(CrashNote& note) {
    first_thread = GetCurrentThreadId();
    shared_note = &note;
    limit_memory(memory_of(GetCurrentProcess()) + memory_allowance);
    ULONG room_for_the_note = 64 * 1024;
    SetThreadStackGuarantee(&room_for_the_note);
    AddVectoredExceptionHandler(1, note_overflow);
    SetUnhandledExceptionFilter(note_crash);
    _set_error_mode(_OUT_TO_STDERR);
    std::signal(SIGABRT, [](int /*signal*/) { end_by(fast_failure); });
}

bool may_have_threads() {
    return threads_started > 0;
}

std::vector<std::int64_t> other_threads() {
    const auto count = std::min(threads_started.load(), later_threads.size());
    return {later_threads.begin(), later_threads.begin() + count};
}

ProcessEnd ending_of(const CrashNote& note, int status) {
    if (note.trap >= 0)
        return {ProcessEnd::Cause::trap, note.trap, ""};
    // A process that an exception ends has its code as its status.
    const auto code = static_cast<DWORD>(note.signal != 0 ? note.signal.load() : status);
    if (note.signal == 0 && code >> 28U != 0xC)
        return {ProcessEnd::Cause::exit, status, ""};
    return {cause_of(note, code), static_cast<int>(code & 0xFFFFU), fmt::format("{:#X}", code)};
}

} // namespace ledgehop::os
