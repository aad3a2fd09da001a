#pragma once

#include "level/cell.hpp"
#include "physics/work_meter.hpp"

#include <ledgehop/geometry.hpp>

#include <bit>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

namespace ledgehop::physics {

/// A spatial hash of items that each have a `box`. A query's time does not depend on the items
/// elsewhere, or on the size of the map.
template <class Item>
class BoxIndex {
public:
    BoxIndex(std::size_t expected, std::pmr::memory_resource* memory)
        : items_{memory}, links_{memory}, heads_(std::bit_ceil(4 * expected + 1), none, memory) {
        items_.reserve(expected);
        links_.reserve(3 * expected);
    }

    [[nodiscard]] std::size_t size() const { return items_.size(); }
    [[nodiscard]] std::span<const Item> items() const { return items_; }
    /// Holds every place that an item has had.
    [[nodiscard]] Rect bounds() const { return bounds_; }
    /// To change an item's box, call `move`.
    [[nodiscard]] Item& operator[](std::size_t index) { return items_[index]; }

    void add(const Item& item) {
        items_.push_back(item);
        link(items_.size() - 1, {});
    }

    void move(std::size_t index, Rect box) {
        if (items_[index].box == box)
            return;
        const Rect before = squares_under(items_[index].box);
        items_[index].box = box;
        link(index, before);
    }

    /// Calls `visit(const Item&)`, in no fixed order and perhaps more than once for an item.
    template <class Visit>
    void for_each_in(Rect area, WorkMeter meter, Visit visit) const {
        const auto test = [&](const Item& item) {
            meter.add(3);
            if (item.box.overlaps(area))
                visit(item);
        };
        const Rect squares = squares_under(area);
        if (std::int64_t{squares.w} * squares.h > std::ssize(items_)) {
            for (const Item& item : items_)
                test(item);
            return;
        }
        meter.add(2 * squares.w * squares.h);
        for (int y = squares.y; y < squares.bottom(); ++y)
            for (int x = squares.x; x < squares.right(); ++x)
                for (std::uint32_t at = heads_[bucket_of(x, y)]; at != none; at = links_[at].next)
                    test(items_[links_[at].item]);
    }

private:
    static constexpr std::uint32_t none = ~0U;

    struct Link {
        std::uint32_t item;
        std::uint32_t next;
    };

    /// A square is 128 px.
    static Rect squares_under(Rect box) {
        const Point first{box.x >> 7, box.y >> 7};
        return {first.x, first.y, ((box.right() - 1) >> 7) - first.x + 1,
                ((box.bottom() - 1) >> 7) - first.y + 1};
    }

    [[nodiscard]] std::size_t bucket_of(int x, int y) const {
        // Neighbours in a row stay neighbours in memory.
        const std::uint32_t row_start = static_cast<std::uint32_t>(y) * 0x9E3779B1U >> 8U;
        return (row_start + static_cast<std::uint32_t>(x)) & (heads_.size() - 1);
    }

    /// Links from an item's old squares stay. They do no harm, since a query tests the box.
    void link(std::size_t index, Rect already_linked) {
        bounds_ = level::bounding_box(bounds_, items_[index].box);
        const Rect squares = squares_under(items_[index].box);
        for (int y = squares.y; y < squares.bottom(); ++y) {
            for (int x = squares.x; x < squares.right(); ++x) {
                if (already_linked.overlaps({x, y, 1, 1}))
                    continue;
                std::uint32_t& head = heads_[bucket_of(x, y)];
                links_.push_back({static_cast<std::uint32_t>(index), head});
                head = static_cast<std::uint32_t>(links_.size() - 1);
            }
        }
    }

    std::pmr::vector<Item> items_;
    std::pmr::vector<Link> links_;
    std::pmr::vector<std::uint32_t> heads_;
    Rect bounds_;
};

} // namespace ledgehop::physics
