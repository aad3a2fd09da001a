#include "maps/locator.hpp"

#include "base/messages.hpp"
#include "base/problems.hpp"
#include "base/wording.hpp"
#include "files/composed.hpp"
#include "files/files.hpp"

#include <algorithm>

namespace ledgehop::maps {

namespace fs = std::filesystem;

fs::path locate_as_written(const fs::path& referrer, std::string written) {
    std::ranges::replace(written, '\\', '/');
    return files::as_on_disk(referrer.parent_path() / written);
}

bool is_inside(const fs::path& pack, const fs::path& file) {
    std::error_code error;
    const fs::path real_pack = fs::weakly_canonical(fs::absolute(pack, error), error);
    // The paths are first compared as text, since on Windows even looking at //host/share contacts
    // that host.
    if (error || (!files::is_within(file, pack) && !files::is_within(file, real_pack)))
        return false;
    const fs::path real_file =
        fs::weakly_canonical(fs::absolute(file.lexically_normal(), error), error);
    return !error && files::is_within(real_file, real_pack);
}

fs::path require_inside(const fs::path& pack, const fs::path& file) {
    if (pack.empty() || file.empty())
        return file;
    if (!is_inside(pack, file))
        throw base::FileError{file, "", tr("is outside the pack; move it in")};
    // "link/.." can lead anywhere, so the path that is opened must be the one that was checked.
    return file.lexically_normal();
}

fs::path Locator::operator()(const fs::path& referrer, const std::string& written) const {
    const fs::path file = find(referrer, written);
    try {
        return require_inside(pack, file);
    } catch (const base::FileError&) {
        throw base::FileError{referrer, base::quote(written), tr("leads outside the pack")};
    }
}

} // namespace ledgehop::maps
