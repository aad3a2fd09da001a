// Serialization between a worker and its parent. Both are the same program and the bytes are never
// stored, so the format may change freely. Include this only in sources: cereal is slow to compile.
#pragma once

#include "host/loading/description.hpp"
#include "host/plugins.hpp"
#include "host/worker/sendable.hpp"
#include "sim/fault.hpp"
#include "sim/input_track.hpp"
#include "sim/picture.hpp"
#include "sim/report.hpp"

#include <cereal/archives/binary.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>

#include <sstream>
#include <type_traits>

// The game's own values that a job may hold or post. InputTrack declares its own.
namespace ledgehop::sim {
template <class Archive>
void serialize(Archive& archive, World& world);
template <class Archive>
void serialize(Archive& archive, TickReport& report);
template <class Archive>
void serialize(Archive& archive, Fault& fault);
template <class Archive>
void serialize(Archive& archive, Picture& picture);

} // namespace ledgehop::sim

namespace ledgehop::host {

template <class Archive>
void serialize(Archive& archive, Description& description);
/// Leaves out the libraries' assets. The sender must keep the Game alive while a worker uses it.
template <class Archive>
void serialize(Archive& archive, Game& game);

template <class Archive, class Value>
void flat_one(Archive& archive, Value& value) {
    static_assert(std::is_trivially_copyable_v<Value>);
    archive(cereal::binary_data(&value, sizeof value));
}

template <class Archive, class Value>
void flat_one(Archive& archive, std::vector<Value>& values) {
    static_assert(std::is_trivially_copyable_v<Value>);
    std::size_t count = values.size();
    archive(count);
    values.resize(count);
    if (count > 0)
        archive(cereal::binary_data(values.data(), count * sizeof(Value)));
}

/// Sends values that hold no pointers, and vectors of such values, as raw bytes.
template <class Archive, class... Values>
void flat(Archive& archive, Values&... values) {
    (flat_one(archive, values), ...);
}

template <class Value>
std::string encode(const Value& value) {
    std::ostringstream stream;
    stream.exceptions(std::ios::badbit);
    cereal::BinaryOutputArchive{stream}(value);
    return std::move(stream).str();
}

template <class Value>
Value decode(std::string_view bytes) {
    std::istringstream stream{std::string{bytes}};
    Value value;
    cereal::BinaryInputArchive{stream}(value);
    return value;
}

} // namespace ledgehop::host
