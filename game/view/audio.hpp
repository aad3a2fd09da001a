// Chooses the sounds and the music of a stage. Playing them is left to the front end.
#pragma once

#include "maps/look.hpp"
#include "sim/report.hpp"
#include "ui/sounds.hpp"

#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace ledgehop::view {

using ui::Tune;

inline constexpr std::array sound_extensions{".ogg", ".wav", ".flac"};

/// The plugin's embedded sound of that name, or null.
[[nodiscard]] const level::Asset* find_sound(const level::LibraryInfo& library,
                                             const std::string& name);

/// A stage's tune. Throws FileError if the stage names a file that cannot be read.
[[nodiscard]] Tune tune_of(const maps::MapLook& look, const std::filesystem::path& assets);
/// The sound of a stage's rain, or else of its theme, if it has any. Throws FileError.
[[nodiscard]] Tune ambience_of(const maps::MapLook& look, const std::filesystem::path& assets);
/// The file of a tune that has no bytes of its own.
[[nodiscard]] std::filesystem::path tune_file(const std::filesystem::path& assets,
                                              const Tune& tune);
/// The tune that an enemy is asking for, if any.
[[nodiscard]] std::optional<Tune> tune_asked_for(const sim::World& world,
                                                 const std::shared_ptr<const level::Level>& level);

/// Requests a tick's sounds: the player's, and those of the enemies in `audible`.
void request_sounds(ui::SoundQueue& sounds, const sim::TickReport& report,
                    const std::shared_ptr<const level::Level>& level, Rect audible);

} // namespace ledgehop::view
