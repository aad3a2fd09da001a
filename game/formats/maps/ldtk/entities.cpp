#include "formats/maps/ldtk/entities.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"

#include <algorithm>
#include <cmath>

namespace ledgehop::formats::ldtk {

using namespace tiled;

double listed_number(const Element& owner, std::string_view list, std::size_t index,
                     const std::string& place, base::Problems& problems) {
    std::size_t seen = 0;
    for (const auto& [name, text] : owner.attributes)
        if (name == list && seen++ == index)
            if (const double number = base::parse_number(text).value_or(1e99);
                std::abs(number) <= largest_number)
                return number;
    problems.fail(place, tr("{} must be a list of at least {} numbers, each within 5 billion of 0",
                            list, index + 1));
}

EntityReader::EntityReader(const Element& level, double cell, base::Problems& problems)
    : cell_{cell}, problems_{problems} {
    for (const Element& layer : level.children)
        for (const Element* entity : layer.children_named("entityInstances", "entityInstances"))
            by_iid_.emplace(entity->get("iid"), entity);
}

Object EntityReader::box_of(const Element& entity) const {
    Object object;
    object.id = entity.get("iid");
    object.class_name = entity.get("__identifier");
    object.place = tr("entity {}", base::quote(object.class_name));
    const auto pair = [&](const char* list) {
        return Extent{listed_number(entity, list, 0, object.place, problems_),
                      listed_number(entity, list, 1, object.place, problems_)};
    };
    object.size = {number_of(entity, "width", cell_, problems_),
                   number_of(entity, "height", cell_, problems_)};
    object.origin =
        pair("px") - (entity.find("__pivot") != nullptr ? pair("__pivot") : Extent{}) * object.size;
    return object;
}

std::vector<Point> EntityReader::path_in(const Element& field, const Element& entity,
                                         const Object& object, double grid) const {
    std::vector<Point> path;
    const auto add = [&](Extent way) {
        const auto ours = [&](double pixels) {
            return static_cast<int>(std::lround(std::clamp(pixels / cell_, -1e6, 1e6) * tile_size));
        };
        path.push_back({ours(way.x), ours(way.y)});
    };
    const auto foot = [](const Object& of) { return of.origin + of.size * Extent{0.5, 1}; };
    for (const Element* value : field.children_named("__value", "__value")) {
        // The editor draws a point's line from the cell that it counts as the entity's.
        if (value->find("cx") != nullptr)
            add(Extent{grid, grid} *
                Extent{number_of(*value, "cx", 0, problems_) -
                           listed_number(entity, "__grid", 0, object.place, problems_),
                       number_of(*value, "cy", 0, problems_) -
                           listed_number(entity, "__grid", 1, object.place, problems_)});
        else if (const auto other = by_iid_.find(value->get("entityIid"));
                 other != by_iid_.end() && !other->first.empty())
            add(foot(box_of(*other->second)) - foot(object));
    }
    return path;
}

Object EntityReader::read(const Element& entity, double grid) const {
    Object object = box_of(entity);
    for (const auto& [name, tag] : entity.attributes)
        if (name == "__tags")
            object.tags.push_back(tag);
    for (const Element* field : entity.children_named("fieldInstances", "fieldInstances")) {
        const std::string name = base::normalize(field->get("__identifier"));
        if (std::vector<Point> path = path_in(*field, entity, object, grid); !path.empty())
            object.paths.emplace_back(name, std::move(path));
        else if (!field->get("__value").empty() && !field->get("__type").starts_with("Array"))
            object.properties[name] = field->get("__value");
    }
    return object;
}

} // namespace ledgehop::formats::ldtk
