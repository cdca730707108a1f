find_package(fmt REQUIRED)

# The preset `fuzz` links each target with libFuzzer. Any other build makes it a test that replays its seeds.
option(SOWSTONE_LIBFUZZER "Link the fuzz targets with libFuzzer" OFF)

add_library(sowstone_fuzz_support OBJECT
    fuzz_target.cpp
    $<IF:$<BOOL:${SOWSTONE_LIBFUZZER}>,libfuzzer_entry.cpp,replay_main.cpp>
)
target_link_libraries(sowstone_fuzz_support PUBLIC sowstone::engine)
add_custom_target(fuzzers)

# sowstone_fuzzer(NAME [LIBRARIES...]) makes a target of NAME_fuzz.cpp, with its seeds in seeds/NAME.
function(sowstone_fuzzer name)
    add_executable(${name}_fuzz ${name}_fuzz.cpp)
    target_link_libraries(${name}_fuzz PRIVATE sowstone_fuzz_support ${ARGN})
    add_dependencies(fuzzers ${name}_fuzz)
    if(SOWSTONE_LIBFUZZER)
        target_link_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)
    else()
        add_test(NAME fuzz_seeds_${name} COMMAND ${name}_fuzz "${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name}")
    endif()
endfunction()

sowstone_fuzzer(rules)
sowstone_fuzzer(position)
sowstone_fuzzer(moves)
sowstone_fuzzer(record sowstone_records)
sowstone_fuzzer(uci sowstone_uci)
sowstone_fuzzer(handshake sowstone_network)
sowstone_fuzzer(network sowstone_network)
sowstone_fuzzer(tournament sowstone_tournament)
sowstone_fuzzer(report sowstone_tournament)
sowstone_fuzzer(table)
sowstone_fuzzer(book fmt::fmt)
