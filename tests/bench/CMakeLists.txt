find_package(benchmark REQUIRED)

# sowstone_benchmark(NAME [LIBRARIES...]) makes a program of NAME_bench.cpp. `./dev bench` runs them all.
function(sowstone_benchmark name)
    add_executable(${name}_bench ${name}_bench.cpp)
    target_link_libraries(${name}_bench PRIVATE sowstone_test_support ${ARGN})
    set_target_properties(${name}_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bench")
endfunction()

sowstone_benchmark(perft benchmark::benchmark)
sowstone_benchmark(review)

if(LINUX)
    add_executable(minimal_window minimal_window.cpp)
    target_link_libraries(minimal_window PRIVATE Qt6::Quick)
    sowstone_benchmark(desktop sowstone_test_games)
    target_compile_definitions(desktop_bench PRIVATE "SOWSTONE_DESKTOP=\"$<TARGET_FILE:sowstone>\""
                                                     "MINIMAL_WINDOW=\"$<TARGET_FILE:minimal_window>\"")
    add_dependencies(desktop_bench sowstone minimal_window)
endif()
sowstone_benchmark(library sowstone_test_games sowstone_interface)
add_dependencies(library_bench sowstone-cli)

add_library(sowstone_bench_matches STATIC matches.cpp)
target_link_libraries(sowstone_bench_matches PUBLIC sowstone_test_support)
target_compile_definitions(sowstone_bench_matches PRIVATE "SOWSTONE_BENCH_FOLDER=\"${PROJECT_BINARY_DIR}/bench\"")
sowstone_benchmark(evaluation sowstone_bench_matches)
sowstone_benchmark(ladder sowstone_bench_matches)
sowstone_benchmark(perfect_play sowstone_bench_matches)
sowstone_benchmark(stop sowstone_bench_matches)
sowstone_benchmark(timed_play sowstone_bench_matches)
sowstone_benchmark(solved_values)
sowstone_benchmark(solver)
add_dependencies(solver_bench sowstone-cli)
