// One tree for Tiled's XML, Tiled's JSON and LDtk's JSON. The tree is built from a stream of parser
// events, so that a limit stops the parse before the memory is spent.
#pragma once

#include "base/problems.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ledgehop::maps {

/// An XML element, or a JSON object under the name of its key.
struct Element {
    std::string name;
    /// For JSON: the members that are not objects or lists.
    std::vector<std::pair<std::string, std::string>> attributes;
    std::vector<Element> children;
    std::string text;
    /// A JSON "data" list, or the <tile> elements of XML data.
    std::vector<std::uint32_t> gids;
    std::vector<std::int32_t> folded; ///< See JsonDialect.
    bool in_list = false;             ///< The element is an item of a JSON list.

    /// Null if the attribute is missing.
    [[nodiscard]] const std::string* find(std::string_view attribute) const;
    /// Empty if the attribute is missing.
    [[nodiscard]] const std::string& get(std::string_view attribute) const;
    [[nodiscard]] const Element* child(std::string_view child_name) const;
    /// Takes two names, since XML and JSON differ, as in "tileset" and "tilesets".
    [[nodiscard]] std::vector<const Element*> children_named(std::string_view one,
                                                             std::string_view many) const;
};

/// Keeps the limits for both parsers. Its functions throw FileError.
class TreeBuilder {
public:
    explicit TreeBuilder(base::Problems& problems) : problems_{problems} {}

    void open(std::string name);
    void close();
    /// Closes the innermost element, but returns it instead of keeping or counting it.
    [[nodiscard]] Element take();
    /// The innermost open element.
    [[nodiscard]] Element& top() { return open_.back(); }
    [[nodiscard]] bool is_empty() const { return open_.empty(); }
    void add_gid(std::optional<std::int64_t> gid);
    void check_depth(std::size_t depth) const;

    Element root;

private:
    [[nodiscard]] std::string place_of_next_gid() const;

    base::Problems& problems_;
    std::vector<Element> open_;
    std::size_t elements_ = 0;
};

/// How a format's JSON goes into the tree. The default is Tiled's.
struct JsonDialect {
    std::string_view gids_key = "data";
    /// Whether a list's texts and numbers are kept, each as an attribute of the list's name, and
    /// nulls are left out.
    bool keeps_listed_values = false;
    /// Members that are passed over, with all that is in them.
    std::span<const std::string_view> skipped{};
    /// Objects of these names are too many to keep. Each is given to `fold` with its parent.
    std::span<const std::string_view> folded{};
    std::function<void(const Element& item, Element& parent)> fold{};
};

/// Takes decoded text. Throws FileError.
[[nodiscard]] Element parse_json(std::string_view text, base::Problems& problems,
                                 const JsonDialect& dialect = {});

} // namespace ledgehop::maps
