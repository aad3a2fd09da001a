#include "files/zipped.hpp"

#include "base/text.hpp"
#include "files/files.hpp"
#include "os/files.hpp"

#include <algorithm>
#include <set>

namespace ledgehop::files {

namespace fs = std::filesystem;

bool is_zip(const fs::path& path) {
    std::error_code missing;
    return extension_of(path) == ".zip" && fs::is_regular_file(path, missing);
}

std::shared_ptr<const Zip> open_zip(const fs::path& file) {
    // The last zip is cached, or reading each of a pack's files would list them all again.
    struct Kept {
        fs::path file;
        os::FileStamp stamp;
        std::shared_ptr<const Zip> zip;
    };
    thread_local Kept last;
    if (const os::FileStamp stamp = os::stamp_of(file);
        !last.zip || last.file != file || last.stamp != stamp)
        last = {file, stamp, std::make_shared<const Zip>(read_file(file), file)};
    return last.zip;
}

std::optional<ZippedPath> as_zipped(const fs::path& path) {
    const fs::path normal = path.lexically_normal();
    for (fs::path zip = normal.parent_path(); zip.has_relative_path(); zip = zip.parent_path())
        if (is_zip(zip))
            return ZippedPath{zip, normal.lexically_relative(zip).generic_string()};
    return std::nullopt;
}

os::FileStamp stamp_of_holder(const fs::path& path) {
    const std::optional<ZippedPath> zipped = as_zipped(path);
    return os::stamp_of(zipped ? zipped->zip : path);
}

bool is_file(const fs::path& path) {
    std::error_code missing;
    const std::optional<ZippedPath> zipped = as_zipped(path);
    return zipped ? open_zip(zipped->zip)->has(zipped->name) : fs::is_regular_file(path, missing);
}

std::vector<fs::path> files_in(const fs::path& folder) {
    std::vector<fs::path> files;
    if (const std::optional<ZippedPath> zipped = as_zipped(folder)) {
        const std::string inside = zipped->name == "." ? "" : zipped->name;
        for (const fs::path& name : open_zip(zipped->zip)->names_in(inside))
            files.push_back(folder / name);
        return files;
    }
    std::error_code error;
    for (fs::directory_iterator each{folder, error}, end; !error && each != end;
         each.increment(error))
        if (!is_litter(each->path().filename()) && is_file(each->path()))
            files.push_back(each->path());
    std::ranges::sort(files);
    return files;
}

std::vector<fs::path> folders_in(const fs::path& folder) {
    std::set<fs::path> folders;
    if (const std::optional<ZippedPath> zipped = as_zipped(folder)) {
        for (const fs::path name : open_zip(zipped->zip)->names())
            if (base::normalize(name.parent_path().parent_path().generic_string()) ==
                base::normalize(zipped->name))
                folders.insert(folder / name.parent_path().filename());
        return {folders.begin(), folders.end()};
    }
    std::error_code error;
    for (fs::directory_iterator each{folder, error}, end; !error && each != end;
         each.increment(error))
        if (std::error_code ignored;
            !is_litter(each->path().filename()) && each->is_directory(ignored))
            folders.insert(each->path());
    return {folders.begin(), folders.end()};
}

} // namespace ledgehop::files
