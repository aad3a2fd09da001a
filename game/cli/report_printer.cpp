#include "cli/report_printer.hpp"

#include "cli/setup.hpp"

namespace ledgehop::cli {

void ReportPrinter::print(const check::FileReport& found) {
    for (const check::FileReport::ReportLine& line : found.lines) {
        if (line.is_about_a_file && !printed_.insert(line.message).second)
            continue;
        if (line.severity == base::Severity::note)
            results_.line(line.message);
        has_printed_errors_ = has_printed_errors_ || line.severity == base::Severity::error;
        report({&static_cast<const base::Problem&>(line), 1});
    }
}

} // namespace ledgehop::cli
