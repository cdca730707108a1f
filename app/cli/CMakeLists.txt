find_package(CLI11 REQUIRED)

add_executable(sowstone-cli)
target_link_libraries(sowstone-cli PRIVATE sowstone_backup sowstone_network CLI11::CLI11)

target_sources(sowstone-cli PRIVATE
    arguments.cpp
    console.cpp
    inputs.cpp
    interrupt.cpp
    library_access.cpp
    line_reader.cpp
    main.cpp
    match_player.cpp
    record_files.cpp
    terminal_game.cpp
    terminal_network.cpp
    terminal_setup.cpp
    text_board.cpp
    commands/apply.cpp
    commands/backup.cpp
    commands/bench.cpp
    commands/best.cpp
    commands/check.cpp
    commands/diagram.cpp
    commands/endgames.cpp
    commands/explore.cpp
    commands/export.cpp
    commands/games.cpp
    commands/host.cpp
    commands/import.cpp
    commands/join.cpp
    commands/leaderboard.cpp
    commands/learn.cpp
    commands/match.cpp
    commands/perft.cpp
    commands/play.cpp
    commands/puzzles.cpp
    commands/rescue.cpp
    commands/restore.cpp
    commands/review.cpp
    commands/rules.cpp
    commands/show.cpp
    commands/solve.cpp
    commands/tournaments.cpp
    commands/tree.cpp
    commands/uci.cpp
)
