#include "saves/save_file.hpp"

#include "base/messages.hpp"
#include "base/problems.hpp"
#include "files/encoding.hpp"
#include "files/files.hpp"
#include "os/files.hpp"

#include <chrono>
#include <thread>

namespace ledgehop::saves {
namespace {

namespace fs = std::filesystem;

/// Returns whether the lock was taken. The wait is bounded, since the other copy of the game may be
/// stopped in a debugger.
bool wait_for(const os::FolderLock& lock) {
    for (int tries = 0; tries < 600; ++tries) {
        if (lock.try_lock())
            return true;
        std::this_thread::sleep_for(std::chrono::milliseconds{5});
    }
    return false;
}

fs::path unused_name_beside(const fs::path& path) {
    std::error_code ignored;
    for (int number = 1;; ++number)
        if (fs::path name = path.string() + ".kept-" + std::to_string(number);
            !fs::exists(fs::symlink_status(name, ignored)))
            return name;
}

} // namespace

void SaveFile::load(const Parse& parse, base::ProblemQueue& problems) const {
    const os::FolderLock lock{path_.parent_path()};
    wait_for(lock);
    load_or_set_aside(parse, problems);
}

bool SaveFile::load_or_set_aside(const Parse& parse, base::ProblemQueue& problems) const {
    std::error_code error;
    if (!fs::exists(path_, error))
        return true;
    try {
        parse(files::read_text(path_), path_);
        return true;
    } catch (const base::FileError& unusable) {
        const std::string& cause = unusable.problems.front().message;
        const fs::path aside = unused_name_beside(path_);
        fs::rename(path_, aside, error);
        problems.add(error ? tr("{}. It is left as it is.", cause)
                           : tr("{}. It is kept as {}.", cause, aside.filename().string()));
        return !error;
    }
}

bool SaveFile::update(const Parse& parse, const std::function<std::string()>& format,
                      base::ProblemQueue& problems) const {
    try {
        if (path_.empty())
            throw base::FileError{"HOME", "", tr("is not set, so there is nowhere to save")};
        files::make_folder(path_.parent_path());
        const os::FolderLock lock{path_.parent_path()};
        if (!wait_for(lock))
            throw base::FileError{path_, "",
                                  tr("cannot be written: another copy of the game has locked it")};
        if (!load_or_set_aside(parse, problems))
            return false;
        files::replace_file(path_, format());
        return true;
    } catch (const base::FileError& error) {
        problems.add(tr("{}. Your earlier save is not affected.", error.what()));
        return false;
    }
}

} // namespace ledgehop::saves
