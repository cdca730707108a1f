# Each suite runs the real sowstone-cli.
sowstone_test(library_commands sowstone_test_games)
add_dependencies(library_commands_test sowstone-cli)
sowstone_test(play_commands)
add_dependencies(play_commands_test sowstone-cli)
sowstone_test(cpu_commands)
add_dependencies(cpu_commands_test sowstone-cli)
sowstone_test(uci)
add_dependencies(uci_test sowstone-cli)
