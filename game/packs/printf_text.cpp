#include "packs/printf_text.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace ledgehop::packs {
namespace {

/// A format has one more literal text than it has conversions.
struct SplitFormat {
    std::vector<std::string> literals{""};
    std::vector<std::size_t> arguments; ///< For each conversion, from 0.
};

SplitFormat split_format(std::string_view format) {
    SplitFormat split;
    while (!format.empty()) {
        const std::size_t last =
            format[0] == '%' ? format.find_first_not_of("0123456789$-+#.*hlLzjt", 1) : 0;
        if (format[0] != '%' || last == std::string_view::npos ||
            std::string_view{"diouxXeEfFgGaAcs"}.find(format[last]) == std::string_view::npos) {
            split.literals.back() += format[0];
            format.remove_prefix(format.starts_with("%%") ? 2 : 1);
            continue;
        }
        const bool is_numbered = last > 2 && format[2] == '$';
        split.arguments.push_back(is_numbered ? static_cast<std::size_t>(format[1] - '1')
                                              : split.arguments.size());
        split.literals.emplace_back();
        format.remove_prefix(last + 1);
    }
    return split;
}

std::optional<std::vector<std::string_view>> values_in(std::string_view text,
                                                       const std::vector<std::string>& literals) {
    if (!text.starts_with(literals.front()))
        return std::nullopt;
    text.remove_prefix(literals.front().size());
    std::vector<std::string_view> values;
    for (std::size_t index = 1; index < literals.size(); ++index) {
        const std::string& after = literals[index];
        const std::size_t end =
            index + 1 == literals.size() ? text.rfind(after) : text.find(after, 1);
        if (end == std::string_view::npos)
            return std::nullopt;
        values.push_back(text.substr(0, end));
        text.remove_prefix(end + after.size());
    }
    return values;
}

} // namespace

std::string with_format(std::string_view text, std::string_view format,
                        std::string_view new_format) {
    const std::optional<std::vector<std::string_view>> values =
        values_in(text, split_format(format).literals);
    if (!values)
        return std::string{text};
    const SplitFormat split = split_format(new_format);
    std::string result = split.literals.front();
    for (std::size_t index = 0; const std::size_t argument : split.arguments)
        result.append(argument < values->size() ? (*values)[argument] : "")
            .append(split.literals[++index]);
    return result;
}

} // namespace ledgehop::packs
