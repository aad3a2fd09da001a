#pragma once

#include <concepts>
#include <cstdint>
#include <exception>

namespace ledgehop::physics {

/// Thrown out of a query that has used up its meter's budget.
class OutOfWork : public std::exception {};

/// Counts the work of queries against a budget, so that a limit is reached at the same point on
/// every machine. The unit is a step: about the time needed to look at one cell.
class WorkMeter {
public:
    /// Counts nothing.
    WorkMeter() = default;
    /// `steps_left` must outlive the meter and its copies.
    explicit WorkMeter(std::int64_t& steps_left) : steps_left_{&steps_left} {}

    /// Throws OutOfWork once the budget is below zero.
    void add(std::integral auto steps) const {
        if (steps_left_ == nullptr)
            return;
        *steps_left_ -= static_cast<std::int64_t>(steps);
        if (*steps_left_ < 0) [[unlikely]]
            give_up();
    }

private:
    [[noreturn, gnu::noinline]] static void give_up() { throw OutOfWork{}; }

    std::int64_t* steps_left_ = nullptr;
};

} // namespace ledgehop::physics
