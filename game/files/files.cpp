#include "files/files.hpp"

#include "base/limits.hpp"
#include "base/messages.hpp"
#include "base/problems.hpp"
#include "base/text.hpp"
#include "files/zipped.hpp"
#include "os/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

namespace ledgehop::files {
namespace {

namespace fs = std::filesystem;

// A temporary file's name is the prefix, the writer's process id, and the suffix.
constexpr std::string_view temporary_prefix = ".ledgehop-";
constexpr std::string_view temporary_suffix = ".tmp";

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
    // A run of writes to one folder tidies it only once, so that writing many files stays linear.
    thread_local fs::path last_folder;
    if (std::exchange(last_folder, target.parent_path()) != target.parent_path())
        remove_leftovers(target.parent_path());
    fs::path temporary = target.parent_path() / temporary_prefix;
    temporary.concat(std::to_string(os::process_id())).concat(temporary_suffix);
    int error = write_and_sync(temporary, bytes);
    std::error_code ignored;
    if (const fs::file_status old = fs::status(target, ignored); fs::exists(old))
        fs::permissions(temporary, old.permissions(), ignored);
    if (error == 0)
        if (const std::error_code refusal = os::rename_over(temporary, target))
            error = refusal.default_error_condition().value();
    if (error != 0)
        fs::remove(temporary, ignored);
    else
        os::sync_folder(target.parent_path());
    return error;
}

} // namespace

void check_file_size(std::uintmax_t size, const fs::path& path) {
    if (size > base::max_file_bytes)
        throw base::FileError{path, "", tr("is larger than the limit of 64 MiB")};
}

std::string read_file(const fs::path& path) {
    if (const std::optional<ZippedPath> zipped = as_zipped(path))
        return open_zip(zipped->zip)->read(zipped->name);
    const os::OpenFile file = os::open_to_read(path);
    if (!file)
        fail_with(path, tr_phrase("cannot be read"), errno);

    std::error_code no_size; // A pipe has no size, so the bytes are counted as they are read.
    const std::uintmax_t known_size = fs::file_size(path, no_size);

    std::string bytes;
    if (!no_size) {
        check_file_size(known_size, path);
        bytes.reserve(static_cast<std::size_t>(known_size));
    }
    std::array<char, 65536> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        check_file_size(bytes.size() + count, path);
        bytes.append(block.data(), count);
    }
    if (std::ferror(file.get()) != 0)
        fail_with(path, tr_phrase("cannot be read"), errno);
    return bytes;
}

void require_writable(const fs::path& path) {
    constexpr base::Phrase refused = tr_phrase("cannot be written");
    constexpr fs::perms writing =
        fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (fs::is_directory(status))
        fail_with(path, refused, EISDIR);
    // The permissions are checked here, since a rename or an administrator would get past them.
    if (fs::is_regular_file(status) && (status.permissions() & writing) == fs::perms::none)
        throw base::FileError{path, "", tr("cannot be written: it is write-protected")};
    if (!os::may_write(fs::exists(status) ? path : path.parent_path() / "."))
        fail_with(path, refused, errno);
}

void replace_file(const fs::path& path, std::string_view bytes) {
    require_writable(path);
    // Renaming over a device or a link would replace it instead of writing to it.
    std::error_code ignored;
    const bool special = fs::exists(path, ignored) && !fs::is_regular_file(path, ignored);
    const fs::path resolved = fs::weakly_canonical(fs::absolute(path, ignored), ignored);
    const int error = special ? write_and_sync(path, bytes)
                              : replace_regular_file(resolved.empty() ? path : resolved, bytes);
    if (error != 0)
        fail_with(path, tr_phrase("cannot be written"), error);
}

void make_folder(const fs::path& folder) {
    if (std::error_code error; !folder.empty() && !fs::create_directories(folder, error) && error)
        throw base::FileError{folder, "", tr("cannot be made: {}", error.message())};
}

void write_new_files(const std::filesystem::path& folder,
                     const std::map<std::string, std::string>& files) {
    base::Problems problems{folder};
    std::error_code error;
    for (const auto& [file, bytes] : files)
        if (std::filesystem::exists(std::filesystem::symlink_status(folder / file, error)))
            problems.error(file, tr("exists already, so nothing was written"));
    problems.throw_if_failed();
    for (const auto& [file, bytes] : files) {
        make_folder((folder / file).parent_path());
        replace_file(folder / file, bytes);
    }
}

void remove_leftovers(const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator each{folder, error}, end; !error && each != end;
         each.increment(error)) {
        const std::string stem = each->path().stem().string();
        if (!stem.starts_with(temporary_prefix) || each->path().extension() != temporary_suffix)
            continue;
        const std::optional<std::int64_t> writer =
            base::parse_whole(stem.substr(temporary_prefix.size()));
        if (std::error_code ignored; writer && !os::is_running(*writer))
            fs::remove(each->path(), ignored);
    }
}

bool is_within(const fs::path& path, const fs::path& folder) {
    const fs::path way = fs::absolute(path).lexically_normal().lexically_relative(
        fs::absolute(folder).lexically_normal());
    return !way.empty() && *way.begin() != "..";
}

std::string extension_of(const fs::path& path) {
    return base::normalize(path.extension().string());
}

} // namespace ledgehop::files
