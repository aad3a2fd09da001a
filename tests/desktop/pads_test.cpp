#include "desktop/pads.hpp"
#include "support/driver.hpp"

#include <SDL.h>
#include <gmock/gmock.h>

#include <array>

namespace ledgehop::test {
namespace {

/// A pad as Linux numbers its parts.
struct PadModel {
    std::uint16_t vendor = 0;
    std::uint16_t product = 0;
    const char* mapping = nullptr;
};

constexpr PadModel xbox_pad{
    0x045E, 0x028E,
    "a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b6,start:b7,guide:b8,leftstick:b9,"
    "rightstick:b10,leftx:a0,lefty:a1,lefttrigger:a2,rightx:a3,righty:a4,righttrigger:a5,"
    "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,"};
constexpr PadModel dual_sense{
    0x054C, 0x0CE6,
    "a:b0,b:b1,y:b2,x:b3,leftshoulder:b4,rightshoulder:b5,back:b8,start:b9,guide:b10,"
    "leftstick:b11,rightstick:b12,leftx:a0,lefty:a1,lefttrigger:a2,rightx:a3,righty:a4,"
    "righttrigger:a5,"};
constexpr PadModel unknown_stick{};

/// As SDL's HIDAPI drivers number any pad.
constexpr PadModel xbox_pad_by_hidapi{
    0x045E, 0x028E,
    "a:b0,b:b1,x:b2,y:b3,back:b4,guide:b5,start:b6,leftstick:b7,rightstick:b8,leftshoulder:b9,"
    "rightshoulder:b10,leftx:a0,lefty:a1,rightx:a3,righty:a4,lefttrigger:a5,righttrigger:a2,"};

void map_pad(int index, const char* mapping) {
    std::array<char, 33> guid{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(index), guid.data(), guid.size());
    SDL_GameControllerAddMapping((std::string{guid.data()} + ",Pad," + mapping).c_str());
}

class VirtualPad : public testing::Test {
protected:
    explicit VirtualPad(char renumbering_driver = 'h') : pads{renumbering_driver} {}

    void plug_in(PadModel model, std::int16_t resting_x = 0) {
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.naxes = 6;
        description.nbuttons = 13;
        description.nhats = 1;
        description.vendor_id = model.vendor;
        description.product_id = model.product;
        index = SDL_JoystickAttachVirtualEx(&description);
        if (model.mapping != nullptr)
            map_pad(index, model.mapping);
        joystick = SDL_JoystickOpen(index);
        SDL_JoystickSetVirtualAxis(joystick, 0, resting_x);
        SDL_JoystickSetVirtualAxis(joystick, 2, SDL_JOYSTICK_AXIS_MIN);
        SDL_JoystickSetVirtualAxis(joystick, 5, SDL_JOYSTICK_AXIS_MIN);
        // Opened afresh, so that these are the first positions that SDL sees.
        SDL_JoystickClose(joystick);
        SDL_FlushEvent(SDL_JOYAXISMOTION);
        joystick = SDL_JoystickOpen(index);
        play(2);
    }

    void unplug() {
        SDL_JoystickClose(joystick);
        SDL_JoystickDetachVirtual(index);
        play(1);
    }

    void play(int frames) {
        for (const ui::WindowEvent& event : pads.poll())
            driver.game.handle(event);
        driver.frames(frames);
    }

    void tap(int button) {
        for (const int state : {SDL_PRESSED, SDL_RELEASED}) {
            SDL_JoystickSetVirtualButton(joystick, button, static_cast<std::uint8_t>(state));
            play(1);
        }
    }

    void move(int axis, std::int16_t value) {
        SDL_JoystickSetVirtualAxis(joystick, axis, value);
        play(40);
    }

    std::vector<int> buttons_that_pause() {
        std::vector<int> buttons;
        for (int button = 2; button < 13; ++button) {
            tap(button);
            if (driver.screen() != "pause") {
                play(sim::death_pause_ticks + 2); // The button may have been retry.
                continue;
            }
            buttons.push_back(button);
            driver.tap({Key::escape});
        }
        return buttons;
    }

    Scratch home;
    Driver driver{home, launch_map(home, std::string(40, '.') + "P" + std::string(40, '.') + "\n" +
                                             std::string(81, '#'))};
    desktop::Pads pads;
    int index = 0;
    SDL_Joystick* joystick = nullptr;
};

TEST_F(VirtualPad, OnlyStartPausesAndButtonsAreNamedAsThePadNamesThem) {
    plug_in(xbox_pad);
    EXPECT_EQ(driver.game.ui().controls.hint_for("jump"), "Z") << "until the pad is used";
    EXPECT_THAT(buttons_that_pause(), testing::ElementsAre(7));
    tap(0);
    EXPECT_EQ(driver.game.ui().controls.hint_for("jump"), "A");
    unplug();
    EXPECT_EQ(driver.screen(), "pause");
    driver.tap({Key::escape});

    plug_in(dual_sense);
    EXPECT_THAT(buttons_that_pause(), testing::ElementsAre(9));
    tap(0);
    EXPECT_EQ(driver.game.ui().controls.hint_for("jump"), "Cross");
    EXPECT_EQ(driver.game.ui().controls.hint_for("pause"), "Options");
}

TEST_F(VirtualPad, TheStickTheHatAndTheFirstButtonWorkWithOrWithoutAMapping) {
    int jumps = 0;
    for (const PadModel model : {xbox_pad, unknown_stick}) {
        SCOPED_TRACE(model.vendor);
        plug_in(model);
        move(0, 30'000);
        EXPECT_EQ(driver.player()["vx"], 270);
        move(0, 0);
        SDL_JoystickSetVirtualHat(joystick, 0, SDL_HAT_LEFT);
        play(30);
        EXPECT_EQ(driver.player()["vx"], -270);
        tap(0);
        EXPECT_EQ(count_events(driver.records(), "jump"), ++jumps);
        unplug();
        driver.tap({Key::escape});
    }
}

TEST_F(VirtualPad, AnAxisIsIgnoredUntilItHasBeenNearItsCentre) {
    for (const PadModel model : {xbox_pad, unknown_stick}) {
        SCOPED_TRACE(model.vendor);
        plug_in(model, SDL_JOYSTICK_AXIS_MIN);
        move(0, -32'000);
        driver.hold(Key::right, 40);
        EXPECT_EQ(driver.player()["vx"], 270);
        move(0, 0);
        move(0, -32'000);
        EXPECT_EQ(driver.player()["vx"], -270);
        move(0, 0);
        unplug();
        driver.tap({Key::escape});
    }
}

TEST_F(VirtualPad, BindingsThatVersionOneSavedByNumberStillWorkAndWin) {
    driver.game.data().profile.settings = saves::parse_settings(
        "version = 1\n[pad]\njump = ['Button 7']\nrewind = ['Button 1']\nleft = ['Axis 3+']\n"
        "pause = ['Button 9', 'Button 10', 'Button 11']\n[end]\n",
        "");
    EXPECT_THAT(driver.game.data().profile.settings.pad.at("pause"),
                testing::ElementsAre("Pad start"));
    plug_in(xbox_pad);
    EXPECT_THAT(buttons_that_pause(), testing::IsEmpty()) << "Start is bound to jump";
    EXPECT_EQ(count_events(driver.records(), "jump"), 1);
    move(5, SDL_JOYSTICK_AXIS_MAX);
    EXPECT_EQ(driver.player()["vx"], -270) << "that is the right trigger";
}

TEST_F(VirtualPad, HidapiIsOnAndAPadThatItDoesNotDriveChangesNoBinding) {
    EXPECT_TRUE(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI, SDL_FALSE));
    driver.game.data().profile.settings.pad["jump"] = {"Button 4"};
    plug_in(xbox_pad);
    EXPECT_FALSE(pads.migrate_bindings(driver.game.data().profile.settings));
}

/// A virtual pad stands in for one of HIDAPI's, and has its old numbers while HIDAPI is off.
class RenumberedPad : public VirtualPad {
protected:
    RenumberedPad() : VirtualPad{'v'} {
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // So that the pad outlasts a restart.
        plug_in(xbox_pad_by_hidapi);
        SDL_AddHintCallback(SDL_HINT_JOYSTICK_HIDAPI, switch_driver, this);
        settings = saves::parse_settings("version = 1\n[pad]\njump = ['Button 4', 'Button 0']\n"
                                         "left = ['Axis 3+']\npause = ['Button 6']\n[end]\n",
                                         "");
    }

    ~RenumberedPad() override {
        SDL_DelHintCallback(SDL_HINT_JOYSTICK_HIDAPI, switch_driver, this);
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }

    static void switch_driver(void* test, const char* /*hint*/, const char* /*was*/,
                              const char* value) {
        auto& self = *static_cast<RenumberedPad*>(test);
        map_pad(self.index, *value == '0' ? self.old_mapping : xbox_pad_by_hidapi.mapping);
    }

    saves::Settings& settings = driver.game.data().profile.settings;
    const char* old_mapping = xbox_pad.mapping;
};

TEST_F(RenumberedPad, BindingsByNumberKeepTheirButtonsAndAreMigratedOnce) {
    ASSERT_TRUE(pads.migrate_bindings(settings));
    EXPECT_TRUE(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI, SDL_FALSE));
    EXPECT_THAT(settings.pad.at("left"), testing::ElementsAre("Pad right trigger", "Axis 3+"));
    EXPECT_THAT(settings.pad.at("retry"), testing::IsEmpty()) << "Back is bound to pause";
    play(1);
    EXPECT_THAT(buttons_that_pause(), testing::ElementsAre(4)) << "Back, which was button 6";
    EXPECT_EQ(count_events(driver.records(), "jump"), 1) << "the left shoulder, now button 9";

    saves::Settings saved = saves::parse_settings(saves::format_settings(settings), "");
    EXPECT_EQ(saved, settings);
    EXPECT_TRUE(saved.pad_numbers_migrated);
    EXPECT_FALSE(pads.migrate_bindings(saved));
}

TEST_F(RenumberedPad, OneThatHadNoNamesBeforeLeavesTheBindingsForAnotherPad) {
    old_mapping = "leftx:a0,";
    const saves::Settings before = settings;
    EXPECT_FALSE(pads.migrate_bindings(settings));
    EXPECT_EQ(settings, before);
}

} // namespace
} // namespace ledgehop::test
