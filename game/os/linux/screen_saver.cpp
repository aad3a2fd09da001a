#include "os/screen_saver.hpp"

#include <X11/Xlib.h>
#include <dbus/dbus.h>

#include <cstdlib>

namespace ledgehop::os {
namespace {

void leave_bus(void* bus) {
    dbus_connection_close(static_cast<DBusConnection*>(bus));
    dbus_connection_unref(static_cast<DBusConnection*>(bus));
}

/// GNOME, KDE and Wayland's desktops keep their own idle time, and ignore the X server's. They
/// honour this request until the connection that made it closes. Null if there is no session bus.
std::shared_ptr<void> ask_the_desktop() {
    // Without an address, libdbus would start a bus of its own.
    if (std::getenv("DBUS_SESSION_BUS_ADDRESS") == nullptr)
        return nullptr;
    DBusConnection* const bus = dbus_bus_get_private(DBUS_BUS_SESSION, nullptr);
    if (bus == nullptr)
        return nullptr;
    dbus_connection_set_exit_on_disconnect(bus, FALSE);
    const char* const service = "org.freedesktop.ScreenSaver";
    const std::unique_ptr<DBusMessage, void (*)(DBusMessage*)> call{
        dbus_message_new_method_call(service, "/org/freedesktop/ScreenSaver", service, "Inhibit"),
        dbus_message_unref};
    const char* const program = "Ledgehop";
    const char* const reason = "Playing a game";
    if (call && dbus_message_append_args(call.get(), DBUS_TYPE_STRING, &program, DBUS_TYPE_STRING,
                                         &reason, DBUS_TYPE_INVALID) != FALSE) {
        dbus_connection_send(bus, call.get(), nullptr);
        dbus_connection_flush(bus);
    }
    return {bus, leave_bus};
}

} // namespace

ScreenSaverBlock::ScreenSaverBlock() : request_{ask_the_desktop()} {
    if (Display* const display = XOpenDisplay(nullptr))
        display_.reset(display, XCloseDisplay);
}

void ScreenSaverBlock::renew() {
    if (auto* const display = static_cast<Display*>(display_.get())) {
        XResetScreenSaver(display);
        XFlush(display);
    }
}

} // namespace ledgehop::os
