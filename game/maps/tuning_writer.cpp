#include "maps/tuning_writer.hpp"

#include "base/messages.hpp"
#include "files/toml.hpp"
#include "maps/vocabulary.hpp"
#include "sim/report.hpp"

namespace ledgehop::maps {
namespace {

void set_value(std::string& text, const TuningValue& value, base::Problems& problems) {
    const std::string heading = value.kind.empty() ? "player" : "enemy." + value.kind;
    const toml::table root = files::parse_toml(text, problems);
    const toml::table* table = root.at_path(heading).as_table();
    const std::string& key = value.param.name;
    if (table == nullptr) {
        text +=
            fmt::format("{}[{}]\n{} = {}\n", text.empty() ? "" : "\n", heading, key, spell(value));
    } else if (table->contains(key) || text[files::offset_of(table->source().begin, text)] == '[') {
        files::set_in_text(text, *table, key, spell(value), table->source().begin.line);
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
