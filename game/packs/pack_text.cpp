#include "packs/pack_text.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "files/toml.hpp"

namespace ledgehop::packs {
namespace {

/// The last line of the table's own values, not counting any [[stage]] under it.
toml::source_index last_line_of(const toml::table& table) {
    toml::source_index last = 0;
    for (const auto& [key, value] : table)
        if (!value.is_array_of_tables())
            last = std::max(last, value.source().end.line);
    return last;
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
        stages_.push_back(take_through(last_line_of(*stage.as_table())));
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

void PackText::set(std::optional<std::size_t> stage, std::string_view key, std::string_view value) {
    std::string& text = stage ? stages_.at(*stage) : head_;
    base::Problems problems{file_};
    const toml::table root = files::parse_toml(text, problems);
    const toml::table& table = stage ? *root["stage"][0].as_table() : root;
    files::set_in_text(text, table, key, files::toml_string(value), last_line_of(table));
}

void PackText::add_stage(std::string_view map) {
    stages_.push_back(fmt::format("\n[[stage]]\nfile = {}\n", files::toml_string(map)));
}

void PackText::remove_stage(std::size_t stage) {
    stages_.erase(stages_.begin() + static_cast<std::ptrdiff_t>(stage));
}

void PackText::swap_stages(std::size_t a, std::size_t b) {
    std::swap(stages_.at(a), stages_.at(b));
}

} // namespace ledgehop::packs
