#pragma once

#include "app/app.hpp"
#include "web/script.hpp"

#include <set>

namespace ledgehop::web {

/// Passes the game's sound requests to site/sound.js, since the browser decodes and mixes.
class Audio {
public:
    /// `app` must outlive this.
    explicit Audio(app::App& app);
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    /// Call once a frame.
    void play_sounds();

private:
    void loop(const char* channel, const ui::Tune& tune, ui::Tune& playing);

    app::App& app_;
    val sound_;
    ui::Tune music_;
    ui::Tune ambience_;
    std::set<std::string> complaints_;
};

/// A browser decodes only in the background, so this can tell no more than the file's type.
[[nodiscard]] bool looks_like_a_tune(const std::string& bytes);

} // namespace ledgehop::web
