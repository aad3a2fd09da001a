# find_package(Ledgehop) gives the targets Ledgehop::sdk, Ledgehop::testkit and Ledgehop::game, and
# the functions of LedgehopPlugin.cmake. It works from an installed game and from a build tree.
get_filename_component(Ledgehop_ROOT_DIR "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

if(NOT TARGET Ledgehop::sdk)
    add_library(Ledgehop::sdk INTERFACE IMPORTED)
    target_include_directories(Ledgehop::sdk INTERFACE "${Ledgehop_ROOT_DIR}/include")

    add_library(Ledgehop::testkit SHARED IMPORTED)
    if(WIN32)
        set_target_properties(Ledgehop::testkit PROPERTIES
            IMPORTED_LOCATION "${Ledgehop_ROOT_DIR}/bin/libledgehop_testkit.dll"
            IMPORTED_IMPLIB "${Ledgehop_ROOT_DIR}/lib/libledgehop_testkit.dll.a")
    else()
        set_target_properties(Ledgehop::testkit PROPERTIES
            IMPORTED_LOCATION "${Ledgehop_ROOT_DIR}/lib/libledgehop_testkit.so")
    endif()
    target_link_libraries(Ledgehop::testkit INTERFACE Ledgehop::sdk)

    add_executable(Ledgehop::game IMPORTED)
    set_target_properties(Ledgehop::game PROPERTIES
        IMPORTED_LOCATION "${Ledgehop_ROOT_DIR}/bin/ledgehop${CMAKE_EXECUTABLE_SUFFIX}")
endif()

include("${CMAKE_CURRENT_LIST_DIR}/LedgehopPlugin.cmake")
