# ledgehop_system is what this system's folders of `os` need, and other_systems matches the folders
# of `os` and `host` to leave out.
add_library(ledgehop_system INTERFACE)
if(WIN32)
    set(other_systems "os/(linux|posix|web)|host/linked")
    target_link_libraries(ledgehop_system INTERFACE psapi winmm)
    target_include_directories(ledgehop_system SYSTEM INTERFACE ${UTFCPP_FOLDER})
    if(CMAKE_CROSSCOMPILING AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_link_options(ledgehop_system INTERFACE LINKER:--wrap=mbrtowc)
    endif()
    # Boost.DLL brings <windows.h> to other parts too.
    add_compile_definitions(NOGDI WIN32_LEAN_AND_MEAN SDL_MAIN_HANDLED)
    # libintl's macros, such as snprintf, must reach no other file.
    set(lone_sources base/messages.cpp os/windows/language.cpp)
elseif(EMSCRIPTEN)
    set(other_systems "os/(linux|windows)|host/dll")
    add_compile_definitions(BOOST_NO_CXX98_FUNCTION_BASE) # Boost 1.74 predates this libc++.
else()
    set(other_systems "os/(web|windows)|host/linked")
    find_package(OpenGL REQUIRED COMPONENTS GLX)
    find_package(X11 REQUIRED)
    find_package(DBus1 REQUIRED)
    target_link_libraries(ledgehop_system INTERFACE OpenGL::GLX X11::X11 X11::Xrandr dbus-1)
    # Xlib's macros, such as None, must reach no other file.
    set(lone_sources os/linux/display.cpp os/linux/keyboard.cpp os/linux/screen_saver.cpp)
endif()
set_property(SOURCE ${lone_sources} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
