#pragma once

#include "maps/legend/item_info.hpp"
#include "maps/vocabulary.hpp"

#include <map>
#include <string>
#include <vector>

namespace ledgehop::maps {

/// Picks out the things that have all that it gives. Its texts are normalized.
struct Selector {
    std::optional<std::string> layer{};
    std::optional<std::string> name{};
    std::optional<std::string> tileset{};
    /// Within the tileset; or, with none given, as the layer has it.
    std::optional<std::int64_t> tile{};
    std::optional<std::string> image{};
    std::optional<std::string> property{};
    /// Without one, the property may be anything but empty, false or 0.
    std::optional<std::string> value{};
    std::optional<std::string> object{};
    bool shapes = false;

    [[nodiscard]] bool matches(const ItemInfo& info) const;
    /// It asks only about layers and shapes, and so yields to a thing's own names.
    [[nodiscard]] bool is_general() const;

    friend auto operator<=>(const Selector&, const Selector&) = default;
};

/// Whether a property's normalized value says yes.
[[nodiscard]] bool is_set(std::string_view value);

struct LegendRule {
    Selector selector;
    Meaning meaning;
    bool takes_properties = true; ///< As an enemy's parameters.
};

/// The entries of a legend that are tables.
class LegendRules {
public:
    /// Of those that are to be told apart by more than one look-up. It bounds the time for a thing.
    static constexpr std::size_t most_alike = 1000;

    /// Throws BadWord if the same selector has another meaning, or there are too many like it.
    void add(LegendRule rule);

    /// The most particular that matches, of the general ones or of the others; and of equals, the
    /// one added first. Null if there is none.
    [[nodiscard]] const LegendRule* find(const ItemInfo& info, bool general) const;
    [[nodiscard]] bool empty() const { return all_.empty(); }

private:
    std::vector<LegendRule> all_;
    /// Indices, by one thing that a match must have.
    std::map<std::string, std::vector<std::size_t>> by_key_;
};

} // namespace ledgehop::maps
