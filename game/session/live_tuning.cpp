#include "session/live_tuning.hpp"

#include "files/encoding.hpp"
#include "files/files.hpp"
#include "maps/tuning_writer.hpp"

namespace ledgehop::session {
namespace {

using maps::TuningValue;

std::optional<TuningValue> counterpart(const TuningValue& change, const host::Game& game) {
    for (const TuningValue& each : values_of(*game.level, change.kind))
        if (each.param.name == change.param.name && each.param.type == change.param.type)
            return each;
    return std::nullopt;
}

} // namespace

std::vector<TuningValue> values_of(const level::Level& level, const std::string& kind) {
    if (kind.empty())
        return maps::player_values(level.tuning.player);
    const level::KindInfo* info = base::find_named(level.catalog.kinds, kind);
    return info != nullptr ? maps::kind_values(level.tuning, *info) : std::vector<TuningValue>{};
}

void LiveTuning::set(const TuningValue& value) {
    std::erase_if(changes_, [&](const TuningValue& other) {
        return other.kind == value.kind && other.param.name == value.param.name;
    });
    changes_.push_back(value);
}

void LiveTuning::take_up(host::Game from_files) {
    std::erase_if(changes_, [&](const TuningValue& change) {
        const std::optional<TuningValue> before = counterpart(change, from_files_);
        const std::optional<TuningValue> after = counterpart(change, from_files);
        return !before || !after || before->value != after->value ||
               !after->param.accepts(change.value);
    });
    from_files_ = std::move(from_files);
}

host::Game LiveTuning::game() const {
    if (changes_.empty())
        return from_files_;
    level::Level level = *from_files_.level;
    level.tuning = maps::apply_values(level.tuning, changes_, level.catalog);
    host::Game game = from_files_;
    game.level = std::make_shared<const level::Level>(std::move(level));
    return game;
}

void LiveTuning::write_to(const std::filesystem::path& file) const {
    std::error_code ignored;
    const std::string text =
        std::filesystem::exists(file, ignored) ? files::read_decoded(file).certain_text() : "";
    files::replace_file(file, maps::with_values(text, changes_, file));
}

} // namespace ledgehop::session
