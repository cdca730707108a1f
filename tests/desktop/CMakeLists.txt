sowstone_test(desktop sowstone_storage)
target_compile_definitions(desktop_test PRIVATE "SOWSTONE_DESKTOP=\"$<TARGET_FILE:sowstone>\"")
add_dependencies(desktop_test sowstone)
