#pragma once

#include <string>

namespace ledgehop::os {

/// The file of the installed font that is most like that family and has the character. It may
/// still lack it; and with no fonts at all, it is empty.
[[nodiscard]] std::string font_file_with(char32_t character, const char* family);

} // namespace ledgehop::os
