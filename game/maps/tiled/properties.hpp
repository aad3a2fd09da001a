// Tiled's custom properties, and the classes of a project that give them default values.
#pragma once

#include "maps/thing.hpp"
#include "maps/tiled/element.hpp"

#include <cstdint>
#include <map>
#include <string>

namespace ledgehop::maps::tiled {

/// How a property came by its value.
struct PropertyInfo {
    /// A later source wins over an earlier one.
    enum class Source : std::uint8_t { members_class, owners_class, own };

    Source source = Source::own;
    bool is_list = false;   ///< Its value is the list's items, with spaces between.
    bool is_member = false; ///< Of a property that is a class. Its name is PROPERTY.MEMBER.

    [[nodiscard]] bool is_default() const { return source != Source::own; }
};

/// The custom properties of one tile, object, layer, tileset or map.
class CustomProperties {
public:
    /// Does nothing if the property has a value from a source that wins.
    void set(const std::string& name, std::string value, PropertyInfo info = {});
    /// A tile object takes its tile's properties, but not the defaults of the tile's class.
    void inherit(const CustomProperties& tile);

    [[nodiscard]] const Properties& values() const { return values_; }
    [[nodiscard]] PropertyInfo info(const std::string& name) const;
    /// Whether `ledgehop` is 2, which lets the words that came after 1.0.0 count.
    [[nodiscard]] bool has_later_words() const;

private:
    Properties values_;
    std::map<std::string, PropertyInfo> infos_;
};

/// Reads properties with the classes and enums of a project. Its functions throw FileError.
class PropertyReader {
public:
    /// The `problems` are the map's.
    explicit PropertyReader(base::Problems& problems) : problems_{problems} {}

    // Both take the root of a file, which must outlive the reader.
    void add_project(const Element& project);
    /// Before version 1.9, Tiled kept the classes of objects and tiles in a file of their own.
    void add_object_types(const Element& file);

    /// `usage` is one of Tiled's words for what has a class: "object", "tile", "layer" and so on.
    void add_defaults(const std::string& class_name, const std::string& usage,
                      CustomProperties& properties);
    /// Those that the element itself gives.
    void add_own(const Element& owner, CustomProperties& properties);

private:
    struct Target {
        CustomProperties& properties;
        std::string prefix{};
        PropertyInfo::Source source = PropertyInfo::Source::own;
        int depth = 0;

        [[nodiscard]] Target inside(const std::string& name) const;
    };

    void add_members(const std::string& class_name, const std::string& usage, const Target& target);
    void add_listed(const Element& owner, const Target& target);
    void add_keyed(const Element& object, const Target& target);
    void add(const Element& property, const Target& target);
    void set(const std::string& name, std::string value, bool is_list, const Target& target);
    [[nodiscard]] std::string enum_name(const std::string& type, const std::string& value) const;

    base::Problems& problems_;
    /// By name and usage.
    std::map<std::pair<std::string, std::string>, const Element*> classes_;
    std::map<std::string, const Element*> numbered_enums_;
    std::size_t spent_ = 0;
};

} // namespace ledgehop::maps::tiled
