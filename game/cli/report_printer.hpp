#pragma once

#include "check/map_check.hpp"
#include "cli/results.hpp"

#include <set>
#include <string>

namespace ledgehop::cli {

/// Prints notes as results, and the rest on standard error. A file's problem is printed only once.
class ReportPrinter {
public:
    /// The results must outlive the printer.
    explicit ReportPrinter(const Results& results) : results_{results} {}

    void print(const check::FileReport& found);
    [[nodiscard]] bool has_printed_errors() const { return has_printed_errors_; }

private:
    const Results& results_;
    std::set<std::string> printed_;
    bool has_printed_errors_ = false;
};

} // namespace ledgehop::cli
