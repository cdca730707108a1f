# The programs that make the engine's built-in data.
find_package(fmt REQUIRED)

function(sowstone_tool name)
    add_executable(sowstone-${name} ${ARGN})
    target_link_libraries(sowstone-${name} PRIVATE sowstone::engine fmt::fmt)
    set_target_properties(sowstone-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tools")
endfunction()

sowstone_tool(book book/main.cpp book/by_search.cpp)
sowstone_tool(ladder ladder/main.cpp)
sowstone_tool(network network/main.cpp)
sowstone_tool(order order/main.cpp order/choices.cpp)
sowstone_tool(puzzles puzzles/main.cpp)


if(NOT MSVC)
    # Learning is nearly all sums of products, which may be added in any order.
    target_compile_options(sowstone-order PRIVATE -O3 -ffast-math)
    target_link_options(sowstone-order PRIVATE -ffast-math)
endif()

# It fails unless the weights that it finds save nodes.
enable_testing()
add_test(NAME order_tuner COMMAND sowstone-order kalah 8 2)
set_tests_properties(order_tuner PROPERTIES LABELS long)
