#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace ledgehop::test {

/// A line of JSON, read by a parser that is not ours. Flags count as numbers.
struct LogRecord {
    std::map<std::string, double> numbers;
    std::map<std::string, std::vector<std::string>> texts;

    [[nodiscard]] double operator[](const std::string& field) const { return numbers.at(field); }
    [[nodiscard]] const std::string& text(const std::string& field) const {
        return texts.at(field).at(0);
    }
    [[nodiscard]] bool has_event(const std::string& event) const;
};

/// Ignores a last line that is still being written, and throws for any other that is not JSON.
[[nodiscard]] std::vector<LogRecord> parse_log(std::string_view lines);
[[nodiscard]] std::vector<LogRecord> records_of(std::string_view lines, int id);
[[nodiscard]] int count_events(const std::vector<LogRecord>& records, const std::string& event);

} // namespace ledgehop::test
