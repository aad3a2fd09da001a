#include "sim/tick/fuel.hpp"

#include <algorithm>

namespace ledgehop::sim {

void TickFuel::burn(std::size_t kind, level::Hook hook, std::int64_t fuel) {
    if (kind >= accounts_.size())
        accounts_.resize(kind + 1);
    accounts_[kind] = {kind, hook, accounts_[kind].used + fuel};
    left_ -= fuel;
}

const TickFuel::Account& TickFuel::largest_account() const {
    return *std::ranges::max_element(accounts_, {}, &Account::used);
}

} // namespace ledgehop::sim
