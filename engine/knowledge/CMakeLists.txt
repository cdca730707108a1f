# The opening books are text files, compiled in so that the engine needs nothing beside it.
foreach(book kalah kalah-empty-capture avalanche ayo mangala oware toguz)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS books/${book}.txt)
    file(READ books/${book}.txt digits HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," ${book} "${digits}")
endforeach()
configure_file(book_texts.cpp.in book_texts.cpp @ONLY)

sowstone_sources(sowstone_engine
    "${CMAKE_CURRENT_BINARY_DIR}/book_texts.cpp"
    checksum.cpp
    endgame_layers.cpp
    general_layers.cpp
    large_memory.cpp
    layer_file.cpp
    mapped_file.cpp
    opening_book.cpp
    packed_board.cpp
    oware_toguz_board.cpp
    oware_toguz_book.cpp
)
