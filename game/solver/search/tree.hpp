#pragma once

#include "solver/search/moves.hpp"
#include "solver/search/reached.hpp"
#include "solver/search/stepper.hpp"

#include <array>
#include <cstdint>
#include <deque>
#include <memory>

namespace ledgehop::solver {

using NodeId = std::uint32_t;

/// The states found, each stored as a move from its parent. To bound memory, only some nodes cache
/// their world. Any other world is replayed from the nearest cached ancestor.
class Tree {
public:
    static constexpr NodeId root = 0;

    Tree(const sim::Rules& rules, sim::World start, Clock::time_point deadline, Reached& reached);

    [[nodiscard]] std::size_t size() const { return nodes_.size(); }
    NodeId add(NodeId parent, Move move);

    /// Valid until the next call.
    [[nodiscard]] const sim::World& world_at(NodeId node);
    [[nodiscard]] sim::InputTrack path_to(NodeId node) const;

    /// Stops early at a death, at the stage's end, or at a landing if the move says so. Returns the
    /// move with its actual length.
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

    /// A cache of worlds, which drops the oldest first.
    struct Pool {
        std::size_t budget = 0;
        std::size_t bytes = 0;
        std::deque<NodeId> members{};
    };

    const sim::World& keep(NodeId node, sim::World world);

    Stepper stepper_;
    Reached& reached_;
    std::deque<Node> nodes_;
    /// One cache for recent nodes, and a longer-lived cache for every sixteenth node along a path.
    std::array<Pool, 2> pools_{{{std::size_t{128} << 20U}, {std::size_t{200} << 20U}}};
};

} // namespace ledgehop::solver
