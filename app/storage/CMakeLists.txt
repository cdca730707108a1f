# What users keep between runs. It needs no display.
add_library(sowstone_storage STATIC
    backup.cpp
    database.cpp
    game_bin.cpp
    game_facts.cpp
    game_file.cpp
    game_rows.cpp
    game_saver.cpp
    game_search.cpp
    importer.cpp
    known_games.cpp
    leaderboard.cpp
    library.cpp
    mocs.cpp
    old_imports.cpp
    position_index.cpp
    progress.cpp
    puzzle_record.cpp
    rescue.cpp
    results.cpp
    schema.cpp
    search_index.cpp
    settings.cpp
    settings_players.cpp
    sql.cpp
    stored_game.cpp
    stored_record.cpp
    tournament_store.cpp
)
set_target_properties(sowstone_storage PROPERTIES AUTOMOC ON)
target_link_libraries(sowstone_storage PUBLIC sowstone_tournament Qt6::Sql)
qt_extract_metatypes(sowstone_storage)
