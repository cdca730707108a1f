add_subdirectory(coach)
add_subdirectory(game)
add_subdirectory(rules)
add_subdirectory(search)
