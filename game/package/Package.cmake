# What goes beside the game, and the packages that `cpack` makes.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/ledgehop)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION share/doc/ledgehop)

set(CPACK_PACKAGE_NAME ledgehop)
set(CPACK_STRIP_FILES ON)
if(WIN32)
    include(${CMAKE_CURRENT_LIST_DIR}/windows/Windows.cmake)
else()
    include(${CMAKE_CURRENT_LIST_DIR}/Linux.cmake)
endif()
include(CPack)
