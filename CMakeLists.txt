cmake_minimum_required(VERSION 3.25)
project(Sowstone VERSION 1.1.0 DESCRIPTION "Mancala for the desktop" LANGUAGES CXX)

option(SOWSTONE_BUILD_APP "Build the desktop game and sowstone-cli, which need Qt" ON)
option(SOWSTONE_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(SOWSTONE_BUILD_BENCHMARKS "Build the benchmarks and the tools" OFF)
if(WIN32 OR APPLE)
    set(deploy_by_default ON)
endif()
option(SOWSTONE_DEPLOY_QT "Install Qt's libraries, plugins and QML modules too" ${deploy_by_default})
set(SOWSTONE_APP_OPTIMISATION "" CACHE STRING "A lower level, such as -O1, for all but the engine")

include(cmake/Compiler.cmake)

add_subdirectory(engine)

if(SOWSTONE_BUILD_BENCHMARKS)
    add_subdirectory(tools)
endif()

# The rest spends its time in Qt, SQLite and the engine, so optimising it hard only lengthens the build.
if(NOT MSVC)
    add_compile_options($<$<CONFIG:Release>:${SOWSTONE_APP_OPTIMISATION}>)
endif()

if(SOWSTONE_BUILD_APP)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Network Qml Quick QuickControls2 Svg LinguistTools)
    if(QT_KNOWN_POLICY_QTP0004)
        qt_policy(SET QTP0004 NEW) # views in subfolders belong to their module
    endif()
    set(QT_QML_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/modules")
    add_subdirectory(app)
    add_subdirectory(qml)
    add_subdirectory(app/desktop) # after the views, since Qt follows its links as this folder ends
    add_subdirectory(packaging)

    if(SOWSTONE_BUILD_TESTS)
        enable_testing()
        add_subdirectory(tests)
    endif()
endif()
