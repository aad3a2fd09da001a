// toml++ drops comments when it writes, so the text is edited at the places that it reports.
#include "maps/tuning_writer.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "files/toml.hpp"
#include "maps/vocabulary.hpp"
#include "sim/report.hpp"

namespace ledgehop::maps {
namespace {

std::size_t offset_of(toml::source_position place, std::string_view text) {
    std::string_view rest = text;
    for (auto line = place.line; line > 1; --line)
        base::take_until(rest, '\n');
    for (auto column = place.column; column > 1 && !rest.empty(); --column)
        base::take_character(rest);
    return text.size() - rest.size();
}

void set_value(std::string& text, const TuningValue& value, base::Problems& problems) {
    const std::string heading = value.kind.empty() ? "player" : "enemy." + value.kind;
    const toml::table root = files::parse_toml(text, problems);
    const toml::table* table = root.at_path(heading).as_table();
    const std::string line = value.param.name + " = " + spell(value) + "\n";
    if (table == nullptr) {
        text += (text.empty() ? "[" : "\n[") + heading + "]\n" + line;
    } else if (const toml::node* node = table->get(value.param.name)) {
        const std::size_t first = offset_of(node->source().begin, text);
        text.replace(first, offset_of(node->source().end, text) - first, spell(value));
    } else if (const std::size_t first = offset_of(table->source().begin, text);
               text[first] == '[') {
        text.insert(text.find('\n', first) + 1, line);
    } else {
        problems.fail(files::place_of(*table),
                      tr("write this table under a heading [{}], and {} can be added to it",
                         heading, value.param.name));
    }
}

} // namespace

std::string spell(const TuningValue& value) {
    return value.param.type == level::ParamType::number
               ? sim::spell_watched(value.param.as_stored(value.value))
               : spell(value.param, value.value);
}

std::string with_values(std::string text, std::span<const TuningValue> values,
                        const std::filesystem::path& file) {
    base::Problems problems{file};
    if (!text.empty() && !text.ends_with('\n'))
        text += '\n';
    for (const TuningValue& value : values)
        set_value(text, value, problems);
    static_cast<void>(files::parse_toml(text, problems));
    return text;
}

} // namespace ledgehop::maps
