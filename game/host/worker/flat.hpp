// Values with no pointers in them, as the bytes that a job posts from its worker.
#pragma once

#include <cstring>
#include <string_view>
#include <type_traits>
#include <vector>

namespace ledgehop::host {

template <class Value>
[[nodiscard]] std::string_view bytes_of(const Value& value) {
    static_assert(std::is_trivially_copyable_v<Value>);
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

/// Removes a value from the front of bytes that start with one.
template <class Value>
Value take_flat(std::string_view& bytes) {
    static_assert(std::is_trivially_copyable_v<Value>);
    Value value;
    std::memcpy(&value, bytes.data(), sizeof value);
    bytes.remove_prefix(sizeof value);
    return value;
}

/// Adds each of the values that the bytes hold.
template <class Value>
void append_flat(std::vector<Value>& values, std::string_view bytes) {
    while (!bytes.empty())
        values.push_back(take_flat<Value>(bytes));
}

} // namespace ledgehop::host
