#pragma once

#include "app/game_data.hpp"
#include "paint/art.hpp"
#include "ui/cards.hpp"

#include <map>

namespace ledgehop::app {

/// Small pictures of stages, around their starts. A picture is made once a card has asked for it,
/// and only one in each tick, so that a long list opens at once.
class Thumbnails {
public:
    /// `data` must outlive this.
    explicit Thumbnails(const GameData& data) : data_{data}, art_{data.launch.assets} {}

    /// For a ui::Card. `place` is a map, or a pack for its first stage.
    [[nodiscard]] std::function<void(paint::Canvas&, Rect)> drawer(std::filesystem::path place);
    /// The map's title once its picture has been made, or else nothing.
    [[nodiscard]] std::string title_of(const std::filesystem::path& place) const;

    /// Call when the file has changed.
    void forget(const std::filesystem::path& place) { made_.erase(place); }
    void tick();

private:
    struct Thumbnail {
        std::optional<Rect> picture; ///< Nothing if the map cannot be read.
        std::string title;
    };

    [[nodiscard]] Thumbnail make(const std::filesystem::path& place);

    const GameData& data_;
    /// Not the screens' art, in which loading a theme could push out another screen's pictures.
    paint::Art art_;
    paint::Atlas atlas_;
    std::map<std::filesystem::path, Thumbnail> made_;
    std::optional<std::filesystem::path> wanted_;
};

} // namespace ledgehop::app
