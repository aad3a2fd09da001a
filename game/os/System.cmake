# ledgehop_system is what this system's half of `os` needs, and other_system the half to leave out.
add_library(ledgehop_system INTERFACE)
if(WIN32)
    set(other_system linux)
    target_link_libraries(ledgehop_system INTERFACE psapi winmm)
    target_include_directories(ledgehop_system SYSTEM INTERFACE ${UTFCPP_FOLDER})
    if(CMAKE_CROSSCOMPILING AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_link_options(ledgehop_system INTERFACE LINKER:--wrap=mbrtowc)
    endif()
    # Boost.DLL brings <windows.h> to other parts too.
    add_compile_definitions(NOGDI WIN32_LEAN_AND_MEAN SDL_MAIN_HANDLED)
    # libintl's macros, such as snprintf, must reach no other file.
    set(lone_sources base/messages.cpp os/windows/language.cpp)
else()
    set(other_system windows)
    find_package(OpenGL REQUIRED COMPONENTS GLX)
    find_package(X11 REQUIRED)
    find_package(DBus1 REQUIRED)
    target_link_libraries(ledgehop_system INTERFACE OpenGL::GLX X11::X11 X11::Xrandr dbus-1)
    # Xlib's macros, such as None, must reach no other file.
    set(lone_sources os/linux/display.cpp os/linux/keyboard.cpp os/linux/screen_saver.cpp)
endif()
set_source_files_properties(${lone_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
