#pragma once

#include "physics/work_meter.hpp"
#include "sim/world.hpp"

#include <ledgehop/abi.h>

#include <memory_resource>
#include <span>
#include <string_view>
#include <vector>

namespace ledgehop::sim {

/// The enemies as they were at the tick's start, for other enemies to look up.
class Neighbours {
public:
    /// Leaves out enemies from `first_new_id` up, which were spawned in this tick.
    Neighbours(const World& world, const level::Catalog& catalog, Id first_new_id,
               std::pmr::memory_resource* memory);

    [[nodiscard]] const LhEnemy* find(Id id);

    /// The enemies other than `asker` that overlap `area`, by rising id.
    [[nodiscard]] std::span<const LhEnemy* const> overlapping(Rect area, Id asker,
                                                              physics::WorkMeter meter = {});

    /// The enemies other than `asker` of that kind, by rising id.
    [[nodiscard]] std::span<const LhEnemy* const> of_kind(std::string_view kind, Id asker,
                                                          physics::WorkMeter meter);

    /// The enemies that `parent` has spawned, by rising id.
    [[nodiscard]] std::span<const LhEnemy* const> children_of(Id parent);

    /// Frees the lists that `overlapping` and `of_kind` have returned.
    void release_answers() { answers_in_use_ = 0; }

private:
    using List = std::pmr::vector<const LhEnemy*>;

    [[nodiscard]] List& new_answer();

    /// Sorting costs as much as dozens of scans, so the first queries of a tick scan.
    [[nodiscard]] bool should_scan();
    template <class Key>
    const List& sorted(List& list, Key key);
    void search_by_place(Rect area, physics::WorkMeter meter, List& found);

    std::pmr::vector<LhEnemy> all_;
    int scans_ = 0;
    // These are made when first needed.
    List by_id_;
    List by_place_; ///< In horizontal bands from the top down, and in each from left to right.
    List by_parent_;
    List by_kind_;
    Size largest_;
    std::pmr::vector<List> answers_;
    std::size_t answers_in_use_ = 0;
};

} // namespace ledgehop::sim
