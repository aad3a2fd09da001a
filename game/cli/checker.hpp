#pragma once

#include "base/problems.hpp"
#include "cli/results.hpp"
#include "host/loading/registry.hpp"
#include "packs/pack.hpp"

#include <set>
#include <string>

namespace ledgehop::cli {

/// Prints all that is wrong with maps and packs, and a summary of each.
class Checker {
public:
    /// Both must outlive this.
    Checker(const host::Registry& registry, const Results& results)
        : registry_{registry}, results_{results} {}

    /// The map of `files` may be a pack.
    void check(const maps::LevelFiles& files);

    [[nodiscard]] bool found_errors() const { return found_errors_; }

private:
    template <class Step>
    void attempt(Step step);
    void check_pack(const maps::LevelFiles& files);
    void check_map(const maps::LevelFiles& files, const host::Plugins& plugins);
    void show(const std::vector<base::Problem>& problems);

    const host::Registry& registry_;
    const Results& results_;
    std::set<std::string> texts_; ///< Those that the pack in hand shows.
    std::set<std::string> shown_; ///< A file that many stages share is reported once.
    bool found_errors_ = false;
};

} // namespace ledgehop::cli
