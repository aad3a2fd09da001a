#pragma once

#include "base/problems.hpp"
#include "host/loading/registry.hpp"
#include "maps/maps.hpp"
#include "paint/art.hpp"

#include <functional>
#include <set>
#include <string>
#include <vector>

namespace ledgehop::check {

/// What a check of maps or packs has to say, in order.
struct FileReport {
    struct ReportLine : base::Problem {
        /// A problem of a file that many stages share comes once for each, and need show only once.
        bool is_about_a_file = false;
    };

    std::vector<ReportLine> lines;

    void say(std::string message, base::Severity severity = base::Severity::note) {
        lines.push_back({{severity, std::move(message)}});
    }
    void add(const std::vector<base::Problem>& problems);
    /// Runs the step. If it throws FileError, this adds the problems, so that the check can go on.
    void attempt(const std::function<void()>& step);

    /// Null if there is no error.
    [[nodiscard]] const std::string* first_error() const;
};

/// Says whether a tune's bytes can be played. Only the program's front end has a decoder.
using TuneTest = std::function<bool(const std::string& bytes)>;

/// A summary of the map, or of each level of an LDtk project, and all that is wrong with it.
[[nodiscard]] FileReport map(const maps::LevelFiles& files, const host::Registry& registry,
                             const TuneTest& is_playable);

/// Checks the pictures and tunes of stages. Stages that share a picture have it decoded once.
class LookCheck {
public:
    explicit LookCheck(TuneTest is_playable) : is_playable_{std::move(is_playable)} {}

    [[nodiscard]] std::vector<base::Problem> problems_of(const maps::MapLook& look);
    /// Loaded when it is first asked for.
    [[nodiscard]] paint::Art& art();

private:
    TuneTest is_playable_;
    std::optional<paint::Art> art_;
};

/// Adds one stage to a report, and returns the texts that the stage shows. Throws FileError.
std::set<std::string> report_on_stage(const maps::LevelFiles& files, const host::Plugins& plugins,
                                      LookCheck& looks, FileReport& report);

/// Adds an error if the look's theme or tune is nowhere to be found.
void check_look_names(const maps::MapLook& look, const std::string& place,
                      base::Problems& problems);

} // namespace ledgehop::check
