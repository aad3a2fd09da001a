#include "view/audio.hpp"

#include "base/named.hpp"
#include "files/zipped.hpp"

#include <set>
#include <utility>

namespace ledgehop::view {
namespace {

const char* effect_for(const sim::BodyEvent& event) {
    switch (event.event) {
    case Event::land:
        return event.sweep.asked > 0 ? "land" : nullptr; // A stage starts with a landing of 0 px.
    case Event::fall:
    case Event::retry:
        return "hurt";
    case Event::join:
        return "croak";
    case Event::leave:
    case Event::bubble:
        return "whoosh";
    case Event::pop:
        return "stroke";
    case Event::bounce:
        return "stomp";
    case Event::jump:
    case Event::stomp:
    case Event::hurt:
    case Event::coin:
    case Event::spring:
    case Event::checkpoint:
    case Event::goal:
    case Event::wall_jump:
    case Event::crush:
    case Event::grab:
    case Event::splash:
    case Event::stroke:
        return name_of(event.event);
    default:
        return nullptr;
    }
}

} // namespace

const level::Asset* find_sound(const level::LibraryInfo& library, const std::string& name) {
    for (const char* extension : sound_extensions)
        if (const level::Asset* asset = base::find_named(library.assets, name + extension))
            return asset;
    return nullptr;
}

Tune tune_of(const maps::MapLook& look, const std::filesystem::path& assets) {
    if (const std::optional<std::filesystem::path> file = look.own_tune())
        return {file->string(), std::make_shared<const std::string>(look.read(*file))};
    if (!look.music.empty())
        return {look.music};
    return {maps::theme_problem({look.theme}, assets) ? maps::default_theme : look.theme};
}

Tune ambience_of(const maps::MapLook& look, const std::filesystem::path& assets) {
    const bool is_raining = look.mood.weather == maps::Weather::rain;
    const std::optional<std::filesystem::path> own = is_raining ? std::nullopt : look.own_theme();
    const std::filesystem::path file =
        is_raining ? maps::effect_file(assets, "rain")
                   : own.value_or(assets / "themes" / look.theme) / maps::theme_ambience;
    if (!files::is_file(file))
        return {};
    if (own)
        return {file.string(), std::make_shared<const std::string>(look.read(file))};
    return {file.string(), nullptr, file};
}

std::filesystem::path tune_file(const std::filesystem::path& assets, const Tune& tune) {
    if (!tune.file.empty())
        return tune.file;
    return assets / "music" / std::filesystem::path{tune.name + ".ogg"}.filename();
}

std::optional<Tune> tune_asked_for(const sim::World& world,
                                   const std::shared_ptr<const level::Level>& level) {
    const sim::ExclusiveRequest<std::string>& music = world.presentation.music;
    const std::optional<sim::Slot> asker = music ? sim::find_enemy(world, music.by) : std::nullopt;
    if (!asker)
        return std::nullopt;
    const level::Asset* asset = find_sound(
        level->catalog.libraries[level->catalog.kinds[asker->kind].library], music.value);
    return asset != nullptr ? Tune{music.value, {level, &asset->bytes}} : Tune{music.value};
}

void request_sounds(ui::SoundQueue& sounds, const sim::TickReport& report,
                    const std::shared_ptr<const level::Level>& level, Rect audible) {
    const level::Catalog& catalog = level->catalog;
    std::set<std::pair<std::size_t, std::string>> wanted;
    for (const sim::Sound& sound : report.sounds)
        if (sound.where.overlaps(audible))
            wanted.emplace(catalog.kinds[sound.kind].library, report.read(sound.name));
    for (const auto& [library, name] : wanted) {
        if (const level::Asset* asset = find_sound(catalog.libraries[library], name))
            sounds.effects.push_back({catalog.libraries[library].path, {level, asset}});
        else
            sounds.play(name);
    }
    bool any_hit = false;
    for (const sim::BodyEvent& event : report.events) {
        if (event.id == sim::player_id && effect_for(event) != nullptr)
            sounds.play(effect_for(event));
        if (event.event == Event::smash && event.where.overlaps(audible))
            sounds.play("break");
        any_hit = any_hit || (event.event == Event::hit && event.where.overlaps(audible));
    }
    if (any_hit)
        sounds.play("stomp");
}

} // namespace ledgehop::view
