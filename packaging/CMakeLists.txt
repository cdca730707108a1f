# The install component "game". The views, pictures, translations and books are compiled in, so the programs need
# no other files of ours.

include(GNUInstallDirs)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)

include(Icons.cmake)
if(WIN32)
    include(windows/Resources.cmake)
endif()
if(WIN32 AND CMAKE_CROSSCOMPILING)
    include(windows/Package.cmake)
else()
    include(Programs.cmake)
endif()
if(UNIX)
    include(Shell.cmake)
endif()
if(UNIX AND NOT APPLE)
    include(Desktop.cmake)
    include(debian/Package.cmake)
endif()
