#include "base/messages.hpp"
#include "os/folders.hpp"

#include <cerrno>
#include <cstdlib>

namespace ledgehop::os {

TemporaryFolder::TemporaryFolder() {
    const char* given = std::getenv("TMPDIR");
    const std::filesystem::path parent = given != nullptr && *given != '\0' ? given : "/tmp";
    std::string name = parent / "ledgehop-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        const std::error_code error{errno, std::generic_category()};
        throw std::system_error{
            error, tr("{} must name a folder that can be written. No temporary folder can be made "
                      "in {}",
                      "TMPDIR", parent.string())};
    }
    path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace ledgehop::os
