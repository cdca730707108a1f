find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(Threads REQUIRED)

add_library(sowstone_engine STATIC)
add_library(sowstone::engine ALIAS sowstone_engine)
target_include_directories(sowstone_engine PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
target_compile_features(sowstone_engine PUBLIC cxx_std_20)
target_link_libraries(sowstone_engine PUBLIC tl::expected Threads::Threads PRIVATE fmt::fmt)

add_subdirectory(rules)
add_subdirectory(game)
add_subdirectory(solver)
add_subdirectory(search)
