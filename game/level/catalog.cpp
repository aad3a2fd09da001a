#include "level/catalog.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"

#include <cmath>
#include <cstring>

namespace ledgehop::level {
namespace {

template <class Field>
Field load_field(std::span<const std::byte> bytes) {
    Field field{};
    std::memcpy(&field, bytes.data(), sizeof field);
    return field;
}

template <class Field>
void store_field(std::span<std::byte> bytes, Field field) {
    std::memcpy(bytes.data(), &field, sizeof field);
}

} // namespace

const char* name_of(Hook hook) {
    constexpr std::array names{"update",   "on_spawn",  "on_stomp",  "on_hit",
                               "on_touch", "on_defeat", "on_action", "draw"};
    return names.at(static_cast<std::size_t>(hook));
}

bool ParamInfo::accepts(double value) const {
    if (!is_numeric())
        return false;
    if (type != ParamType::number)
        return value >= min && value <= max && value == std::trunc(value);
    // Compared as the float that it becomes, or 0.1F would be out of a range that ends at 0.1.
    const auto field = static_cast<float>(std::clamp(value, min - 1, max + 1));
    return field >= static_cast<float>(min) && field <= static_cast<float>(max) &&
           value > min - 1 && value < max + 1;
}

base::Message ParamInfo::describe_range() const {
    if (type == ParamType::text)
        return tr_later("text from a map, such as \"Mind the gap\"");
    if (type == ParamType::path)
        return tr_later("points from a map, in tiles from its own cell, such as \"4,0 4,-3\"");
    if (type == ParamType::flag)
        return tr_later("true or false");
    if (type == ParamType::whole)
        return tr_later("a whole number from {} to {}", base::to_text(min), base::to_text(max));
    return tr_later("a number from {} to {}", base::to_text(min), base::to_text(max));
}

double ParamInfo::read(std::span<const std::byte> state) const {
    const std::span field = state.subspan(offset);
    if (type == ParamType::number)
        return load_field<float>(field);
    if (type == ParamType::flag)
        return load_field<std::uint8_t>(field);
    return load_field<std::int32_t>(field);
}

void ParamInfo::write(std::span<std::byte> state, double value) const {
    const std::span field = state.subspan(offset);
    if (type == ParamType::number)
        store_field(field, static_cast<float>(value));
    else if (type == ParamType::flag)
        store_field(field, value != 0);
    else
        store_field(field, static_cast<std::int32_t>(value));
}

std::optional<std::size_t> Catalog::index_of(std::string_view kind) const {
    const auto found = std::ranges::lower_bound(kinds, kind, std::less<>{}, &KindInfo::name);
    if (found == kinds.end() || found->name != kind)
        return std::nullopt;
    return static_cast<std::size_t>(found - kinds.begin());
}

std::optional<std::size_t> Catalog::index_in(std::size_t library, std::string_view kind) const {
    for (std::size_t index = index_of(kind).value_or(kinds.size());
         index < kinds.size() && kinds[index].name == kind; ++index)
        if (kinds[index].library == library)
            return index;
    return std::nullopt;
}

} // namespace ledgehop::level
