sowstone_ui_sources(BATCH shared
    app.cpp
    choice_entry.h
    endgame_tables.cpp
    figure_entry.h
    icon.cpp
    layout_repair.cpp
    library_indexer.cpp
    library_overview.cpp
    library_reader.cpp
    typed_list.cpp
    typed_text.cpp
    words.cpp
)
