#pragma once

#include "files/languages.hpp"
#include "paint/art.hpp"
#include "ui/front_end.hpp"
#include "ui/input/controls.hpp"
#include "ui/notices.hpp"
#include "ui/screen_stack.hpp"
#include "ui/sounds.hpp"

namespace ledgehop::ui {

/// The input and output that all screens share. It knows nothing of packs, plugins or progress.
struct ScreenContext {
    /// `settings` must outlive the context. Throws std::runtime_error if the art cannot be loaded.
    ScreenContext(const saves::Settings& settings, const std::filesystem::path& assets)
        : controls{settings}, art{assets} {
        apply_language();
    }

    /// Call after the language has changed.
    void apply_language() {
        art.font().use_file_for_all(files::wanted_languages().back() != files::english);
        notices.clear();
    }

    Controls controls;
    paint::Art art;
    SoundQueue sounds;
    Notices notices;
    FrontEnd front_end;
    ScreenStack screens{controls};
};

} // namespace ledgehop::ui
