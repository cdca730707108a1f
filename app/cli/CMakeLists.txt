find_package(CLI11 REQUIRED)

add_executable(sowstone-cli)
target_link_libraries(sowstone-cli PRIVATE sowstone_storage sowstone_protocol CLI11::CLI11)

sowstone_sources(sowstone-cli
    arguments.cpp
    console.cpp
    inputs.cpp
    interrupt.cpp
    library_access.cpp
    main.cpp
    terminal_game.cpp
    text_board.cpp
)
sowstone_sources(sowstone-cli
    commands/apply.cpp
    commands/bench.cpp
    commands/best.cpp
    commands/endgames.cpp
    commands/export.cpp
    commands/games.cpp
    commands/import.cpp
    commands/leaderboard.cpp
    commands/match.cpp
    commands/perft.cpp
    commands/play.cpp
    commands/review.cpp
    commands/rules.cpp
    commands/show.cpp
    commands/solve.cpp
    commands/tree.cpp
    commands/uci.cpp
)
