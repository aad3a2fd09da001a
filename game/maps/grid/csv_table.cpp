#include "maps/grid/csv_table.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "maps/map_file.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace ledgehop::maps {
namespace {

/// The character that a first line such as `sep=;` names.
std::optional<char> declared_separator(std::string_view text) {
    std::string_view line = base::take_until(text, '\n');
    if (line.starts_with('"'))
        line.remove_prefix(1);
    if (line.size() < 5 || base::normalize(line.substr(0, 4)) != "sep=")
        return std::nullopt;
    return line[4];
}

/// The separator that is found outside quotes on the most lines. A comma loses a tie, since beside
/// another separator it is a decimal mark.
char likeliest_separator(std::string_view text) {
    constexpr std::string_view candidates = "\t;,";
    std::array<int, 3> lines{};
    std::array<bool, 3> on_this_line{};
    bool quoted = false;
    for (const char letter : text.substr(0, std::size_t{1} << 20U)) {
        quoted = quoted != (letter == '"');
        if (letter == '\n') {
            on_this_line = {};
            quoted = false;
        }
        const std::size_t which = candidates.find(letter);
        if (!quoted && which != std::string_view::npos &&
            !std::exchange(on_this_line.at(which), true))
            ++lines.at(which);
    }
    const auto best = std::ranges::max_element(lines);
    return *best == 0 ? ',' : candidates[static_cast<std::size_t>(best - lines.begin())];
}

} // namespace

CsvTable::CsvTable(std::string_view text) : rest_{text} {
    const std::optional<char> declared = declared_separator(text);
    if (declared)
        base::take_until(rest_, '\n');
    separator_ = declared ? *declared : likeliest_separator(text);
}

bool CsvTable::next_row(base::Problems& problems) {
    cells_.clear();
    for (; !rest_.empty(); ++row_number_) {
        const std::size_t first = std::min(rest_.find_first_not_of(' '), rest_.size());
        if (first < rest_.size() && (rest_[first] != '\n'))
            break;
        rest_.remove_prefix(std::min(first + 1, rest_.size()));
    }
    if (rest_.empty())
        return false;

    ++row_number_;
    for (bool more = true; more;) {
        cells_.push_back(take_cell(problems));
        more = rest_.starts_with(separator_);
        rest_.remove_prefix(rest_.empty() ? 0 : 1);
        if (cells_.size() > max_columns)
            check_map_size(std::ssize(cells_), 1, problems);
    }
    return true;
}

std::size_t CsvTable::end_of_cell(std::size_t from) const {
    while (from < rest_.size() && rest_[from] != separator_ && rest_[from] != '\n')
        ++from;
    return from;
}

/// As a person types it, `lift path="4,0 4,-3"` has no quotes around the whole.
std::size_t CsvTable::end_of_typed_cell(std::size_t from) const {
    for (std::size_t end = end_of_cell(from);; end = end_of_cell(from)) {
        const std::size_t open = rest_.substr(from, end - from).find("=\"");
        if (open == std::string_view::npos)
            return end;
        std::size_t close = from + open + 2;
        while (close < rest_.size() && rest_[close] != '"' && rest_[close] != '\n')
            close += rest_.substr(close, 2) == "\\\"" || rest_.substr(close, 2) == "\\\\" ? 2 : 1;
        if (rest_.substr(close, 1) != "\"")
            return end;
        from = close + 1;
    }
}

std::string_view CsvTable::take_cell(base::Problems& problems) {
    std::size_t open = 0;
    while (open < rest_.size() && rest_[open] == ' ' && separator_ != ' ')
        ++open;
    std::size_t end = 0;
    std::string_view cell;
    if (open == rest_.size() || rest_[open] != '"') {
        end = end_of_typed_cell(open);
        cell = rest_.substr(open, end - open);
    } else {
        std::size_t close = rest_.find('"', open + 1);
        while (close != std::string_view::npos && rest_.substr(close + 1, 1) == "\"")
            close = rest_.find('"', close + 2);
        if (close == std::string_view::npos)
            problems.fail(spreadsheet_cell(cells_.size(), row_number_),
                          tr("a quote is opened and never closed"));
        end = end_of_cell(close);
        // With text after the closing quote, the quotes are part of the cell, as in a title.
        const bool wholly_quoted =
            base::normalize(rest_.substr(close + 1, end - close - 1)).empty();
        cell = wholly_quoted ? rest_.substr(open + 1, close - open - 1)
                             : rest_.substr(open, end - open);
    }
    rest_.remove_prefix(end);
    return cell;
}

} // namespace ledgehop::maps
