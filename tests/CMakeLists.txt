find_package(Qt6 REQUIRED COMPONENTS Test QuickTest)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
set(test_environment "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=")

add_subdirectory(support)

# sowstone_tests(PROGRAM FOLDERS...) compiles the folders' sources as one batch of PROGRAM, and makes a test of each
# NAME_test.cpp, labelled with its folder.
function(sowstone_tests program)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    sowstone_sources(${program} ${sources})
    foreach(source IN LISTS sources)
        file(RELATIVE_PATH source "${CMAKE_CURRENT_SOURCE_DIR}" "${source}")
        if(source MATCHES "^(.+)/([a-z_]+)_test.cpp$")
            add_test(NAME ${CMAKE_MATCH_2} COMMAND ${program} ${CMAKE_MATCH_2})
            set_tests_properties(${CMAKE_MATCH_2} PROPERTIES ENVIRONMENT "${test_environment}" LABELS ${CMAKE_MATCH_1})
        endif()
    endforeach()
endfunction()

# The Qt Test suites are in two programs: those that need no display, and those of the window.
add_executable(core_tests)
add_executable(window_tests)
target_link_libraries(core_tests PRIVATE sowstone_test_main sowstone_network)
target_link_libraries(window_tests PRIVATE sowstone_test_main sowstone_test_window)
set_target_properties(core_tests window_tests PROPERTIES AUTOMOC ON)
# Test code is quicker to compile than to optimise; what it tests is optimised as usual.
set_property(TARGET core_tests window_tests APPEND PROPERTY COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8 AND NOT MSVC)
    # Its QTRY macros narrow their own time limit.
    set_property(TARGET core_tests window_tests APPEND PROPERTY COMPILE_OPTIONS -Wno-conversion)
endif()
# The linker keeps the first copy of an inline function, and an unoptimised one slows the solver tenfold.
target_link_options(core_tests PRIVATE $<TARGET_OBJECTS:sowstone_engine>)

add_executable(release_client release/1.0/client/main.cpp)
target_link_libraries(release_client PRIVATE sowstone::engine)

add_dependencies(core_tests sowstone sowstone-cli release_client)
target_compile_definitions(core_tests PRIVATE
    "SOWSTONE_DESKTOP=\"$<TARGET_FILE:sowstone>\""
    "SOWSTONE_RELEASE_CLIENT=\"$<TARGET_FILE:release_client>\""
    "SOWSTONE_CATALOGUES=\"${PROJECT_SOURCE_DIR}/translations\""
)

sowstone_tests(core_tests engine/rules engine/language engine/game engine/learn)
sowstone_tests(core_tests engine/search engine/solver engine/coach)
sowstone_tests(core_tests engine/training)
sowstone_tests(core_tests library)
sowstone_tests(core_tests records settings progress)
sowstone_tests(core_tests session release)
sowstone_tests(core_tests network)
sowstone_tests(core_tests tournament)
sowstone_tests(core_tests cli desktop translations packaging)
sowstone_tests(window_tests ui monkey)

# It counts allocations with an operator new of its own, which would blind the sanitizers in any other suite.
add_executable(playout_tests)
target_link_libraries(playout_tests PRIVATE sowstone_test_main)
set_target_properties(playout_tests PROPERTIES AUTOMOC ON)
sowstone_tests(playout_tests engine/playout)
# These host games. One that is taken up again needs the port that it had, which another must not take meanwhile.
set_tests_properties(monkey network_commands network_game network_guards PROPERTIES RESOURCE_LOCK usual_port)
set_property(TEST desktop monkey APPEND PROPERTY LABELS long)
if(APPLE OR NOT UNIX)
    set_tests_properties(installed_game PROPERTIES DISABLED ON)
endif()
if(CMAKE_CROSSCOMPILING) # these run this machine's CMake and compiler
    set_tests_properties(installed_engine installed_game PROPERTIES DISABLED ON)
endif()

add_subdirectory(access)
add_subdirectory(packaging)
add_subdirectory(qml)
add_subdirectory(fuzz)

if(SOWSTONE_BUILD_BENCHMARKS)
    add_subdirectory(bench)
endif()
