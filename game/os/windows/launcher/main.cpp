// The program that a double click starts. It runs bin/ledgehop.exe with no console, passes on any
// dropped map or pack, and shows the game's output if the game fails. The launcher links no other
// code of ours, since the game's libraries are in bin/.
#include <windows.h>

#include <shlwapi.h>

#include <array>
#include <cstdlib>
#include <string>

namespace {

constexpr std::size_t most_shown = 2000; ///< Bytes, so that the box fits on the screen.

/// The manifest has Windows take narrow text as UTF-8.
int complain(const std::string& text) {
    MessageBoxA(nullptr, text.c_str(), "Ledgehop", MB_ICONERROR);
    return EXIT_FAILURE;
}

std::wstring own_folder() {
    std::wstring path(32'768, L'\0');
    GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size()));
    return path.substr(0, path.rfind(L'\\'));
}

std::string last_lines_from(HANDLE pipe) {
    std::string text;
    std::array<char, 4096> block{};
    for (DWORD count = 0; ReadFile(pipe, block.data(), block.size(), &count, nullptr) != 0;) {
        text.append(block.data(), count);
        if (text.size() > most_shown)
            text.erase(0, text.find('\n', text.size() - most_shown) + 1);
    }
    return text;
}

} // namespace

int main() {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    HANDLE printed = nullptr;
    STARTUPINFOW setup{};
    setup.cb = sizeof setup;
    setup.dwFlags = STARTF_USESTDHANDLES;
    CreatePipe(&printed, &setup.hStdError, &inherited, 0);
    setup.hStdOutput = setup.hStdError;

    const std::wstring program = own_folder() + L"\\bin\\ledgehop.exe";
    std::wstring line = std::wstring{L"ledgehop play "} + PathGetArgsW(GetCommandLineW());
    PROCESS_INFORMATION game{};
    // Explorer runs a program from inside a zip by unpacking that file alone.
    if (CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW,
                       nullptr, nullptr, &setup, &game) == 0)
        return complain("bin\\ledgehop.exe cannot be started. Unpack the whole zip first.\n\n"
                        "bin\\ledgehop.exe を起動できません。先に zip をすべて展開してください。");
    AllowSetForegroundWindow(game.dwProcessId);
    CloseHandle(setup.hStdError);

    const std::string last_words = last_lines_from(printed);
    DWORD status = EXIT_FAILURE;
    WaitForSingleObject(game.hProcess, INFINITE);
    GetExitCodeProcess(game.hProcess, &status);
    return status == 0 || last_words.empty() ? static_cast<int>(status) : complain(last_words);
}
