find_package(SQLite3 3.35 REQUIRED GLOBAL)

# The games, people and tournaments that users keep.
add_library(sowstone_library STATIC
    career.cpp
    collections.cpp
    database.cpp
    game_bin.cpp
    game_export.cpp
    game_facts.cpp
    game_rows.cpp
    game_saver.cpp
    game_search.cpp
    game_store.cpp
    importer.cpp
    known_games.cpp
    leaderboard.cpp
    library.cpp
    library_files.cpp
    migration_steps.cpp
    mocs.cpp
    people.cpp
    position_index.cpp
    rescue.cpp
    results.cpp
    row_copy.cpp
    salvage.cpp
    schema.cpp
    search_index.cpp
    search_text.cpp
    sql.cpp
    taken_notes.cpp
    tallies.cpp
    tournament_games.cpp
    tournament_history.cpp
    tournament_migration.cpp
    tournament_store.cpp
    uid.cpp
)
set_target_properties(sowstone_library PROPERTIES AUTOMOC ON)
target_link_libraries(sowstone_library PUBLIC sowstone_records sowstone_tournament PRIVATE SQLite::SQLite3)
qt_extract_metatypes(sowstone_library)
