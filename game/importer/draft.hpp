#pragma once

#include "maps/legend/legend_file.hpp"

#include <string>
#include <vector>

namespace ledgehop::importer {

/// One line of a legend, and why it is there.
struct Guess {
    maps::LegendLine line;
    std::string subject; ///< As the map's maker knows it.
    std::string reason;
    std::size_t count = 0;         ///< Of the things that it is about, if that is worth saying.
    bool is_for_one_stage = false; ///< It names a cell or an object.

    [[nodiscard]] bool is_decoration() const { return line.key == "air"; }
    /// For the user, on one line.
    [[nodiscard]] std::string describe() const;
};

class Draft {
public:
    /// A line that it has already only adds to the count. A setting keeps its first value.
    void add(Guess guess);
    void set(const std::string& key, const std::string& value, const std::string& reason);

    [[nodiscard]] const std::vector<Guess>& guesses() const { return guesses_; }
    /// The legend, with its comments.
    [[nodiscard]] std::string text() const;

private:
    std::vector<Guess> guesses_;
    std::map<std::string, std::size_t> indices_;
};

/// Takes out of the stages' drafts all that they agree on.
[[nodiscard]] Draft take_shared(std::vector<Draft>& drafts);

/// As a legend's entry. Its texts may be as the map has them.
[[nodiscard]] std::string spell(const maps::Selector& selector, bool takes_properties);

} // namespace ledgehop::importer
