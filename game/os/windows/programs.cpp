#include "os/windows/win32.hpp"

#include <array>
#include <memory>

namespace ledgehop::os {
namespace {

/// Quotes a word so that the program's C runtime reads it back unchanged.
std::string as_argument(const std::string& word) {
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char letter : word) {
        quoted.append(letter == '"' ? backslashes + 1 : 0, '\\') += letter;
        backslashes = letter == '\\' ? backslashes + 1 : 0;
    }
    return quoted.append(backslashes, '\\') + '"';
}

std::wstring command_line_of(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words)
        line += (line.empty() ? "" : " ") + as_argument(word);
    return std::filesystem::path{line}.native();
}

/// NUL stands in for a stream that this process lacks.
Handle inheritable_copy(HANDLE handle) {
    const HANDLE self = GetCurrentProcess();
    const Handle nothing = open_existing("NUL", GENERIC_READ | GENERIC_WRITE);
    const bool is_missing = handle == nullptr || handle == INVALID_HANDLE_VALUE;
    HANDLE copy = nullptr;
    DuplicateHandle(self, is_missing ? raw(nothing) : handle, self, &copy, 0, TRUE,
                    DUPLICATE_SAME_ACCESS);
    return own(copy);
}

Handle job_that_ends_its_programs() {
    Handle job = own(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(raw(job), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

} // namespace

Started start_program(const wchar_t* program, const std::vector<std::string>& words, HANDLE input,
                      HANDLE output, base::Phrase what_failed) {
    const Handle their_input = inheritable_copy(input);
    const Handle their_output = inheritable_copy(output);
    // Without this list, the child would inherit handles meant for another thread's child.
    std::array inherited{raw(their_input), raw(their_output)};
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> room(size);
    const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)>
        list{reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room.data()),
             DeleteProcThreadAttributeList};
    InitializeProcThreadAttributeList(list.get(), 1, 0, &size);
    UpdateProcThreadAttribute(list.get(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, inherited.data(),
                              sizeof inherited, nullptr, nullptr);

    STARTUPINFOEXW setup{};
    setup.StartupInfo.cb = sizeof setup;
    setup.StartupInfo.dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK;
    setup.StartupInfo.hStdInput = raw(their_input);
    setup.StartupInfo.hStdOutput = setup.StartupInfo.hStdError = raw(their_output);
    setup.lpAttributeList = list.get();
    // A child shares our console. If we have no console, the child must not open one.
    const DWORD flags = EXTENDED_STARTUPINFO_PRESENT | CREATE_SUSPENDED |
                        (GetConsoleOutputCP() == 0 ? CREATE_NO_WINDOW : 0);
    std::wstring line = command_line_of(words);
    PROCESS_INFORMATION made{};
    require(CreateProcessW(program, line.data(), nullptr, nullptr, TRUE, flags, nullptr, nullptr,
                           &setup.StartupInfo, &made) != 0,
            what_failed);

    Started started{job_that_ends_its_programs(), own(made.hProcess), own(made.hThread)};
    AssignProcessToJobObject(raw(started.job), made.hProcess);
    ResumeThread(made.hThread);
    return started;
}

} // namespace ledgehop::os
