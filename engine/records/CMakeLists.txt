sowstone_sources(sowstone_engine
    layout.cpp
    lexer.cpp
    reader.cpp
)
