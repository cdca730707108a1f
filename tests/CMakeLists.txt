find_package(Qt6 REQUIRED COMPONENTS Test QuickTest)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")

add_subdirectory(support)

# sowstone_test(NAME [LIBRARIES...]) makes a Qt Test suite of NAME_test.cpp.
function(sowstone_test name)
    add_executable(${name}_test ${name}_test.cpp)
    target_link_libraries(${name}_test PRIVATE sowstone_test_support ${ARGN})
    # Test code is quicker to compile than to optimise; what it tests is optimised as usual.
    target_compile_options(${name}_test PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    set_target_properties(${name}_test PROPERTIES AUTOMOC ON)
    add_test(NAME ${name} COMMAND ${name}_test)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=")
endfunction()

add_subdirectory(release)
add_subdirectory(engine)
add_subdirectory(storage)
add_subdirectory(library)
add_subdirectory(learn)
add_subdirectory(cli)
add_subdirectory(access)
add_subdirectory(translations)
add_subdirectory(board)
add_subdirectory(game)
add_subdirectory(desktop)
add_subdirectory(packaging)
add_subdirectory(qml)
add_subdirectory(monkey)
add_subdirectory(fuzz)

if(SOWSTONE_BUILD_BENCHMARKS)
    add_subdirectory(bench)
endif()
