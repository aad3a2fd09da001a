#pragma once

#include "level/catalog.hpp"

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace ledgehop::ui {

/// A piece of music. A name alone means one of the game's tunes, and no name means silence.
struct Tune {
    std::string name;
    std::shared_ptr<const std::string> bytes{}; ///< The file, for a plugin's or a pack's tune.
    std::filesystem::path file{};               ///< For a loop of the game's that is no tune.

    friend bool operator==(const Tune&, const Tune&) = default;
};

struct SoundRequest {
    /// The name of one of the game's effects; or, with an `asset`, the path of that asset's plugin.
    std::string name;
    std::shared_ptr<const level::Asset> asset{};
};

/// What the screens want heard. The front end plays and empties `effects` once a frame.
struct SoundQueue {
    void play(std::string effect) { effects.push_back({std::move(effect)}); }

    std::vector<SoundRequest> effects;
    Tune music;
    Tune ambience; ///< A loop under the music. It stops unless each tick asks for it.
};

} // namespace ledgehop::ui
