#include "packs/pack_text.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "files/toml.hpp"
#include "packs/pack.hpp"

namespace ledgehop::packs {
namespace {

/// Whether the value is a table with a [heading] or dotted keys.
bool is_spread_out(const toml::node& value) {
    return value.is_table() && !value.as_table()->is_inline();
}

/// The last line of the table's own values, not counting any [[stage]] or [stage.exits] under it.
toml::source_index last_line_of(const toml::table& table) {
    toml::source_index last = 0;
    for (const auto& [key, value] : table)
        if (!value.is_array_of_tables() && !is_spread_out(value))
            last = std::max(last, value.source().end.line);
    return last;
}

toml::source_index last_line_of_stage(const toml::table& stage) {
    const toml::table* exits = stage.get_as<toml::table>("exits");
    return exits == nullptr
               ? last_line_of(stage)
               : std::max({last_line_of(stage), exits->source().begin.line, last_line_of(*exits)});
}

/// `text` is the one [[stage]] that `stage` was parsed from. `file` is TOML.
void write_exit(const toml::table& stage, const std::string& name,
                const std::optional<std::string>& file, std::string& text) {
    const toml::table* exits = stage.get_as<toml::table>("exits");
    if (exits != nullptr && !exits->is_inline()) {
        const bool has_heading = text[files::offset_of(exits->source().begin, text)] == '[';
        if (file)
            files::set_in_text(text, *exits,
                               has_heading || exits->contains(name) ? name : "exits." + name, *file,
                               last_line_of_stage(stage));
        else if (const toml::node* old = exits->get(name))
            files::erase_lines_of(*old, text);
        return;
    }
    std::map<std::string, std::string> all;
    if (exits != nullptr)
        for (const auto& [key, value] : *exits)
            all[std::string{key.str()}] = files::toml_string(value.value_or(std::string{}));
    all.erase(name);
    if (file)
        all[name] = *file;
    const auto spell = [](const auto& exit) {
        return files::toml_key(exit.first) + " = " + exit.second;
    };
    if (!all.empty())
        files::set_in_text(text, stage, "exits", "{ " + base::joined(all, ", ", spell) + " }",
                           last_line_of(stage));
    else if (exits != nullptr)
        files::erase_lines_of(*exits, text);
}

} // namespace

PackText::PackText(std::string_view text, std::filesystem::path file) : file_{std::move(file)} {
    base::Problems problems{file_};
    const toml::table root = files::parse_toml(text, problems);
    toml::source_index line = 0;
    const auto take_through = [&](toml::source_index last) {
        std::string lines;
        for (; line < last; ++line)
            lines.append(base::take_until(text, '\n')).append("\n");
        return lines;
    };
    head_ = take_through(last_line_of(root));
    for (const toml::node& stage : *root.get_as<toml::array>("stage")) {
        if (stage.as_table()->is_inline())
            problems.fail(files::place_of(stage),
                          tr("can be changed here only if each stage is under its own [[stage]]"));
        stages_.push_back(take_through(last_line_of_stage(*stage.as_table())));
    }
    // The comments above the first stage are as likely to be about the pack.
    const std::size_t gap = stages_.front().rfind("\n\n", stages_.front().find("[["));
    if (gap != std::string::npos) {
        head_ += stages_.front().substr(0, gap + 1);
        stages_.front().erase(0, gap + 1);
    }
    tail_ = text;
}

std::string PackText::text() const {
    std::string text = head_;
    for (const std::string& stage : stages_)
        text += stage;
    return text + tail_;
}

bool PackText::has_stage_key(std::string_view key) const {
    base::Problems problems{file_};
    return std::ranges::any_of(stages_, [&](const std::string& stage) {
        return files::parse_toml(stage, problems)["stage"][0][key].node() != nullptr;
    });
}

void PackText::set(std::optional<std::size_t> stage, std::string_view key, std::string_view value) {
    set_toml(stage, key, files::toml_string(value));
}

void PackText::set_toml(std::optional<std::size_t> stage, std::string_view key,
                        const std::optional<std::string>& value) {
    std::string& text = stage ? stages_.at(*stage) : head_;
    base::Problems problems{file_};
    const toml::table root = files::parse_toml(text, problems);
    const toml::table& table = stage ? *root["stage"][0].as_table() : root;
    if (value)
        files::set_in_text(text, table, key, *value, last_line_of(table));
    else if (const toml::node* old = table.get(key))
        files::erase_lines_of(*old, text);
}

void PackText::set_exit(std::size_t stage, const std::string& name,
                        std::optional<std::size_t> opened) {
    base::Problems problems{file_};
    std::optional<std::string> file;
    if (opened) {
        const toml::table other = files::parse_toml(stages_.at(*opened), problems);
        file = files::toml_string(other["stage"][0]["file"].value_or(std::string{}));
    }
    const toml::table root = files::parse_toml(stages_.at(stage), problems);
    write_exit(*root["stage"][0].as_table(), name, file, stages_[stage]);
}

void PackText::add_stage(std::string_view map) {
    stages_.push_back(fmt::format("\n[[stage]]\nfile = {}\n", files::toml_string(map)));
}

void PackText::for_each_exit_to(
    std::size_t opened, const std::function<void(std::size_t, const std::string&)>& change) const {
    const Pack pack = parse_pack(text(), file_);
    for (std::size_t stage = 0; stage < pack.stages.size(); ++stage)
        for (const auto& [name, target] : pack.stages[stage].exits)
            if (target == opened)
                change(stage, name);
}

void PackText::set_file(std::size_t stage, std::string_view map) {
    for_each_exit_to(stage, [&](std::size_t from, const std::string& name) {
        base::Problems problems{file_};
        const toml::table root = files::parse_toml(stages_[from], problems);
        files::set_in_text(stages_[from], *root["stage"][0]["exits"].as_table(), name,
                           files::toml_string(map), 0);
    });
    set(stage, "file", map);
}

void PackText::remove_stage(std::size_t stage) {
    for_each_exit_to(stage, [&](std::size_t from, const std::string& name) {
        set_exit(from, name, std::nullopt);
    });
    stages_.erase(stages_.begin() + static_cast<std::ptrdiff_t>(stage));
}

void PackText::swap_stages(std::size_t a, std::size_t b) {
    std::swap(stages_.at(a), stages_.at(b));
}

} // namespace ledgehop::packs
