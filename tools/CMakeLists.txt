find_package(fmt REQUIRED)

add_executable(sowstone-fit
    fit/main.cpp
    fit/self_play.cpp
    fit/trainer.cpp
)
target_link_libraries(sowstone-fit PRIVATE sowstone::engine fmt::fmt)
set_target_properties(sowstone-fit PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tools")

add_executable(sowstone-puzzles puzzles/main.cpp)
target_link_libraries(sowstone-puzzles PRIVATE sowstone::engine fmt::fmt)
set_target_properties(sowstone-puzzles PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tools")
