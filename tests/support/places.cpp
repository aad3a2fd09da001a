#include "support/places.hpp"

#include "files/files.hpp"
#include "host/folders.hpp"

#include <cstdlib>
#include <fstream>
#include <stdexcept>

namespace ledgehop::test {

fs::path source_file(const fs::path& relative) {
    return SOURCE_DIR / relative;
}

std::string game_program() {
    return host::game_root() / "bin/ledgehop";
}

std::string fixture(const std::string& name) {
    return host::game_root() / "fixtures" / (name + ".so");
}

std::string module_fixture(const std::string& name) {
    return host::game_root() / "fixtures/wasm" / (name + ".wasm");
}

std::string clang_compiler() {
    return CLANG;
}

std::string build_flags() {
    return CXX_FLAGS;
}

Scratch::Scratch() {
    std::string name = fs::temp_directory_path() / "ledgehop-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr)
        throw std::runtime_error{"cannot make " + name};
    path_ = name;
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

std::string Scratch::write(const fs::path& name, std::string_view bytes) const {
    fs::create_directories((path_ / name).parent_path());
    std::ofstream{path_ / name, std::ios::binary} << bytes;
    return path_ / name;
}

std::string Scratch::copy_in(const fs::path& from, const fs::path& name) const {
    return write(name, files::read_file(from));
}

std::string Scratch::read(const fs::path& name) const {
    return fs::exists(path_ / name) ? files::read_file(path_ / name) : "";
}

} // namespace ledgehop::test
