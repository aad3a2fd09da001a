#pragma once

#include "level/catalog.hpp"

#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>

namespace ledgehop::sim {

/// A failure of a plugin.
struct Fault {
    std::string kind;
    level::Hook hook = level::Hook::update;
    int tick = 0;
    std::string cause; ///< Reads on from the kind's name: "threw an exception".

    [[nodiscard]] std::string message() const {
        return "enemy '" + kind + "' failed in " + name_of(hook) + " at tick " +
               std::to_string(tick) + ": it " + cause;
    }
};

/// Leaves the world halfway through its tick: go back to a copy.
class FaultError : public std::runtime_error {
public:
    explicit FaultError(Fault what_failed)
        : std::runtime_error{what_failed.message()}, fault{std::move(what_failed)} {}

    Fault fault;
};

} // namespace ledgehop::sim
