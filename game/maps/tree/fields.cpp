#include "maps/tree/fields.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"

#include <charconv>
#include <cmath>

namespace ledgehop::maps {

double number_of(const Element& element, std::string_view attribute, double fallback,
                 base::Problems& problems) {
    const std::string* text = element.find(attribute);
    if (text == nullptr)
        return fallback;
    const std::optional<double> number = base::parse_number(*text);
    if (!number || std::abs(*number) > largest_number) {
        std::string label;
        for (const char* key : {"id", "name", "identifier", "__identifier"})
            label = element.get(key).empty() ? label : element.get(key);
        problems.fail(
            (element.name.empty() ? "map" : element.name) +
                (label.empty() ? "" : " " + base::quote(label)),
            tr("{} must be a number within 5 billion of 0, not {}", attribute, base::quote(*text)));
    }
    return *number;
}

double loose_number_of(const Element& element, std::string_view attribute, double fallback) {
    const double number = base::parse_number(element.get(attribute)).value_or(fallback);
    return std::abs(number) <= largest_number ? number : fallback;
}

std::optional<Rgba> color_of(const Element& element, std::string_view attribute) {
    std::string_view digits = element.get(attribute);
    digits.remove_prefix(digits.starts_with('#') ? 1 : 0);
    std::uint32_t bits = 0;
    const char* const end = digits.data() + digits.size();
    if ((digits.size() != 6 && digits.size() != 8) ||
        std::from_chars(digits.data(), end, bits, 16).ptr != end)
        return std::nullopt;
    const auto byte = [&](unsigned shift) { return static_cast<std::uint8_t>(bits >> shift); };
    return Rgba{byte(16), byte(8), byte(0), digits.size() == 8 ? byte(24) : std::uint8_t{255}};
}

bool flag_of(const Element& element, std::string_view attribute, bool fallback) {
    const std::string* text = element.find(attribute);
    return text != nullptr ? *text == "1" || *text == "true" : fallback;
}

std::int64_t whole_of(const Element& element, std::string_view attribute, std::int64_t fallback,
                      base::Problems& problems) {
    return static_cast<std::int64_t>(
        number_of(element, attribute, static_cast<double>(fallback), problems));
}

} // namespace ledgehop::maps
