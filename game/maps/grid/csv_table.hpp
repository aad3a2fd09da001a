#pragma once

#include "base/problems.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace ledgehop::maps {

/// Splits decoded CSV text into rows of cells, as a spreadsheet would. A copy reads on by itself.
class CsvTable {
public:
    /// Takes the separator from a `sep=` line, or else works it out.
    explicit CsvTable(std::string_view text);

    /// Moves to the next line that has anything on it. Throws FileError for a quote that is not
    /// closed, or a row past the limit on columns.
    bool next_row(base::Problems& problems);

    /// Without their quotes. Valid as long as the text is.
    [[nodiscard]] const std::vector<std::string_view>& cells() const { return cells_; }
    /// The row's number as a spreadsheet shows it.
    [[nodiscard]] std::size_t row_number() const { return row_number_; }
    [[nodiscard]] char separator() const { return separator_; }
    /// The text after this row.
    [[nodiscard]] std::string_view rest() const { return rest_; }

private:
    std::string_view take_cell(base::Problems& problems);
    [[nodiscard]] std::size_t end_of_cell(std::size_t from) const;
    [[nodiscard]] std::size_t end_of_typed_cell(std::size_t from) const;

    std::string_view rest_;
    char separator_ = ',';
    std::vector<std::string_view> cells_;
    std::size_t row_number_ = 0;
};

} // namespace ledgehop::maps
