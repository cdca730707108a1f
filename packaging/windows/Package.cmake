# Installs the cross-built game as one folder with all that it loads, since Qt's own tool for that runs only on
# Windows. CPack makes the zip of it, and Installer.cmake the installer.

set(qt "${QT6_INSTALL_PREFIX}")
install(TARGETS sowstone sowstone-cli RUNTIME DESTINATION .)

file(CONFIGURE OUTPUT qt.conf CONTENT "[Paths]\nPrefix = .\n")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/qt.conf" DESTINATION .)

foreach(plugin iconengines/qsvgicon imageformats/qsvg platforms/qwindows)
    get_filename_component(kind ${plugin} DIRECTORY)
    install(FILES "${qt}/${QT6_INSTALL_PLUGINS}/${plugin}.dll" DESTINATION plugins/${kind})
endforeach()

# Each module has its QML compiled into its library.
foreach(module QML QtMultimedia QtQml QtQuick Qt/labs/folderlistmodel)
    install(DIRECTORY "${qt}/${QT6_INSTALL_QML}/${module}/" DESTINATION qml/${module}
            FILES_MATCHING PATTERN qmldir PATTERN *.dll PATTERN tooling EXCLUDE)
endforeach()

# The words of Qt's own dialogs, in the game's languages.
file(GLOB catalogues RELATIVE "${PROJECT_SOURCE_DIR}/translations" "${PROJECT_SOURCE_DIR}/translations/sowstone_*.ts")
foreach(catalogue IN LISTS catalogues)
    string(REGEX REPLACE "sowstone_(.*)\\.ts" "\\1" language ${catalogue})
    foreach(module qt qtbase qtdeclarative qtmultimedia)
        install(FILES "${qt}/${QT6_INSTALL_TRANSLATIONS}/${module}_${language}.qm" DESTINATION translations OPTIONAL)
    endforeach()
endforeach()

install(DIRECTORY "${qt}/fonts" DESTINATION .)

install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION licences RENAME Sowstone.txt)
install(FILES "${CMAKE_CURRENT_LIST_DIR}/NOTICE.txt" DESTINATION licences)
install(DIRECTORY "${qt}/licences" DESTINATION .)

execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=libstdc++-6.dll
                OUTPUT_VARIABLE cxx_runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
get_filename_component(cxx_runtime "${cxx_runtime}" DIRECTORY)
list(TRANSFORM CMAKE_FIND_ROOT_PATH APPEND /lib OUTPUT_VARIABLE library_folders)
set(dll_folders "${qt}/bin" "${cxx_runtime}" ${library_folders})
configure_file("${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake.in" Libraries.cmake @ONLY)
install(SCRIPT "${CMAKE_CURRENT_BINARY_DIR}/Libraries.cmake")

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME Sowstone-${PROJECT_VERSION}-windows-x64)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/package")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};game;/")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOWSTONE_ICON "${icon}")
set(CPACK_SOWSTONE_SCALABLE_ICON "${scalable_icon}")
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/Installer.cmake")
include(CPack)
