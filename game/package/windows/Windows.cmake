# What Windows needs beside the game, and the zip that `cpack` makes.
enable_language(RC)
add_library(ledgehop_resources OBJECT ${CMAKE_CURRENT_LIST_DIR}/program.rc)
target_include_directories(ledgehop_resources PRIVATE ${CMAKE_CURRENT_LIST_DIR})
target_link_libraries(ledgehop PRIVATE ledgehop_resources)
target_link_options(ledgehop PRIVATE LINKER:--stack,8388608) # As much as a hook has on Linux.

# A program either has a console or has none, so the one for a double click is another.
add_executable(ledgehop_launcher WIN32 game/os/windows/launcher/main.cpp)
target_link_libraries(ledgehop_launcher PRIVATE ledgehop_resources shlwapi)
set_target_properties(ledgehop_launcher PROPERTIES OUTPUT_NAME "Play Ledgehop"
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(ledgehop_game ledgehop_launcher)
install(TARGETS ledgehop_launcher RUNTIME DESTINATION .)

if(LEDGEHOP_CROSS_PREFIX)
    target_link_directories(ledgehop PRIVATE ${LEDGEHOP_CROSS_PREFIX}/lib) # For OpenGL32.
    file(GLOB dlls ${LEDGEHOP_CROSS_PREFIX}/bin/*.dll)
    file(COPY ${dlls} DESTINATION ${PROJECT_BINARY_DIR}/bin)
    install(FILES ${dlls} DESTINATION bin)
    install(DIRECTORY ${LEDGEHOP_CROSS_PREFIX}/licences DESTINATION share/doc/ledgehop)
endif()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME ledgehop-${PROJECT_VERSION})
