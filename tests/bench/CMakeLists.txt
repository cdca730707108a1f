find_package(benchmark REQUIRED)

# Each NAME_bench.cpp is a suite of this program. `./dev bench` runs them all.
add_executable(benchmarks)
set_target_properties(benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bench")
target_link_libraries(benchmarks PRIVATE sowstone_test_main sowstone_test_window benchmark::benchmark)
target_compile_definitions(benchmarks PRIVATE "SOWSTONE_BENCH_FOLDER=\"${PROJECT_BINARY_DIR}/bench\"")
add_dependencies(benchmarks sowstone-cli)
target_sources(benchmarks PRIVATE
    evaluation_bench.cpp
    learning_bench.cpp
    library_bench.cpp
    matches.cpp
    perfect_play_bench.cpp
    perft_bench.cpp
    port_bench.cpp
    rating_bench.cpp
    reasons_bench.cpp
    recall_bench.cpp
    review_bench.cpp
    search_bench.cpp
    solved_values_bench.cpp
    solver_bench.cpp
    puzzles_bench.cpp
    stop_bench.cpp
    together_bench.cpp
    timed_play_bench.cpp
    tournaments_bench.cpp
)

if(LINUX)
    add_executable(minimal_window minimal_window.cpp)
    target_link_libraries(minimal_window PRIVATE Qt6::Quick)
    target_sources(benchmarks PRIVATE desktop_bench.cpp frames_bench.cpp memory_bench.cpp)
    target_compile_definitions(benchmarks PRIVATE "SOWSTONE_DESKTOP=\"$<TARGET_FILE:sowstone>\""
                                                  "MINIMAL_WINDOW=\"$<TARGET_FILE:minimal_window>\"")
    add_dependencies(benchmarks sowstone minimal_window)
endif()
