#include "formats/save_file.hpp"

#include "formats/encoding.hpp"
#include "formats/files.hpp"
#include "formats/problems.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <thread>

namespace ledgehop::formats {
namespace {

namespace fs = std::filesystem;

/// Keeps other copies of the game out of a folder. The system lifts it if this one dies.
class FolderLock {
public:
    explicit FolderLock(const fs::path& folder)
        : handle_{open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)} {
        // Bounded, since the other copy may be stopped in a debugger.
        for (int tries = 0; tries < 600; ++tries) {
            busy_ = flock(handle_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
            if (!busy_)
                return;
            std::this_thread::sleep_for(std::chrono::milliseconds{5});
        }
    }
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock() { close(handle_); }

    [[nodiscard]] bool busy() const { return busy_; }

private:
    int handle_;
    bool busy_ = false;
};

fs::path unused_name_beside(const fs::path& path) {
    std::error_code ignored;
    for (int number = 1;; ++number)
        if (fs::path name = path.string() + ".kept-" + std::to_string(number);
            !fs::exists(fs::symlink_status(name, ignored)))
            return name;
}

} // namespace

void SaveFile::load(const Parse& parse, std::vector<std::string>& problems) const {
    const FolderLock lock{path_.parent_path()};
    load_or_set_aside(parse, problems);
}

bool SaveFile::load_or_set_aside(const Parse& parse, std::vector<std::string>& problems) const {
    std::error_code error;
    if (!fs::exists(path_, error))
        return true;
    try {
        parse(read_text(path_), path_);
        return true;
    } catch (const FileError& unusable) {
        const fs::path aside = unused_name_beside(path_);
        fs::rename(path_, aside, error);
        problems.push_back(unusable.problems.front().message +
                           (error ? ". It is left as it is."
                                  : ". It is kept as " + aside.filename().string() + "."));
        return !error;
    }
}

bool SaveFile::update(const Parse& parse, const std::function<std::string()>& format,
                      std::vector<std::string>& problems) const {
    try {
        if (path_.empty())
            throw FileError{"HOME", "", "is not set, so there is nowhere to save"};
        std::error_code reported_by_the_write;
        fs::create_directories(path_.parent_path(), reported_by_the_write);
        const FolderLock lock{path_.parent_path()};
        if (lock.busy())
            throw FileError{path_, "", "cannot be written: another copy of the game is holding it"};
        if (!load_or_set_aside(parse, problems))
            return false;
        replace_file(path_, format());
        return true;
    } catch (const FileError& error) {
        problems.push_back(std::string{error.what()} + ". What was saved before is unharmed.");
        return false;
    }
}

} // namespace ledgehop::formats
