# The games, people and tournaments that users keep.
add_library(sowstone_library STATIC
    database.cpp
    game_bin.cpp
    game_export.cpp
    game_facts.cpp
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
    rescue.cpp
    results.cpp
    schema.cpp
    search_index.cpp
    sql.cpp
    tournament_store.cpp
)
set_target_properties(sowstone_library PROPERTIES AUTOMOC ON)
target_link_libraries(sowstone_library PUBLIC sowstone_records sowstone_tournament Qt6::Sql)
qt_extract_metatypes(sowstone_library)
