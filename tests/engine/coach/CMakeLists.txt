sowstone_test(coach)
add_dependencies(coach_test sowstone-cli)
