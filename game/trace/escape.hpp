// Text from a map or a plugin stays text, whatever is in it.
#pragma once

#include <string>
#include <string_view>

namespace ledgehop::trace {

/// Appends a JSON string with its quotes. Bytes that are not UTF-8 become U+FFFD.
void append_json_text(std::string& out, std::string_view text);

/// Appends one CSV cell on one line, which no spreadsheet takes for a formula.
void append_csv_text(std::string& out, std::string_view text);

} // namespace ledgehop::trace
