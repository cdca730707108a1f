find_package(benchmark REQUIRED)

# sowstone_benchmark(NAME [LIBRARIES...]) makes a program of NAME_bench.cpp. `./dev bench` runs them all.
function(sowstone_benchmark name)
    add_executable(${name}_bench ${name}_bench.cpp)
    target_link_libraries(${name}_bench PRIVATE sowstone_test_support ${ARGN})
    set_target_properties(${name}_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bench")
endfunction()

sowstone_benchmark(perft benchmark::benchmark)
