#pragma once

#include "solver/moves.hpp"
#include "solver/reached.hpp"
#include "solver/stepper.hpp"

#include <array>
#include <cstdint>
#include <deque>
#include <memory>

namespace ledgehop::solver {

using NodeId = std::uint32_t;

/// The states found, each as a move from its parent. Only some keep their world; any other's is
/// made again by playing from the nearest ancestor that does, so memory stays bounded.
class Tree {
public:
    static constexpr NodeId root = 0;

    Tree(const sim::Rules& rules, sim::World start, Clock::time_point deadline, Reached& reached);

    [[nodiscard]] std::size_t size() const { return nodes_.size(); }
    NodeId add(NodeId parent, Move move);

    /// Valid until the next call.
    [[nodiscard]] const sim::World& world_at(NodeId node);
    [[nodiscard]] sim::InputTrack path_to(NodeId node) const;

    /// Stops early at a death, at the stage's end, or where the move ends on landing. Returns the
    /// move as it was made.
    Move play(sim::World& world, Move move);
    /// Once this is true, `play` does nothing and worlds are not to be trusted.
    [[nodiscard]] bool is_out_of_time() const { return stepper_.is_out_of_time(); }
    [[nodiscard]] std::int64_t work() const { return stepper_.work(); }

private:
    struct Node {
        NodeId parent = root;
        std::uint32_t depth = 0;
        Move move;
        std::unique_ptr<const sim::World> world{};
    };

    /// Worlds that are given up oldest first.
    struct Pool {
        std::size_t budget = 0;
        std::size_t bytes = 0;
        std::deque<NodeId> members{};
    };

    const sim::World& keep(NodeId node, sim::World world);

    Stepper stepper_;
    Reached& reached_;
    std::deque<Node> nodes_;
    /// The recent ones, and every sixteenth along a path, which last much longer.
    std::array<Pool, 2> pools_{{{std::size_t{128} << 20U}, {std::size_t{200} << 20U}}};
};

} // namespace ledgehop::solver
