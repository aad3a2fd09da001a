#pragma once

#include "maps/ldtk/project.hpp"
#include "maps/tiled/drawing.hpp"
#include "maps/tiled/objects.hpp"

#include <map>

namespace ledgehop::maps::ldtk {

/// The number at that place in a list. Throws FileError, which names the `place`.
[[nodiscard]] double listed_number(const tiled::Element& owner, std::string_view list,
                                   std::size_t index, const std::string& place,
                                   base::Problems& problems);

/// In the level's px. Throws FileError.
[[nodiscard]] tiled::Extent offset_of(const tiled::Element& layer, base::Problems& problems);

/// Turns the entities of one level into objects.
class EntityReader {
public:
    /// `cell` is in the level's px, as is `shift`, which is added to each layer's own offset. The
    /// project and the level must outlive the reader.
    EntityReader(const Project& project, const tiled::Element& level, double cell,
                 tiled::Extent shift, base::Problems& problems);

    /// Throws FileError.
    [[nodiscard]] tiled::Object read(const tiled::Element& entity, const tiled::Layer& layer) const;
    /// An empty element if the project has none.
    [[nodiscard]] const tiled::Element& definition_of(const tiled::Element& entity) const;

private:
    struct Placed {
        const tiled::Element* entity;
        const tiled::Element* layer;
    };

    [[nodiscard]] tiled::Object box_of(const tiled::Element& entity) const;
    [[nodiscard]] tiled::Extent start_of_lines(const tiled::Element& entity,
                                               const tiled::Object& object, double grid) const;
    [[nodiscard]] tiled::FieldPath path_in(const tiled::Element& field,
                                           const tiled::Element& entity,
                                           const tiled::Object& object,
                                           const tiled::Layer& layer) const;

    const Project& project_;
    double cell_;
    tiled::Extent shift_;
    base::Problems& problems_;
    std::map<std::string_view, Placed> by_iid_;
};

} // namespace ledgehop::maps::ldtk
