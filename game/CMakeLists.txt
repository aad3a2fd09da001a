find_package(Boost 1.74 CONFIG REQUIRED)
find_package(cereal REQUIRED)
find_package(fmt REQUIRED)
find_package(EXPAT REQUIRED)
find_package(Freetype REQUIRED)
find_package(Intl REQUIRED)
find_package(JPEG REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
find_package(spdlog REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(tsl-robin-map REQUIRED)
find_package(ZLIB REQUIRED)
find_path(FAST_FLOAT_FOLDER fast_float/fast_float.h REQUIRED)
find_path(UTFCPP_FOLDER utf8cpp/utf8.h REQUIRED) # Its CMake target is named differently by version.
# Not every distribution ships a working CMake package of these.
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
find_library(WABT_LIBRARY wabt REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

include(os/System.cmake)

add_library(ledgehop_boost_dll INTERFACE)
target_link_libraries(ledgehop_boost_dll INTERFACE Boost::headers ${CMAKE_DL_LIBS})
target_compile_definitions(ledgehop_boost_dll INTERFACE BOOST_DLL_USE_STD_FS)

# clang-tidy spends most of its time in the libraries' headers, so it is given them only once.
if(LEDGEHOP_LINT)
    add_library(whole_game OBJECT EXCLUDE_FROM_ALL)
endif()

# ledgehop_part(NAME [USES part...] [LIBRARIES library...])
#
# Makes a library of the folder NAME. Its headers are reached through a folder that holds a link to
# it and nothing else, so a part cannot include one that it does not use.
function(ledgehop_part name)
    cmake_parse_arguments(PARSE_ARGV 1 part "" "" "USES;LIBRARIES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/game/(${other_systems})/")
    add_library(ledgehop_${name} STATIC ${sources})

    set(view ${CMAKE_CURRENT_BINARY_DIR}/${name}.include)
    if(CMAKE_HOST_WIN32) # Few of its users may make links, so there the rule is not enforced.
        set(view ${CMAKE_CURRENT_SOURCE_DIR})
    else()
        file(MAKE_DIRECTORY ${view})
        file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${view}/${name} SYMBOLIC)
    endif()
    target_include_directories(ledgehop_${name} PUBLIC ${view})

    list(TRANSFORM part_USES PREPEND ledgehop_)
    target_link_libraries(ledgehop_${name} PUBLIC ${part_USES} PRIVATE ${part_LIBRARIES})
    if(LEDGEHOP_LINT)
        target_sources(whole_game PRIVATE ${sources})
        foreach(setting INCLUDE_DIRECTORIES COMPILE_DEFINITIONS)
            set_property(TARGET whole_game APPEND
                PROPERTY ${setting} $<TARGET_PROPERTY:ledgehop_${name},${setting}>)
        endforeach()
        target_link_libraries(whole_game PRIVATE ${part_LIBRARIES})
    endif()
endfunction()

ledgehop_part(base LIBRARIES Intl::Intl)
ledgehop_part(os USES base LIBRARIES Intl::Intl ledgehop_system)
ledgehop_part(level USES base sdk)
ledgehop_part(physics USES level)
ledgehop_part(sim USES physics)
ledgehop_part(files USES os LIBRARIES Boost::headers tomlplusplus::tomlplusplus
              ${UTF8PROC_LIBRARY} ${ZIP_LIBRARY} ZLIB::ZLIB)
ledgehop_part(maps USES files sim LIBRARIES Boost::headers tomlplusplus::tomlplusplus
              EXPAT::EXPAT nlohmann_json::nlohmann_json ${ZSTD_LIBRARY})
ledgehop_part(packs USES maps LIBRARIES Boost::headers tomlplusplus::tomlplusplus)
ledgehop_part(saves USES packs LIBRARIES Boost::headers tomlplusplus::tomlplusplus)
ledgehop_part(links USES saves LIBRARIES Boost::headers ZLIB::ZLIB)
ledgehop_part(host USES os sim LIBRARIES ledgehop_boost_dll)
ledgehop_part(wasm USES host LIBRARIES ${WABT_LIBRARY})
ledgehop_part(trace USES host LIBRARIES spdlog::spdlog)
ledgehop_part(paint USES maps LIBRARIES Boost::headers Freetype::Freetype PNG::PNG JPEG::JPEG)
ledgehop_part(solver USES host LIBRARIES tsl::robin_map)
ledgehop_part(importer USES packs paint solver LIBRARIES Boost::headers)
ledgehop_part(plot USES paint)
ledgehop_part(testkit USES maps host LIBRARIES ledgehop_boost_dll)
ledgehop_part(session USES host saves)
ledgehop_part(check USES paint session solver LIBRARIES Boost::headers)
ledgehop_part(ui USES paint saves trace LIBRARIES Boost::headers)
ledgehop_part(view USES ui)
ledgehop_part(app USES check links view)
ledgehop_part(editor USES app importer LIBRARIES Boost::headers)

# Under the sanitizers an unoptimized search is hundreds of times slower, and runs out of time.
if(LEDGEHOP_QUICK_SIMULATION)
    foreach(part base level physics sim solver)
        target_compile_options(ledgehop_${part} PRIVATE -O1)
    endforeach()
endif()
# g++ refuses the headers of an old wabt's interpreter as C++20, which those of a new one need.
include(CheckIncludeFileCXX)
set(CMAKE_REQUIRED_LIBRARIES ${WABT_LIBRARY}) # The check links too.
check_include_file_cxx(wabt/interp/interp.h WABT_TAKES_CXX20)
unset(CMAKE_REQUIRED_LIBRARIES)
if(NOT WABT_TAKES_CXX20)
    set_source_files_properties(wasm/machine.cpp PROPERTIES
        COMPILE_OPTIONS -std=c++17 SKIP_UNITY_BUILD_INCLUSION ON)
endif()
# The newest Expat wants 64-bit line numbers, which older ones lack and our limits never need.
set_source_files_properties(maps/tiled/xml.cpp PROPERTIES
    COMPILE_OPTIONS -Wno-deprecated-declarations)
# Right for a DLL of it too, whose import library has the plain names as well.
target_compile_definitions(ledgehop_files PRIVATE $<$<BOOL:${WIN32}>:UTF8PROC_STATIC>)
target_link_libraries(ledgehop_base PUBLIC fmt::fmt)
target_link_libraries(ledgehop_host PUBLIC cereal::cereal)
target_include_directories(ledgehop_base SYSTEM PRIVATE ${FAST_FLOAT_FOLDER} ${UTFCPP_FOLDER})

if(EMSCRIPTEN)
    include(web/Web.cmake)
else()
    include(desktop/Desktop.cmake)
endif()
