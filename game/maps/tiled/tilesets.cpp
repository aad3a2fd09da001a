#include "maps/tiled/tilesets.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "maps/tiled/object_reader.hpp"
#include "maps/tiled/xml.hpp"

#include <algorithm>

namespace ledgehop::maps::tiled {
namespace {

namespace fs = std::filesystem;

Extent anchor_for(const std::string& alignment) {
    if (alignment.empty() || alignment == "unspecified")
        return {0, 1};
    const auto part = [&](const char* low, const char* high) {
        if (alignment.find(low) != std::string::npos)
            return 0.0;
        return alignment.find(high) != std::string::npos ? 1.0 : 0.5;
    };
    return {part("left", "right"), part("top", "bottom")};
}

TileShape read_tile_shape(const Element& object, base::Problems& problems) {
    const auto number = [&](const char* name) { return number_of(object, name, 0, problems); };
    return {class_of(object), object.get("name"),
            read_shape(object, problems)
                .value_or(Shape{})
                .placed({number("x"), number("y")}, {}, {number("width"), number("height")},
                        number("rotation"))};
}

/// A fault in what only the art needs must not keep a map from opening.
int art_number(const Element& element, std::string_view attribute) {
    return static_cast<int>(std::clamp(loose_number_of(element, attribute, 0), 0.0, 1e6));
}

void read_animation(const Element& element, TileInfo& tile) {
    for (const Element* animation : element.children_named("animation", "animation"))
        for (const Element* frame :
             animation->in_list ? std::vector{animation} : animation->children_named("frame", ""))
            tile.animation.emplace_back(art_number(*frame, "tileid"),
                                        art_number(*frame, "duration"));
}

void read_tile(const Element& element, TileInfo& tile, base::Problems& problems) {
    tile.class_name = class_of(element);
    // In a collection of images, each tile has a size of its own.
    const Element* image = element.child("image");
    tile.size = image != nullptr ? Extent{number_of(*image, "width", tile.size.x, problems),
                                          number_of(*image, "height", tile.size.y, problems)}
                                 : Extent{number_of(element, "imagewidth", tile.size.x, problems),
                                          number_of(element, "imageheight", tile.size.y, problems)};
    tile.is_cropped = element.find("width") != nullptr || element.find("height") != nullptr;
    tile.size = {number_of(element, "width", tile.size.x, problems),
                 number_of(element, "height", tile.size.y, problems)};
    tile.image_corner = {loose_number_of(element, "x", 0), loose_number_of(element, "y", 0)};
    read_animation(element, tile);
    if (const Element* group = element.child("objectgroup"))
        for (const Element* object : group->children_named("object", "objects"))
            tile.shapes.push_back(read_tile_shape(*object, problems));
}

} // namespace

const std::string& class_of(const Element& element) {
    return element.get("class").empty() ? element.get("type") : element.get("class");
}

References::References(Locator locate, base::Problems& problems)
    : locate_{std::move(locate)}, problems_{problems}, project_{find_project(locate_, problems)},
      files_{project_.files} {
    property_reader_.add_project(project_.root);
    property_reader_.add_object_types(project_.object_types);
}

CustomProperties References::properties_of(const Element& owner, const std::string& usage) {
    CustomProperties properties;
    // In JSON, the `type` of anything but a tile or an object is not its class.
    property_reader_.add_defaults(usage == "tile" ? class_of(owner) : owner.get("class"), usage,
                                  properties);
    property_reader_.add_own(owner, properties);
    return properties;
}

std::shared_ptr<const Tileset> References::read_tileset(const Element& element,
                                                        const fs::path& file) {
    base::Problems& problems = problems_;
    Tileset tileset{element.get("name"),
                    image_of(element, file),
                    art_number(element, "margin"),
                    art_number(element, "spacing"),
                    {},
                    {}};
    tileset.plain.size = {number_of(element, "tilewidth", 0, problems),
                          number_of(element, "tileheight", 0, problems)};
    tileset.plain.anchor = anchor_for(element.get("objectalignment"));
    tileset.plain.word_version = properties_of(element, "tileset").word_version();
    tileset.plain.keeps_aspect = element.get("fillmode") == "preserve-aspect-fit";
    tileset.plain.fits_grid = element.get("tilerendersize") == "grid";
    if (const Element* offset = element.child("tileoffset"))
        tileset.plain.offset = {number_of(*offset, "x", 0, problems),
                                number_of(*offset, "y", 0, problems)};
    const auto tile = [&](const std::string& id) -> TileInfo& {
        return tileset.tiles.try_emplace(base::parse_whole(id).value_or(-1), tileset.plain)
            .first->second;
    };
    const auto read_one = [&](const Element& from, const std::string& id) {
        read_tile(from, tile(id), problems);
        tile(id).properties = properties_of(from, "tile");
        tile(id).image = image_of(from, file);
    };
    // Before Tiled 1.2, JSON had objects keyed by id instead of a list.
    for (const Element* each : element.children_named("tile", "tiles")) {
        if (each->name == "tile" || each->in_list)
            read_one(*each, each->get("id"));
        else
            for (const Element& keyed : each->children)
                read_one(keyed, keyed.name);
    }
    if (const Element* old_properties = element.child("tileproperties"))
        for (const Element& keyed : old_properties->children)
            for (const auto& [name, value] : keyed.attributes)
                tile(keyed.name).properties.set(base::normalize(name), value);
    return std::make_shared<const Tileset>(std::move(tileset));
}

fs::path References::resolve(const fs::path& referrer, const std::string& source) const {
    const fs::path located = locate_(referrer, source);
    std::error_code too_long;
    const fs::path resolved = fs::weakly_canonical(located, too_long);
    return too_long ? located : resolved;
}

ImageFile References::image_of(const Element& owner, const fs::path& file) const {
    const Element* image = owner.child("image");
    const std::string& source = image != nullptr ? image->get("source") : owner.get("image");
    if (source.empty() || source.starts_with(":/"))
        return {};
    return {locate_.picture(file, source),
            image != nullptr ? color_of(*image, "trans") : color_of(owner, "transparentcolor")};
}

MapTile TileIndex::find(std::uint32_t gid) const {
    const auto after = tilesets_.upper_bound(gid);
    if (after == tilesets_.begin())
        return MapTile::unknown(gid);
    const auto& [first_gid, tileset] = *std::prev(after);
    return MapTile::of(*tileset, gid - first_gid, gid);
}

TileIndex References::tilesets_of(const Element& owner, const fs::path& file) {
    TileIndex index;
    for (const Element* each : owner.children_named("tileset", "tilesets")) {
        const std::string& source = each->get("source");
        const bool in_a_file =
            // A source that starts with :/ is built into Tiled.
            !source.empty() && !source.starts_with(":/");
        index.add(whole_of(*each, "firstgid", 1, problems_),
                  in_a_file ? external_tileset(resolve(file, source)) : read_tileset(*each, file));
    }
    return index;
}

std::shared_ptr<const Tileset> References::external_tileset(const fs::path& file) {
    std::shared_ptr<const Tileset>& tileset = tilesets_[file];
    if (!tileset)
        tileset = read_tileset(read(file, "tileset").value_or(Element{}), file);
    return tileset;
}

const Template* References::find_template(const std::string& source) {
    const fs::path file = resolve(problems_.file(), source);
    const auto [entry, is_new] = templates_.try_emplace(file);
    if (const std::optional<Element> root = is_new ? read(file, "template") : std::nullopt) {
        if (const Element* object = root->child("object"))
            entry->second = Template{*object, tilesets_of(*root, file)};
        else
            problems_.error("", tr("its template {} has no object", file.string()));
    }
    std::optional<Template>& found = entry->second;
    return found ? &*found : nullptr;
}

std::optional<Element> References::read(const fs::path& file, const std::string& what) {
    const bool is_tileset = what == "tileset";
    files_.push_back(file);
    try {
        base::Problems own{file};
        Element root = parse_document(read_referenced(file, problems_), own);
        const std::string& sort = root.name.empty() ? root.get("type") : root.name;
        if (!sort.empty() && sort != what)
            own.fail("", is_tileset ? tr("is not a tileset") : tr("is not a template"));
        return root;
    } catch (const base::FileError& error) {
        problems_.error("", is_tileset ? tr("needs the tileset {}", error.what())
                                       : tr("needs the template {}", error.what()));
        return std::nullopt;
    }
}

} // namespace ledgehop::maps::tiled
