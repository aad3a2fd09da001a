#include "desktop/pads.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>

namespace ledgehop::desktop {
namespace {

using Events = std::vector<ui::WindowEvent>;

// Both tables are in SDL's order. An axis has an id for each direction; a trigger has only one.
constexpr std::array mapped_buttons{
    "Pad south",          "Pad east",  "Pad west",       "Pad north",       "Pad back",
    "Pad guide",          "Pad start", "Pad left stick", "Pad right stick", "Pad left shoulder",
    "Pad right shoulder", "D-pad up",  "D-pad down",     "D-pad left",      "D-pad right"};
constexpr std::array<std::array<const char*, 2>, 6> mapped_axes{
    {{"Stick left", "Stick right"},
     {"Stick up", "Stick down"},
     {"Right stick left", "Right stick right"},
     {"Right stick up", "Right stick down"},
     {"", "Pad left trigger"},
     {"", "Pad right trigger"}}};

ui::PadStyle style_of(SDL_GameController* controller) {
    constexpr Uint16 sony = 0x054C; // The USB vendor id, for models that SDL does not know.
    switch (SDL_GameControllerGetType(controller)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return ui::PadStyle::playstation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
        return ui::PadStyle::nintendo;
    default:
        return SDL_GameControllerGetVendor(controller) == sony ? ui::PadStyle::playstation
                                                               : ui::PadStyle::xbox;
    }
}

/// The letter by which SDL marks a GUID with its driver.
char driver_of(SDL_Joystick* joystick) {
    return static_cast<char>(SDL_JoystickGetGUID(joystick).data[14]);
}

bool has_raw_ids(const saves::Bindings& bindings) {
    return std::ranges::any_of(bindings, [](const auto& entry) {
        return std::ranges::any_of(entry.second, ui::is_raw_id);
    });
}

} // namespace

/// One pad. A button or axis that the pad's mapping names is reported by that name, and any other
/// by its raw id.
class Pads::Device {
public:
    Device(int index, char renumbering_driver)
        : joystick_{SDL_JoystickOpen(index), SDL_JoystickClose},
          controller_{SDL_GameControllerOpen(index), SDL_GameControllerClose},
          is_renumbered_{driver_of(joystick_.get()) == renumbering_driver} {
        if (controller_)
            note_mapping();
        Events unused;
        for (int axis = 0; axis < SDL_JoystickNumAxes(joystick_.get()); ++axis)
            move_raw_axis(axis, SDL_JoystickGetAxis(joystick_.get(), axis), unused);
        for (int axis = 0; controller_ && axis < std::ssize(mapped_axes); ++axis)
            move_axis(axis,
                      SDL_GameControllerGetAxis(controller_.get(),
                                                static_cast<SDL_GameControllerAxis>(axis)),
                      unused);
    }

    [[nodiscard]] int id() const { return SDL_JoystickInstanceID(joystick_.get()); }
    [[nodiscard]] bool is_renumbered() const { return is_renumbered_; }
    [[nodiscard]] Model model() const {
        return {SDL_JoystickGetVendor(joystick_.get()), SDL_JoystickGetProduct(joystick_.get())};
    }

    [[nodiscard]] ui::PadNames names() const {
        if (!controller_)
            return {};
        ui::PadNames names;
        for (int button = 0; const char* name : mapped_buttons)
            names.emplace(raw_id_of(source_of_button(button++), true), name);
        for (int axis = 0; const auto& [negative, positive] : mapped_axes) {
            const SDL_GameControllerButtonBind source = source_of_axis(axis++);
            names.emplace(raw_id_of(source, true), positive);
            if (*negative != '\0')
                names.emplace(raw_id_of(source, false), negative);
        }
        std::erase_if(names, [](const auto& entry) { return !ui::is_raw_id(entry.first); });
        return names;
    }

    void translate(const SDL_Event& event, Events& events) {
        const int pressed =
            event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_JOYBUTTONDOWN ? 100 : 0;
        if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP)
            push_button(event.cbutton.button, pressed, events);
        else if (event.type == SDL_CONTROLLERAXISMOTION)
            move_axis(event.caxis.axis, event.caxis.value, events);
        else if (event.type == SDL_JOYBUTTONDOWN || event.type == SDL_JOYBUTTONUP)
            push_raw_button(event.jbutton.button, pressed, events);
        else if (event.type == SDL_JOYAXISMOTION)
            move_raw_axis(event.jaxis.axis, event.jaxis.value, events);
        else if (event.type == SDL_JOYHATMOTION && !has_mapped_hat_)
            move_hat(event.jhat.value, events);
    }

private:
    [[nodiscard]] SDL_GameControllerButtonBind source_of_button(int button) const {
        return SDL_GameControllerGetBindForButton(controller_.get(),
                                                  static_cast<SDL_GameControllerButton>(button));
    }

    [[nodiscard]] SDL_GameControllerButtonBind source_of_axis(int axis) const {
        return SDL_GameControllerGetBindForAxis(controller_.get(),
                                                static_cast<SDL_GameControllerAxis>(axis));
    }

    [[nodiscard]] std::string raw_id_of(SDL_GameControllerButtonBind source, bool positive) const {
        if (source.bindType == SDL_CONTROLLER_BINDTYPE_BUTTON)
            return ui::id_of_raw_button(source.value.button);
        if (source.bindType == SDL_CONTROLLER_BINDTYPE_AXIS)
            return ui::id_of_raw_axis(source.value.axis, SDL_JoystickNumAxes(joystick_.get()),
                                      positive);
        return "";
    }

    void note_mapping() {
        style_ = style_of(controller_.get());
        for (int axis = 0; axis < std::ssize(mapped_axes); ++axis)
            mapped_.insert(raw_id_of(source_of_axis(axis), true));
        for (int button = 0; button < std::ssize(mapped_buttons); ++button) {
            mapped_.insert(raw_id_of(source_of_button(button), true));
            has_mapped_hat_ =
                has_mapped_hat_ || source_of_button(button).bindType == SDL_CONTROLLER_BINDTYPE_HAT;
        }
    }

    void add(std::string control, std::string raw, int percent, Events& events) const {
        // A stick's id has never changed, so it needs no raw id. A renumbered pad's raw ids are not
        // those that the user's bindings were saved with.
        if (raw.starts_with("Stick") || is_renumbered_)
            raw.clear();
        events.push_back({.type = ui::WindowEvent::Type::pad,
                          .control = std::move(control),
                          .pad = id(),
                          .style = style_,
                          .raw_control = std::move(raw),
                          .percent = percent});
    }

    void push_button(int button, int percent, Events& events) const {
        if (button < std::ssize(mapped_buttons))
            add(mapped_buttons.at(static_cast<std::size_t>(button)),
                raw_id_of(source_of_button(button), true), percent, events);
    }

    /// Without a mapping, assumes that the menus' buttons are where most pads have them.
    void push_raw_button(int button, int percent, Events& events) const {
        const std::string raw = ui::id_of_raw_button(button);
        const int start = SDL_JoystickNumButtons(joystick_.get()) > 9 ? 9 : 7;
        if (!controller_ && (button < 2 || button == start))
            add(button == start ? "Pad start" : mapped_buttons.at(static_cast<std::size_t>(button)),
                raw, percent, events);
        else if (!mapped_.contains(raw))
            add(raw, "", percent, events);
    }

    void move_axis(int axis, int value, Events& events) {
        const auto& [negative, positive] = mapped_axes.at(static_cast<std::size_t>(axis));
        const SDL_GameControllerButtonBind source = source_of_axis(axis);
        move({negative, positive}, {raw_id_of(source, false), raw_id_of(source, true)}, value,
             events);
    }

    void move_raw_axis(int axis, int value, Events& events) {
        const int count = SDL_JoystickNumAxes(joystick_.get());
        // Any axis but the stick's two may be a trigger, which rests at its negative end.
        if (const std::string positive = ui::id_of_raw_axis(axis, count, true);
            !mapped_.contains(positive))
            move({axis < 2 ? ui::id_of_raw_axis(axis, count, false) : "", positive}, {}, value,
                 events);
    }

    /// Some keyboards and lamps pass for joysticks, with an axis that is always at one end.
    void move(const std::array<std::string, 2>& ids, const std::array<std::string, 2>& raw,
              int value, Events& events) {
        const int percent =
            (ids[0].empty() ? std::max(value, 0) : value) * 100 / SDL_JOYSTICK_AXIS_MAX;
        if (std::abs(percent) < 50)
            seen_at_rest_.insert(ids[1]);
        if (!seen_at_rest_.contains(ids[1]))
            return;
        if (!ids[0].empty())
            add(ids[0], raw[0], std::max(-percent, 0), events);
        add(ids[1], raw[1], std::max(percent, 0), events);
    }

    void move_hat(int directions, Events& events) const {
        for (const auto& [bit, control] : {std::pair{SDL_HAT_UP, "D-pad up"},
                                           {SDL_HAT_DOWN, "D-pad down"},
                                           {SDL_HAT_LEFT, "D-pad left"},
                                           {SDL_HAT_RIGHT, "D-pad right"}})
            add(control, "", (directions & bit) != 0 ? 100 : 0, events);
    }

    std::unique_ptr<SDL_Joystick, void (*)(SDL_Joystick*)> joystick_;
    std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)> controller_;
    bool is_renumbered_;
    ui::PadStyle style_ = ui::PadStyle::xbox;
    std::set<std::string> mapped_; ///< Raw ids. An axis is listed by its positive id.
    bool has_mapped_hat_ = false;
    std::set<std::string> seen_at_rest_; ///< Axes, by their positive id.
};

Pads::Pads(char renumbering_driver) : renumbering_driver_{renumbering_driver} {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // The window is not SDL's.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI, "1");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Pads::~Pads() {
    devices_.clear();
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Pads::open(int index) {
    auto device = std::make_unique<Device>(index, renumbering_driver_);
    const int id = device->id();
    devices_.try_emplace(id, std::move(device));
}

std::vector<ui::WindowEvent> Pads::poll() {
    Events events;
    for (SDL_Event event{}; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_JOYDEVICEADDED) {
            open(event.jdevice.which);
        } else if (event.type == SDL_JOYDEVICEREMOVED) {
            devices_.erase(event.jdevice.which);
            events.push_back(
                {.type = ui::WindowEvent::Type::pad_unplugged, .pad = event.jdevice.which});
        } else if (const auto device = devices_.find(event.jdevice.which);
                   device != devices_.end()) {
            // Every pad event has the pad's id at the same offset.
            device->second->translate(event, events);
        }
    }
    return events;
}

bool Pads::migrate_bindings(saves::Settings& settings) {
    if (settings.pad_numbers_migrated)
        return false;
    const auto found = std::ranges::find_if(devices_, [&](const auto& entry) {
        return entry.second->is_renumbered() && !examined_.contains(entry.second->model());
    });
    if (found == devices_.end())
        return false;
    const Model model = found->second->model();
    examined_.insert(model);
    if (has_raw_ids(settings.pad)) {
        const std::optional<ui::PadNames> names = names_without_hidapi(model);
        if (!names) // This pad did not work before, so the numbers are another pad's.
            return false;
        settings.pad = ui::with_names_added(settings.pad, *names);
    }
    settings.pad_numbers_migrated = true;
    return true;
}

std::optional<ui::PadNames> Pads::names_without_hidapi(Model model) {
    restart(false);
    std::optional<ui::PadNames> names;
    // Two drivers may report different products for one pad, so the vendor is a fallback.
    for (const auto& [id, device] : devices_)
        if (device->model() == model || (!names && device->model().first == model.first))
            names = device->names();
    restart(true);
    return names && !names->empty() ? names : std::nullopt;
}

void Pads::restart(bool with_hidapi) {
    devices_.clear();
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI, with_hidapi ? "1" : "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_FlushEvents(SDL_JOYAXISMOTION, SDL_FINGERDOWN - 1); // Every type of pad event.
    for (int index = 0; index < SDL_NumJoysticks(); ++index)
        open(index);
}

} // namespace ledgehop::desktop
