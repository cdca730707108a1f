sowstone_ui_sources(BATCH shared
    announcer.cpp
    app.cpp
    choice_entry.h
    encoding_choices.cpp
    endgame_tables.cpp
    figure_entry.h
    game_learner.cpp
    icon.cpp
    keyboard.cpp
    library_indexer.cpp
    library_overview.cpp
    library_reader.cpp
    own_games.cpp
    typed_list.cpp
    words.cpp
)
