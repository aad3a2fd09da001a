#pragma once

#include "app/app.hpp"
#include "editor/screens/opening.hpp"
#include "host/folders.hpp"
#include "support/games.hpp"
#include "support/log_records.hpp"
#include "support/places.hpp"
#include "ui/geometry.hpp"

namespace ledgehop::test {

using Key = ui::KeyCode;

using EventType = ui::WindowEvent::Type;

inline ui::WindowEvent key_event(Key key, bool down) {
    return {.type = EventType::key, .control = ui::id_of_key(key), .down = down};
}

inline ui::WindowEvent pad_event(const std::string& control, int percent, int pad = 0) {
    return {.type = EventType::pad, .control = control, .pad = pad, .percent = percent};
}

inline app::Launch launch_in(const Scratch& home) {
    app::Launch launch;
    launch.assets = host::game_assets_folder();
    launch.plugin_folders = {host::game_plugin_folder()};
    launch.is_playable_tune = [](const std::string& bytes) { return bytes.starts_with("OggS"); };
    launch.config_folder = home / "config";
    launch.data_folder = home / "data";
    return launch;
}

inline app::Launch launch_map(const Scratch& home, const std::string& sketch) {
    app::Launch launch = launch_in(home);
    launch.files.map = home.write("map.txt", sketch);
    return launch;
}

/// Two stages that holding right will clear.
inline app::Launch launch_pack(const Scratch& home) {
    home.write("pack/a.txt", "P.o....G\n########\n");
    home.write("pack/b.txt", "P..G\n####\n");
    home.write("pack/pack.toml",
               "version = 1\n[[stage]]\nfile = 'a.txt'\n[[stage]]\nfile = 'b.txt'\n");
    app::Launch launch = launch_in(home);
    launch.packs = {{"test", packs::read_pack(home / "pack")}};
    return launch;
}

/// The game without its window, on synthetic events and a clock of the test's own.
class Driver {
public:
    /// Plugins are looked for at `places`, or else in mods/.
    Driver(const Scratch& home, app::Launch launch, const std::vector<std::string>& places = {})
        : game{std::move(launch),
               registry_with(places.empty() ? std::vector{home / "mods"} : places,
                             host::Isolation::guarded),
               editor::make_opener()},
          home_{home} {
        game.debug().log.emplace(trace::Formatter{trace::Format::json_lines, {}},
                                 trace::LogFile{home / "log", nullptr});
    }

    void down(Key key) { game.handle(key_event(key, true)); }
    void up(Key key) { game.handle(key_event(key, false)); }

    void tap(std::initializer_list<Key> keys) {
        for (const Key key : keys) {
            down(key);
            up(key);
        }
    }

    void tap_on_pad(const std::string& control) {
        game.handle(pad_event(control, 100));
        game.handle(pad_event(control, 0));
    }

    void click(Point pixel) { game.handle({EventType::click, pixel}); }

    /// Where the screen last drew that whole text, if it shows it.
    [[nodiscard]] std::optional<Point> find_text(const std::string& text) {
        frames(0);
        paint::Canvas sample{ui::screen};
        game.ui().art.font().draw(sample, text, {}, {.scale = 1});
        const std::vector<paint::Quad>& quads = canvas.quads();
        const auto adjoin = [](const paint::Quad& a, const paint::Quad& b) {
            return a.source != paint::Atlas::white && b.source != paint::Atlas::white &&
                   a.target.h == b.target.h && a.target.grown(8, 0).overlaps(b.target);
        };
        for (auto end = quads.end();; --end) {
            const auto found = std::ranges::find_end(quads.begin(), end, sample.quads().begin(),
                                                     sample.quads().end(), {}, &paint::Quad::source,
                                                     &paint::Quad::source);
            if (found.empty())
                return std::nullopt;
            end = found.end();
            if ((found.begin() == quads.begin() || !adjoin(found.begin()[-1], found.front())) &&
                (end == quads.end() || !adjoin(found.back(), *end)))
                return found.front().target.center();
        }
    }

    /// Throws if the screen does not show the text.
    void click_on(const std::string& text) {
        const std::optional<Point> place = find_text(text);
        if (!place)
            throw std::runtime_error{"'" + text + "' is not on the screen " + screen() + "\n" +
                                     notices()};
        click(*place);
        game.handle({EventType::release});
        frames(1);
    }

    void ctrl(Key key) {
        down(Key::left_ctrl);
        tap({key});
        up(Key::left_ctrl);
        frames(1);
    }

    /// Types the text, and presses Enter.
    void type(const std::string& text) {
        frames(1);
        game.handle({.type = EventType::text, .control = text});
        tap({Key::enter});
        frames(1);
    }

    /// Frames of one tick each. The last is drawn, so that every screen's drawing is run.
    void frames(int count) {
        for (; count > 0; --count)
            game.advance(std::chrono::duration<double>{1.0 / 60});
        game.draw(canvas);
        game.ui().sounds.effects.clear();
    }

    void hold(Key key, int count) {
        down(key);
        frames(count);
        up(key);
    }

    [[nodiscard]] std::string screen() const { return game.screen_name(); }
    [[nodiscard]] std::vector<LogRecord> records(int id = 0) const {
        return records_of(home_.read("log"), id);
    }
    [[nodiscard]] LogRecord player() const { return records().back(); }

    [[nodiscard]] std::string notices() const {
        std::string all;
        for (const ui::Notices::Notice& notice : game.ui().notices.all())
            all += notice.text + "\n";
        return all;
    }

    app::App game;
    paint::Canvas canvas{ui::screen};

private:
    const Scratch& home_;
};

} // namespace ledgehop::test
