find_package(fmt REQUIRED)

add_executable(sowstone-book main.cpp)
target_link_libraries(sowstone-book PRIVATE sowstone::engine fmt::fmt)
set_target_properties(sowstone-book PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tools")
