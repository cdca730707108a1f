# The programs that make the engine's built-in data.
find_package(fmt REQUIRED)

function(sowstone_tool name)
    add_executable(sowstone-${name} ${ARGN})
    target_link_libraries(sowstone-${name} PRIVATE sowstone::engine fmt::fmt)
    set_target_properties(sowstone-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tools")
endfunction()

sowstone_tool(book book/main.cpp book/by_search.cpp)
sowstone_tool(fit fit/main.cpp fit/self_play.cpp fit/trainer.cpp)
sowstone_tool(order order/main.cpp order/choices.cpp)
sowstone_tool(puzzles puzzles/main.cpp)
sowstone_tool(train train/main.cpp train/learner.cpp train/samples.cpp)

if(NOT MSVC)
    # Learning is nearly all sums of products, which may be added in any order.
    foreach(learner sowstone-order sowstone-train)
        target_compile_options(${learner} PRIVATE -O3 -ffast-math)
        target_link_options(${learner} PRIVATE -ffast-math)
    endforeach()
endif()

# It fails unless the weights that it finds save nodes.
enable_testing()
add_test(NAME order_tuner COMMAND sowstone-order kalah 8 2)
