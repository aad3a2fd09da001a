#include "host/loading/library_file.hpp"

#include "base/hash.hpp"
#include "base/messages.hpp"
#include "os/libraries.hpp"

#include <fstream>
#include <string>

namespace ledgehop::host {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t largest_library = std::uintmax_t{256} << 20U;

std::string read_library(const fs::path& path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error)
        throw LoadError{tr("cannot be read: {}", error.message())};
    if (size > largest_library)
        throw LoadError{tr("is larger than the limit of 256 MiB")};
    std::string bytes(size, '\0');
    std::ifstream file{path, std::ios::binary};
    if (!file.read(bytes.data(), static_cast<std::streamsize>(size)))
        throw LoadError{tr("cannot be read to its end")};
    return bytes;
}

} // namespace

LibraryFile::LibraryFile(fs::path path, Source source) : path_{std::move(path)} {
    if (source == Source::parent)
        return;
    std::string bytes = read_library(path_);
    if (os::is_cut_off_library(bytes))
        throw LoadError{tr("does not load: it is cut off, or still being written")};
    fingerprint_ = base::Hasher{}.add(bytes).value();
    if (os::keep_symbols_private(bytes) || source == Source::copy)
        copy_.emplace(bytes);
}

LibraryFile::~LibraryFile() {
    // The loader knows a copy by its path, and may never unload it. Were the path used again, the
    // next version would resolve to this one. Only --in-process gets here.
    if (loaded_ && copy_)
        copy_->abandon();
}

const Library& LibraryFile::load() const {
    if (!loaded_)
        loaded_.emplace(code_path());
    return *loaded_;
}

} // namespace ledgehop::host
