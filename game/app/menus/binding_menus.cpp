#include "app/menus/binding_menus.hpp"

#include "app/input/bindings.hpp"
#include "app/input/control_labels.hpp"
#include "base/messages.hpp"
#include "base/wording.hpp"

#include <algorithm>

namespace ledgehop::app {
namespace {

/// One row of the menu of controls.
struct BindingRow {
    App* app;
    bool on_pad;
    const physics::KeyInfo* key;

    [[nodiscard]] saves::Bindings& bindings() const {
        return on_pad ? app->profile.settings.pad : app->profile.settings.keys;
    }
    [[nodiscard]] std::string labels(const std::vector<std::string>& ids) const {
        return base::joined(ids, ", ", [&](const std::string& id) {
            return label_of(id, app->controls.pad_style());
        });
    }
    [[nodiscard]] std::string present_labels() const {
        return labels(bindings().at(std::string{key->word}));
    }
};

MenuItem closing_item(App& app, std::string label) {
    return {std::move(label), [&app] { app.pop(); }};
}

void ask_to_take(BindingRow row, const Control& control, const Rebinding& change,
                 const std::string& loser) {
    App& app = *row.app;
    const base::Phrase other =
        std::ranges::find(physics::key_table, loser, &physics::KeyInfo::word)->label;
    const std::string left = row.labels(change.bindings.at(loser));
    MenuScreen::Content menu{.name = "control in use",
                             .heading = tr("In use"),
                             .lines = {tr("{} is used for {}.", row.labels({control.id}), other),
                                       left.empty()
                                           ? tr("Give {} another one first.", other)
                                           : tr("That would leave {} with {}.", other, left)},
                             .items = {closing_item(app, tr("Cancel"))},
                             .width = 620};
    if (!left.empty())
        menu.items.insert(menu.items.begin(), {tr("Use it for {}", row.key->label), [row, change] {
                                                   row.bindings() = change.bindings;
                                                   row.app->pop();
                                               }});
    open_menu(app, std::move(menu));
}

void ask_for_control(BindingRow row, bool keeps_others) {
    const auto take_press = [row, keeps_others](const Press& press) {
        const std::string& id = press.control.id;
        const bool reserved =
            id.empty() || id == "Escape" || (id.size() > 1 && id.starts_with('F'));
        if (press.control.on_pad != row.on_pad || reserved)
            return false;
        const Rebinding change =
            rebind(row.bindings(), std::string{row.key->word}, press.control, keeps_others);
        row.app->pop();
        if (change.loser)
            ask_to_take(row, press.control, change, *change.loser);
        else
            row.bindings() = change.bindings;
        return true;
    };
    row.app->pop();
    open_menu(*row.app, {.name = "rebind",
                         .heading = tr("Rebind"),
                         .lines = {row.on_pad ? tr("Press a button for {}.", row.key->label)
                                              : tr("Press a key for {}.", row.key->label)},
                         .items = {closing_item(*row.app, tr("Cancel (Escape)"))},
                         .intercept = take_press});
}

} // namespace

MenuItem binding_item(App& app, bool on_pad, const physics::KeyInfo& key) {
    const BindingRow row{&app, on_pad, &key};
    const std::string label = on_pad ? tr("Pad: {}", key.label) : tr("Keys: {}", key.label);
    const auto choose = [row, label] {
        open_menu(*row.app,
                  {.name = "binding",
                   .heading = label,
                   .lines = {row.present_labels()},
                   .items = {{tr("Replace..."), [row] { ask_for_control(row, false); }},
                             {tr("Add another..."), [row] { ask_for_control(row, true); }},
                             closing_item(*row.app, tr("Back"))},
                   .width = 480});
    };
    return {label, choose, [row] { return row.present_labels(); }};
}

} // namespace ledgehop::app
