sowstone_ui_sources(BATCH menus
    collection_list.cpp
    explorer.cpp
    file_import.cpp
    game_criteria.cpp
    game_file_list.cpp
    game_list.cpp
    game_rows_model.cpp
    game_selection.cpp
    leaderboard_table.cpp
    library_entries.h
    local_files.cpp
    name_completer.cpp
    player_page.cpp
    rating_chart.cpp
    record_transfer.cpp
)
