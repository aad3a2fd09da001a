#include "maps/tree/element.hpp"

#include "base/limits.hpp"
#include "base/messages.hpp"
#include "base/wording.hpp"
#include "maps/map_file.hpp"

#include <algorithm>
#include <limits>
#include <ranges>

namespace ledgehop::maps {

const std::string* Element::find(std::string_view attribute) const {
    const auto found =
        std::ranges::find_if(attributes, [&](const auto& each) { return each.first == attribute; });
    return found != attributes.end() ? &found->second : nullptr;
}

const std::string& Element::get(std::string_view attribute) const {
    static const std::string none;
    const std::string* found = find(attribute);
    return found != nullptr ? *found : none;
}

const Element* Element::child(std::string_view child_name) const {
    const auto found = std::ranges::find(children, child_name, &Element::name);
    return found != children.end() ? &*found : nullptr;
}

std::vector<const Element*> Element::children_named(std::string_view one,
                                                    std::string_view many) const {
    std::vector<const Element*> found;
    for (const Element& each : children)
        if (each.name == one || each.name == many)
            found.push_back(&each);
    return found;
}

void TreeBuilder::open(std::string name) {
    // Ten for each enemy that a map may have. An element takes far more memory than file space.
    constexpr std::size_t most_elements = 1'000'000;
    if (++elements_ > most_elements)
        problems_.fail("", tr("has more than the limit of 1 million objects and properties"));
    open_.emplace_back().name = std::move(name);
}

void TreeBuilder::close() {
    Element done = std::move(open_.back());
    open_.pop_back();
    if (open_.empty())
        root = std::move(done);
    else
        top().children.push_back(std::move(done));
}

Element TreeBuilder::take() {
    Element done = std::move(open_.back());
    open_.pop_back();
    --elements_;
    return done;
}

/// Tiled's JSON has a layer's name after its tiles, so it may not be known yet.
std::string TreeBuilder::place_of_next_gid() const {
    const std::size_t number = open_.back().gids.size() + 1;
    for (const Element& each : open_ | std::views::reverse)
        for (const char* key : {"name", "__identifier"})
            if (const std::string* name = each.find(key))
                return tr("layer {}, tile {}", base::quote(*name), number);
    return tr("tile {} of a layer", number);
}

void TreeBuilder::add_gid(std::optional<std::int64_t> gid) {
    if (!gid || *gid < 0 || *gid > std::numeric_limits<std::uint32_t>::max())
        problems_.fail(place_of_next_gid(),
                       tr("has a tile that is not a whole number from 0 to 4294967295"));
    if (std::ssize(top().gids) == max_cells)
        problems_.fail("", tr("has a layer with more than the limit of 16 million cells"));
    top().gids.push_back(static_cast<std::uint32_t>(*gid));
}

void TreeBuilder::check_depth(std::size_t depth) const {
    if (depth > base::max_nesting)
        problems_.fail("", tr("is nested deeper than the limit of 64 levels"));
}

} // namespace ledgehop::maps
