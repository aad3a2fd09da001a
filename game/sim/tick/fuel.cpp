#include "sim/tick/fuel.hpp"

#include <algorithm>

namespace ledgehop::sim {

void TickFuel::burn(std::size_t kind, level::Hook hook, std::int64_t fuel) {
    if (kind >= kinds_.size())
        kinds_.resize(kind + 1);
    kinds_[kind] = {kind, hook, kinds_[kind].used + fuel};
    left_ -= fuel;
}

const TickFuel::KindFuel& TickFuel::largest_user() const {
    return *std::ranges::max_element(kinds_, {}, &KindFuel::used);
}

} // namespace ledgehop::sim
