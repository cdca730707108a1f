# What users keep between runs. It needs no display.
add_library(sowstone_storage STATIC
    database.cpp
    game_file.cpp
    game_rows.cpp
    importer.cpp
    leaderboard.cpp
    library.cpp
    progress.cpp
    results.cpp
    schema.cpp
    settings.cpp
    sql.cpp
    stored_game.cpp
)
set_target_properties(sowstone_storage PROPERTIES AUTOMOC ON)
target_link_libraries(sowstone_storage PUBLIC sowstone_rating Qt6::Sql)
qt_extract_metatypes(sowstone_storage)
