# What goes beside the game, and the packages that `cpack` makes.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/ledgehop)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION share/doc/ledgehop)

# For `pack publish`, if `./run web` has made it.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/build/web/site/ DESTINATION share/ledgehop/web OPTIONAL)
if(NOT CMAKE_HOST_WIN32)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/build/web/site ${PROJECT_BINARY_DIR}/share/ledgehop/web SYMBOLIC)
endif()

set(CPACK_PACKAGE_NAME ledgehop)
set(CPACK_STRIP_FILES ON)
if(WIN32)
    include(${CMAKE_CURRENT_LIST_DIR}/windows/Windows.cmake)
else()
    include(${CMAKE_CURRENT_LIST_DIR}/Linux.cmake)
endif()
include(CPack)
