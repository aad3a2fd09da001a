#pragma once

#include <cstdint>
#include <cstring>
#include <optional>
#include <string_view>

namespace ledgehop::os {

/// A header or a row of a table in a library's file, unless the file ends before it does.
template <class Record>
std::optional<Record> record_at(std::string_view bytes, std::uint64_t offset) {
    if (offset > bytes.size() || bytes.size() - offset < sizeof(Record))
        return std::nullopt;
    Record record{};
    std::memcpy(&record, &bytes[offset], sizeof record);
    return record;
}

} // namespace ledgehop::os
