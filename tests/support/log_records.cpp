#include "support/log_records.hpp"

#include "base/text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ledgehop::test {

bool LogRecord::has_event(const std::string& event) const {
    return std::ranges::count(texts.at("events"), event) > 0;
}

std::vector<LogRecord> parse_log(std::string_view lines) {
    std::vector<LogRecord> records;
    while (lines.find('\n') != std::string_view::npos) {
        const nlohmann::json object = nlohmann::json::parse(base::take_until(lines, '\n'));
        LogRecord& record = records.emplace_back();
        for (const auto& [name, value] : object.items()) {
            if (value.is_boolean())
                record.numbers[name] = value.get<bool>() ? 1 : 0;
            else if (value.is_number())
                record.numbers[name] = value.get<double>();
            else if (value.is_array())
                record.texts[name] = value.get<std::vector<std::string>>();
            else
                record.texts[name] = {value.is_string() ? value.get<std::string>() : value.dump()};
        }
    }
    return records;
}

std::vector<LogRecord> records_of(std::string_view lines, int id) {
    std::vector<LogRecord> records = parse_log(lines);
    std::erase_if(records, [&](const LogRecord& record) { return record["id"] != id; });
    return records;
}

int count_events(const std::vector<LogRecord>& records, const std::string& event) {
    return static_cast<int>(std::ranges::count_if(
        records, [&](const LogRecord& record) { return record.has_event(event); }));
}

} // namespace ledgehop::test
