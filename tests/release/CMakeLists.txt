add_executable(release_client client.cpp)
target_link_libraries(release_client PRIVATE sowstone::engine)

sowstone_test(release sowstone_test_games sowstone_app)
target_compile_definitions(release_test PRIVATE "SOWSTONE_RELEASE_CLIENT=\"$<TARGET_FILE:release_client>\"")
add_dependencies(release_test release_client sowstone-cli)
