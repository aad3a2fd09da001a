#include "editor/model/typed_numbers.hpp"

#include "base/text.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace ledgehop::editor {

std::optional<std::vector<int>> parse_typed_numbers(std::string_view text) {
    std::string spaced = base::normalize(text);
    for (const char* separator : {"x", "*", ",", "/", "×", "、", "・"})
        boost::replace_all(spaced, separator, " ");
    std::vector<int> numbers;
    for (std::string_view rest = spaced; !rest.empty();) {
        const std::string_view word = base::take_until(rest, ' ');
        if (word.empty())
            continue;
        const std::optional<std::int64_t> number = base::parse_whole(word);
        if (!number || *number < 0 || *number > 1'000'000)
            return std::nullopt;
        numbers.push_back(static_cast<int>(*number));
    }
    return numbers;
}

} // namespace ledgehop::editor
