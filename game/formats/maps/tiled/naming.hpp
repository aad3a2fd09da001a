#pragma once

#include "formats/maps/legend.hpp"
#include "formats/maps/tiled/fields.hpp"

#include <initializer_list>
#include <map>
#include <optional>
#include <string>

namespace ledgehop::formats::tiled {

/// Works out what a map's tiles and objects mean, and keeps count of those that mean nothing.
class Naming {
public:
    Naming(const level::Catalog& catalog, const Legend& legend, base::Problems& problems)
        : catalog_{catalog}, legend_{legend}, problems_{problems} {}

    /// By the first of `names` that the legend or the vocabulary has. The properties are an
    /// enemy's parameters.
    [[nodiscard]] std::optional<Meaning> meaning_of(std::initializer_list<std::string_view> names,
                                                    const Properties& properties,
                                                    const std::string& place);

    [[nodiscard]] bool knows(std::string_view name) const;

    /// `what` is such as "tiles of layer 'Clouds'".
    void count_decoration(const std::string& what, std::size_t count = 1) {
        decoration_[what] += count;
    }
    void count_unknown_class(const std::string& class_name, const std::string& place);

    /// Adds a note for each sort of decoration, and a warning for each unknown class.
    void report();

private:
    void apply(const Properties& properties, level::Placement& enemy, const std::string& place);

    const level::Catalog& catalog_;
    const Legend& legend_;
    base::Problems& problems_;
    std::map<std::string, std::size_t> decoration_;
    /// By class: the first place, and the count.
    std::map<std::string, std::pair<std::string, std::size_t>> unknown_classes_;
};

} // namespace ledgehop::formats::tiled
