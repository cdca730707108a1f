# CPack's settings for the Debian package. It holds the component "game" alone.

set(depends_file "${CMAKE_CURRENT_LIST_DIR}/../depends.txt")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${depends_file}")
file(STRINGS "${depends_file}" depends REGEX "^[a-z]")
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME sowstone)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/package")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};game;/")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# The section "games" would need the programs in /usr/games, which the PATH of root and of most scripts lacks.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "mancala board games for the desktop and the terminal")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION [[
Sowstone plays a hundred mancala games, among them Kalah, Oware, Bao, Congkak
and Toguz Kumalak. Play a friend at one screen or on two machines, or a
computer that ranges from a child's level to perfect play. A coach gives
hints, reviews games and sets puzzles. It needs no account and no server.

The package also has sowstone-cli, which plays in a terminal, solves
positions and serves as a UCI engine.]])

set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/Maintainer.cmake")
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/Policy.cmake")

if(PROJECT_IS_TOP_LEVEL)
    include(CPack)
endif()
