#include "host/wire.hpp"

#include <cereal/archives/binary.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>

#include <sstream>
#include <type_traits>

namespace {

/// Sends flat values, and vectors of them, as their bytes.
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

template <class Archive, class... Values>
void flat(Archive& archive, Values&... values) {
    (flat_one(archive, values), ...);
}

} // namespace

// Each starts with a structured binding, which stops compiling when its struct gains a field.
namespace ledgehop::sim {

template <class Archive>
void serialize(Archive& archive, Herd& herd) {
    auto& [bodies, tags, states, state_size, dormant] = herd;
    flat(archive, bodies, tags, states, state_size, dormant);
}

template <class Archive>
void serialize(Archive& archive, World& world) {
    auto& [tick, outcome, lives, deaths, coins, player, respawn, death_pause, herds, spawn_settings,
           next_id, taken] = world;
    flat(archive, tick, outcome, lives, deaths, coins, player, respawn, spawn_settings, next_id);
    archive(death_pause, herds, taken);
}

template <class Archive>
void serialize(Archive& archive, TickReport& report) {
    auto& [wants_queries, active, input, events, departed, notes, sounds, queries, text,
           unsent_workspace] = report;
    flat(archive, wants_queries, active, input, events, departed, notes, sounds, queries);
    archive(text);
}

template <class Archive>
void serialize(Archive& archive, Fault& fault) {
    auto& [kind, hook, tick, cause] = fault;
    archive(kind, hook, tick, cause);
}

template <class Archive>
void serialize(Archive& archive, ParamInfo& param) {
    auto& [name, type, offset, min, max] = param;
    archive(name, type, offset, min, max);
}

template <class Archive>
void serialize(Archive& archive, AnimationInfo& animation) {
    auto& [name, first, count, ticks, once] = animation;
    archive(name, first, count, ticks, once);
}

template <class Archive>
void serialize(Archive& archive, SpriteInfo& sprite) {
    auto& [sheet, frame, scale, offset, animations] = sprite;
    flat(archive, frame, scale, offset);
    archive(sheet, animations);
}

template <class Archive>
void serialize(Archive& archive, KindInfo& kind) {
    auto& [name, summary, body, clears_stage, default_state, params, sprite, hooks, library] = kind;
    flat(archive, body, clears_stage, default_state, hooks, library);
    archive(name, summary, params, sprite);
}

template <class Archive>
void serialize(Archive& archive, Asset& asset) {
    auto& [name, bytes] = asset;
    archive(name, bytes);
}

} // namespace ledgehop::sim

namespace ledgehop::host {

template <class Archive>
void serialize(Archive& archive, Description& description) {
    auto& [kinds, assets, changes_float_mode] = description;
    archive(kinds, assets, changes_float_mode);
}

template <class Archive>
void serialize(Archive& archive, Moment& moment) {
    auto& [world, report] = moment;
    archive(world, report);
}

template <class Archive>
void serialize(Archive& archive, StepRequest& request) {
    auto& [from, inputs, wants_queries] = request;
    flat(archive, inputs, wants_queries);
    archive(from);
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

template std::string encode(const Moment&);
template std::string encode(const StepRequest&);
template std::string encode(const Description&);
template std::string encode(const sim::Fault&);
template std::string encode(const sim::World&);
template Moment decode(std::string_view);
template StepRequest decode(std::string_view);
template Description decode(std::string_view);
template sim::Fault decode(std::string_view);
template sim::World decode(std::string_view);

} // namespace ledgehop::host
