#include "os/containment.hpp"

#include <array>
#include <utility>

namespace ledgehop::os {
namespace {

template <std::size_t... Number>
constexpr std::array<TrapFunction, most_traps>
make_traps(std::index_sequence<Number...> /*numbers*/) {
    return {+[] { end_by_trap(int{Number}); }...};
}

} // namespace

TrapFunction trap_for(std::size_t number) {
    return make_traps(std::make_index_sequence<most_traps>{}).at(number);
}

} // namespace ledgehop::os
