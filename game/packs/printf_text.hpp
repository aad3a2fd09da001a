#pragma once

#include <string>
#include <string_view>

namespace ledgehop::packs {

/// Takes the values out of a text that printf made from `format`, and puts them into `new_format`.
/// printf never sees the new format, which is a stranger's text. A text that does not match its
/// format is returned as it is.
[[nodiscard]] std::string with_format(std::string_view text, std::string_view format,
                                      std::string_view new_format);

} // namespace ledgehop::packs
