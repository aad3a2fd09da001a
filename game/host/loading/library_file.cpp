#include "host/loading/library_file.hpp"

#include "base/hash.hpp"
#include "base/messages.hpp"
#include "os/libraries.hpp"

#include <fstream>

namespace ledgehop::host {

namespace fs = std::filesystem;

std::string read_plugin_file(const fs::path& path) {
    constexpr std::uintmax_t largest = std::uintmax_t{256} << 20U;
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error)
        throw LoadError{tr_later("cannot be read: {}", error.message())};
    if (size > largest)
        throw LoadError{tr_later("is larger than the limit of 256 MiB")};
    std::string bytes(static_cast<std::size_t>(size), '\0');
    std::ifstream file{path, std::ios::binary};
    if (!file.read(bytes.data(), static_cast<std::streamsize>(size)))
        throw LoadError{tr_later("cannot be read to its end")};
    return bytes;
}

LibraryFile::LibraryFile(const fs::path& path, LoadFrom source)
    : LibraryFile{path, read_plugin_file(path), source} {}

LibraryFile::LibraryFile(fs::path path, std::string bytes, LoadFrom source)
    : path_{std::move(path)}, is_module_{path_.extension() == module_extension},
      fingerprint_{base::Hasher{}.add(bytes).value()} {
    if (!is_module_ && os::is_cut_off_library(bytes))
        throw LoadError{tr_later("does not load: it is cut off, or still being written")};
    if (is_module_ || os::keep_symbols_private(bytes) || source == LoadFrom::copy)
        copy_.emplace(bytes);
}

LibraryFile::~LibraryFile() {
    // The system's loader knows a library by its path, and may never unload it. If the path were
    // reused, the next version would resolve to this version. Only --in-process gets here.
    if (loaded_ && copy_ && !is_module_)
        copy_->abandon();
}

Library& LibraryFile::load() const {
    if (loaded_)
        return *loaded_;
    if (is_module_ && module_loader == nullptr)
        throw LoadError{
            tr_later("is WebAssembly, which the test kit cannot run; test the native build")};
    loaded_ = is_module_ ? module_loader(read_plugin_file(code().path))
                         : load_native_library(code().path);
    return *loaded_;
}

} // namespace ledgehop::host
