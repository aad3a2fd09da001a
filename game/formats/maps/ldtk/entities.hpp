#pragma once

#include "formats/maps/tiled/objects.hpp"

#include <map>

namespace ledgehop::formats::ldtk {

/// The number at that place in a list. Throws FileError, which names the `place`.
[[nodiscard]] double listed_number(const tiled::Element& owner, std::string_view list,
                                   std::size_t index, const std::string& place,
                                   base::Problems& problems);

/// Turns the entities of one level into objects.
class EntityReader {
public:
    /// `cell` is in the level's px. The level must outlive it.
    EntityReader(const tiled::Element& level, double cell, base::Problems& problems);

    /// `grid` is its layer's. Throws FileError.
    [[nodiscard]] tiled::Object read(const tiled::Element& entity, double grid) const;

private:
    [[nodiscard]] tiled::Object box_of(const tiled::Element& entity) const;
    [[nodiscard]] std::vector<Point> path_in(const tiled::Element& field,
                                             const tiled::Element& entity,
                                             const tiled::Object& object, double grid) const;

    double cell_;
    base::Problems& problems_;
    std::map<std::string_view, const tiled::Element*> by_iid_;
};

} // namespace ledgehop::formats::ldtk
