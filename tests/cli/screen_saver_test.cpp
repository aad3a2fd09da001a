#include "support/desktop.hpp"

#include <gtest/gtest.h>

namespace ledgehop::test {
namespace {

TEST(ScreenSaver, TheDesktopIsAskedToKeepItOffUntilTheStageIsPaused) {
    const Scratch home;
    const Desktop desktop{home};
    home.write("map.txt", "P..G\n####\n");
    const std::string address = "unix:path=" + home / "bus";
    home.write("bus.conf",
               "<busconfig><listen>" + address +
                   "</listen><policy context='default'>"
                   "<allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>");
    const Process bus{home, {"dbus-daemon", "--config-file=bus.conf", "--print-address"}};
    ASSERT_TRUE(eventually([&] { return !bus.out().empty(); })) << bus.err();
    const Process monitor{home, {"dbus-monitor", "--address", address}};
    const auto follows = [&](const std::string& earlier, const std::string& later) {
        return eventually([&] {
            const std::string seen = monitor.out();
            return seen.find(later, seen.find(earlier)) != std::string::npos;
        });
    };
    ASSERT_TRUE(follows("", "NameLost")) << monitor.err();

    const GameWindow window{
        home, desktop, {"play", "map.txt"}, {"DBUS_SESSION_BUS_ADDRESS=" + address}};
    const std::string request = "interface=org.freedesktop.ScreenSaver; member=Inhibit";
    ASSERT_TRUE(follows("", request));
    window.tap("Escape");
    EXPECT_TRUE(follows(request, "NameLost")) << "leaving the bus withdraws the request";
}

TEST(ScreenSaver, TheXServersOwnIsTurnedOffDuringAStage) {
    const Scratch home;
    const Desktop desktop{home};
    home.write("map.txt", "P..G\n####\n");
    // The third word of an XScreenSaverInfo is its state, in which 1 is on.
    home.write("is_on.py", R"(
import ctypes as c
x, saver = c.CDLL("libX11.so.6"), c.CDLL("libXss.so.1")
x.XOpenDisplay.restype = c.c_void_p
display, info = c.c_void_p(x.XOpenDisplay(None)), (c.c_int * 16)()
saver.XScreenSaverQueryInfo(display, c.c_ulong(x.XDefaultRootWindow(display)), info)
print(info[2] == 1, end="")
)");
    const auto is_on = [&] { return run(home, {"python3", "is_on.py"}, {desktop.variable()}).out; };
    run(home, {"xset", "s", "activate"}, {desktop.variable()});
    ASSERT_EQ(is_on(), "True");
    const GameWindow window{home, desktop, {"play", "map.txt"}};
    EXPECT_TRUE(eventually([&] { return is_on() == "False"; }));
}

} // namespace
} // namespace ledgehop::test
