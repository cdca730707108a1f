# Linux starts a program for another processor only through an emulator, so the tests start this script.
set(cli "$<TARGET_FILE:sowstone-cli>")
if(CMAKE_CROSSCOMPILING AND LINUX)
    list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
    set(script "${CMAKE_CURRENT_BINARY_DIR}/sowstone-cli")
    file(GENERATE OUTPUT "${script}" CONTENT "#!/bin/sh\nexec ${emulator} '${cli}' \"$@\"\n"
         FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
    set(cli "${script}")
endif()

add_library(sowstone_test_support STATIC
    cli_process.cpp
    fixtures.cpp
    random_rules.cpp
    stored_games.cpp
    test_library.cpp
    tournaments.cpp
    user_folders.cpp
)
target_link_libraries(sowstone_test_support PUBLIC sowstone_backup Qt6::Test)
target_compile_definitions(sowstone_test_support PRIVATE
    "SOWSTONE_TEST_DATA=\"${PROJECT_SOURCE_DIR}/tests/data\""
    "SOWSTONE_FAULTY_ENGINE=\"$<TARGET_FILE:faulty_engine>\""
    "SOWSTONE_CLI=\"${cli}\""
)

add_executable(faulty_engine faulty_engine.cpp)
add_dependencies(sowstone_test_support faulty_engine)

add_library(sowstone_test_main STATIC suite.cpp tsan_clone.cpp)
target_link_libraries(sowstone_test_main PUBLIC sowstone_test_support)

# For what drives the whole window from C++.
add_library(sowstone_test_window STATIC app_window.cpp)
target_link_libraries(sowstone_test_window PUBLIC sowstone_test_support sowstone_interface)
