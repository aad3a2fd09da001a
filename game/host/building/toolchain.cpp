#include "host/building/toolchain.hpp"

#include "base/messages.hpp"
#include "host/building/build.hpp"
#include "host/building/embedding.hpp"
#include "host/folders.hpp"
#include "host/loading/library.hpp"
#include "os/libraries.hpp"

#include <algorithm>
#include <cstdlib>

namespace ledgehop::host {
namespace {

namespace fs = std::filesystem;

using Arguments = std::vector<std::string>;

struct Toolchain {
    std::string c;
    std::string cpp;
    std::string how_to_get;
    Arguments always;
    Arguments for_cpp;
    Arguments for_linking;
};

std::string variable_or(const char* name, const char* otherwise) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? value : otherwise;
}

bool is_on_windows() {
    return target_for(os::library_extension) == BuildTarget::windows_library;
}

std::string from_apt(const char* packages) {
    return tr("On Debian or Ubuntu: sudo apt install {}", packages);
}

std::string from_msys2(const char* packages) {
    return tr(
        "Install MSYS2, add its mingw64\\bin folder to PATH, and in its shell run: pacman -S {}",
        packages);
}

Arguments target_flags(WasiName wasi) {
    if (wasi == WasiName::wasip1)
        return {"--target=wasm32-wasip1"};
    // From clang 22 the old name draws a warning, which an author with old libraries cannot act on.
    return {"--target=wasm32-wasi", "-Wno-deprecated", "-Wdeprecated-declarations"};
}

Toolchain toolchain_for(BuildTarget target, WasiName wasi) {
    if (target == BuildTarget::windows_library && is_on_windows())
        return {variable_or("CC", "gcc"),
                variable_or("CXX", "g++"),
                from_msys2("mingw-w64-x86_64-gcc"),
                {"-g"},
                {},
                {"-shared", "-static"}};
    if (target == BuildTarget::linux_library && is_on_windows())
        throw BuildError{
            tr("a .so is for Linux, and must be built there; a .wasm runs everywhere")};
    if (target == BuildTarget::linux_library)
        return {variable_or("CC", "gcc"),
                variable_or("CXX", "g++"),
                from_apt("g++"),
                {"-g", "-fPIC", "-fvisibility=hidden"},
                {},
                {"-shared", "-Wl,--no-undefined", "-lm"}};
    if (target == BuildTarget::windows_library)
        return {"x86_64-w64-mingw32-gcc-posix",
                "x86_64-w64-mingw32-g++-posix",
                from_apt("g++-mingw-w64-x86-64-posix"),
                {},
                {},
                {"-shared", "-static"}};
    // With the stack first, overflowing it traps. The stack and the room are small enough that most
    // plugins fit in one page.
    return {"clang",
            "clang++",
            is_on_windows()
                ? tr("Install the WASI SDK, and add its bin folder to PATH")
                : from_apt("clang lld wasi-libc libc++-dev-wasm32 libclang-rt-dev-wasm32"),
            target_flags(wasi),
            {"-fno-exceptions", "-fno-threadsafe-statics"},
            {"-nostartfiles", "-Wl,--no-entry,--strip-all,--stack-first,-z,stack-size=32768"}};
}

Arguments operator+(Arguments first, const Arguments& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// So that no file's name passes for an option.
std::string as_operand(const fs::path& file) {
    const std::string name = file.string();
    return name.starts_with('-') || name.starts_with('@') ? "./" + name : name;
}

bool is_cpp(const fs::path& source) {
    return source.extension() != ".c";
}

/// Without -ffp-contract=off, results would depend on the compiler and the processor.
Arguments compiler(const Toolchain& tools, bool for_cpp, BuildMode mode = BuildMode::optimized) {
    return Arguments{for_cpp ? tools.cpp : tools.c,
                     mode == BuildMode::debug ? "-O0" : "-O2",
                     "-pipe",
                     "-ffp-contract=off",
                     "-I",
                     (game_root() / "include").string()} +
           tools.always;
}

} // namespace

std::optional<BuildTarget> target_for(std::string_view extension) {
    if (extension == ".so")
        return BuildTarget::linux_library;
    if (extension == ".dll")
        return BuildTarget::windows_library;
    return extension == module_extension ? std::optional{BuildTarget::module} : std::nullopt;
}

std::vector<BuildStep> steps_for(const BuildInputs& inputs, BuildTarget target, BuildMode mode,
                                 WasiName wasi, const fs::path& output) {
    const Toolchain tools = toolchain_for(target, wasi);
    std::vector<BuildStep> steps;
    Arguments objects;
    const auto compile = [&](const fs::path& source, const Arguments& flags) {
        objects.push_back(output.string() + std::to_string(steps.size()) + ".o");
        steps.push_back({compiler(tools, is_cpp(source), mode) + flags +
                             Arguments{"-c", as_operand(source), "-o", objects.back()},
                         tools.how_to_get});
    };
    for (const fs::path& source : inputs.sources)
        compile(source, is_cpp(source)
                            ? Arguments{"-Wall", "-std=c++20", "-x", "c++"} + tools.for_cpp
                            : Arguments{"-Wall"});
    compile(target == BuildTarget::module ? game_data_folder() / "wasm/guest.c"
                                          : write_asset_table(inputs.assets, output.parent_path()),
            {"-w"});
    steps.push_back({compiler(tools, std::ranges::any_of(inputs.sources, is_cpp)) + objects +
                         tools.for_linking + Arguments{"-o", output.string()},
                     tools.how_to_get});
    return steps;
}

BuildStep module_tools_probe(const BuildInputs& inputs, WasiName wasi, const fs::path& output) {
    const Toolchain tools = toolchain_for(BuildTarget::module, wasi);
    const bool for_cpp = std::ranges::any_of(inputs.sources, is_cpp);
    const Arguments language = for_cpp ? Arguments{"-include", "cstdio", "-x", "c++"}
                                       : Arguments{"-include", "stdio.h", "-x", "c"};
    return {compiler(tools, for_cpp) + tools.for_linking + language +
                Arguments{"-", "-o", output.string()},
            tools.how_to_get};
}

} // namespace ledgehop::host
