#include "windows/wine.hpp"

#include <stdexcept>

namespace ledgehop::test {
namespace {

constexpr const char* awkward_folder = "ゲーム の フォルダ";

void require_success(const Ended& ended) {
    if (ended.status != 0)
        throw std::runtime_error{ended.err};
}

} // namespace

Wine::Wine() {
    require_success(run(disk_, {"unzip", "-q", source_file("build/windows/" PACKAGE_NAME ".zip"),
                                "-d", awkward_folder}));
    fs::create_directory(disk_ / "windows");
    // Wine's server stays up between programs, which then start far sooner.
    require_success(run(disk_, {"wineserver", "--persistent=60"}, environment()));
    require_success(run(disk_, {"wineboot", "--init"}, environment()));
}

Wine::~Wine() {
    run(disk_, {"wineserver", "--kill"}, environment());
}

Words Wine::environment() const {
    return {"WINEPREFIX=" + disk_ / "windows", "WINEDEBUG=-all", "HOME=" + disk_ / "",
            // Or Wine would offer to fetch them, and add to the user's menus.
            "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=", "LC_ALL=C.UTF-8",
            desktop_.variable()};
}

fs::path Wine::unpacked() const {
    return disk_.path() / awkward_folder / PACKAGE_NAME;
}

fs::path Wine::saves() const {
    for (const fs::directory_entry& user : fs::directory_iterator{disk_ / "windows/drive_c/users"})
        if (user.path().filename() != "Public")
            return user.path() / "AppData/Roaming/ledgehop";
    throw std::runtime_error{"Wine has made no user"};
}

OnWindows::OnWindows() {
    fs::remove_all(wine().saves());
}

const Wine& OnWindows::wine() {
    static const Wine only;
    return only;
}

Words OnWindows::program() {
    return {"wine", wine().unpacked() / "bin/ledgehop.exe"};
}

Ended OnWindows::game(const Words& arguments, const Words& environment) const {
    return run(home, joined(program(), arguments), joined(wine().environment(), environment));
}

GameWindow OnWindows::open(const Words& arguments, const Words& environment) const {
    return {home, wine().desktop(), arguments, joined(wine().environment(), environment),
            program()};
}

void OnWindows::build_dll(const fs::path& source, const std::string& dll,
                          const std::string& preamble) const {
    const Scratch elsewhere;
    const std::string wrapper = elsewhere.write(
        source.filename(), preamble + "\n#include \"" + source_file(source).string() + "\"\n");
    require_success(run_game(elsewhere, {"plugin", "build", wrapper, "built.dll"}));
    home.copy_in(elsewhere / "built.dll", dll);
}

bool OnWindows::logs(const std::string& text) const {
    return eventually([&] { return home.read("log").find(text) != std::string::npos; });
}

} // namespace ledgehop::test
