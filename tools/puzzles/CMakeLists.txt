find_package(fmt REQUIRED)

add_executable(sowstone-puzzles main.cpp)
target_link_libraries(sowstone-puzzles PRIVATE sowstone::engine fmt::fmt)
set_target_properties(sowstone-puzzles PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tools")
