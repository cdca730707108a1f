# The programs that make the engine's built-in data.
find_package(fmt REQUIRED)

function(sowstone_tool name)
    add_executable(sowstone-${name} ${ARGN})
    target_link_libraries(sowstone-${name} PRIVATE sowstone::engine fmt::fmt)
    set_target_properties(sowstone-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tools")
endfunction()

sowstone_tool(book book/main.cpp)
sowstone_tool(fit fit/main.cpp fit/self_play.cpp fit/trainer.cpp)
sowstone_tool(order order/main.cpp order/proof_cost.cpp)
sowstone_tool(puzzles puzzles/main.cpp)

# It fails unless the weights that it finds save nodes.
enable_testing()
add_test(NAME order_tuner COMMAND sowstone-order kalah 20 150 zero "${CMAKE_CURRENT_BINARY_DIR}/order_tables")
