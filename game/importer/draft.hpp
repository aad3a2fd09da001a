#pragma once

#include "maps/legend/legend_file.hpp"

#include <string>
#include <vector>

namespace ledgehop::importer {

/// One line of a legend, and why it is there.
struct Guess {
    maps::LegendLine line;
    std::string subject; ///< What the line is about, as the map's maker would name it.
    std::string reason;
    std::size_t count = 0;         ///< How many items the line is about, if that is worth saying.
    bool is_for_one_stage = false; ///< The line names a cell or an object.

    [[nodiscard]] bool is_decoration() const { return line.key == "air"; }
    /// For the user, on one line.
    [[nodiscard]] std::string describe() const;
};

class LegendDraft {
public:
    /// Adding a line again only raises its count. A setting keeps its first value.
    void add(Guess guess);
    void set(const std::string& key, const std::string& value, const std::string& reason);

    [[nodiscard]] const std::vector<Guess>& guesses() const { return guesses_; }
    /// The legend, with its comments.
    [[nodiscard]] std::string text() const;

private:
    std::vector<Guess> guesses_;
    std::map<std::string, std::size_t> indices_;
};

/// Moves the lines on which all the stages' drafts agree into a draft of their own.
[[nodiscard]] LegendDraft take_shared(std::vector<LegendDraft>& drafts);

/// Spells the selector as a legend's entry. The selector need not be normalized.
[[nodiscard]] std::string spell(const maps::Selector& selector, bool takes_properties);

} // namespace ledgehop::importer
