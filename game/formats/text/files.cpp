#include "formats/text/files.hpp"

#include "base/limits.hpp"
#include "base/messages.hpp"
#include "base/problems.hpp"
#include "base/text.hpp"
#include "os/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <system_error>

namespace ledgehop::formats {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_with(const fs::path& path, base::Phrase action, int error_number) {
    throw base::FileError{path, "",
                          action.text() + ": " + std::generic_category().message(error_number)};
}

/// Returns 0, or the reason why the bytes may not all be on the disk.
int write_and_sync(const fs::path& path, std::string_view bytes) {
    const os::OpenFile file = os::open_to_write(path);
    const bool written =
        file && (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file.get()) == 1);
    return written && os::sync_file(file.get()) ? 0 : errno;
}

int replace_regular_file(const fs::path& target, std::string_view bytes) {
    const fs::path temporary =
        target.parent_path() / (".ledgehop-" + std::to_string(os::process_id()) + ".tmp");
    int error = write_and_sync(temporary, bytes);
    std::error_code ignored;
    if (const fs::file_status old = fs::status(target, ignored); fs::exists(old))
        fs::permissions(temporary, old.permissions(), ignored);
    if (error == 0 && std::rename(temporary.c_str(), target.c_str()) != 0)
        error = errno;
    if (error != 0)
        fs::remove(temporary, ignored);
    else
        os::sync_folder(target.parent_path());
    return error;
}

} // namespace

std::string read_file(const fs::path& path) {
    const os::OpenFile file = os::open_to_read(path);
    if (!file)
        fail_with(path, tr_phrase("cannot be read"), errno);

    std::error_code no_size; // A pipe has none, so it is measured as it is read.
    const std::uintmax_t known_size = fs::file_size(path, no_size);
    const auto check_size = [&](std::uintmax_t size) {
        if (size > base::max_file_bytes)
            throw base::FileError{path, "", tr("is larger than the limit of 64 MiB")};
    };
    std::string bytes;
    if (!no_size) {
        check_size(known_size);
        bytes.reserve(known_size);
    }
    std::array<char, 65536> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        check_size(bytes.size() + count);
        bytes.append(block.data(), count);
    }
    if (std::ferror(file.get()) != 0)
        fail_with(path, tr_phrase("cannot be read"), errno);
    return bytes;
}

void replace_file(const fs::path& path, std::string_view bytes) {
    // Renaming over a device or a link would replace it instead of writing to it.
    std::error_code ignored;
    const bool special = fs::exists(path, ignored) && !fs::is_regular_file(path, ignored);
    const fs::path resolved = fs::weakly_canonical(fs::absolute(path, ignored), ignored);
    const int error = special ? write_and_sync(path, bytes)
                              : replace_regular_file(resolved.empty() ? path : resolved, bytes);
    if (error != 0)
        fail_with(path, tr_phrase("cannot be written"), error);
}

std::string extension_of(const fs::path& path) {
    return base::normalize(path.extension().string());
}

} // namespace ledgehop::formats
