#include "cli/shell_word.hpp"

namespace ledgehop::cli {

std::string for_shell(const std::filesystem::path& path) {
    const std::string& text = path.native();
    if (text.find_first_of(" \t\n!\"#$&'()*;<>?[\\]`{|}~") == std::string::npos)
        return text;
    std::string quoted = "'";
    for (const char letter : text)
        quoted += letter == '\'' ? std::string{"'\\''"} : std::string{letter};
    return quoted + "'";
}

} // namespace ledgehop::cli
