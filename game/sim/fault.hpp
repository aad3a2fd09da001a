#pragma once

#include "base/messages.hpp"
#include "level/catalog.hpp"

#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>

namespace ledgehop::sim {

/// A failure of a plugin.
struct Fault {
    std::string kind;
    std::size_t pool = 0; ///< The kind's index, since a shadowed kind shares its name.
    level::Hook hook = level::Hook::update;
    int tick = 0;
    base::Message cause; ///< A phrase that follows "it": "threw an exception".

    [[nodiscard]] base::Message describe() const {
        return tr_later("enemy '{}' failed in {} at tick {}: it {}", kind, name_of(hook), tick,
                        cause);
    }
    /// In the user's language.
    [[nodiscard]] std::string message() const { return describe().text(); }
};

/// A FaultError leaves the world halfway through its tick, so the catcher must go back to a copy.
class FaultError : public std::runtime_error {
public:
    explicit FaultError(Fault what_failed)
        : std::runtime_error{what_failed.describe().english()}, fault{std::move(what_failed)} {}

    Fault fault;
};

} // namespace ledgehop::sim
