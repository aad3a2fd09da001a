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

/// Appends each of the values that the bytes hold.
template <class Value>
void append_flat(std::vector<Value>& values, std::string_view bytes) {
    static_assert(std::is_trivially_copyable_v<Value>);
    for (; !bytes.empty(); bytes.remove_prefix(sizeof(Value)))
        std::memcpy(&values.emplace_back(), bytes.data(), sizeof(Value));
}

} // namespace ledgehop::host
