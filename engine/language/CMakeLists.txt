# The rules files of the built-in games are compiled in, so that the engine needs nothing beside it.
function(read_games folder variable)
    file(GLOB files CONFIGURE_DEPENDS "${folder}/*.toml")
    set(texts "")
    foreach(file IN LISTS files)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
        file(READ "${file}" digits HEX)
        string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${digits}")
        string(APPEND texts "        \"${escaped}\",\n")
    endforeach()
    set(${variable} "${texts}" PARENT_SCOPE)
endfunction()
read_games(../games principal_texts)
read_games(../games/catalogue catalogue_texts)
configure_file(game_texts.cpp.in game_texts.cpp @ONLY)

sowstone_sources(sowstone_engine
    "${CMAKE_CURRENT_BINARY_DIR}/game_texts.cpp"
    combinations.cpp
    keys.cpp
    reader.cpp
)

# Only its headers are used, so that a program which links the engine needs no more.
find_path(TOMLPLUSPLUS_INCLUDE_DIR toml++/toml.h REQUIRED)
target_include_directories(sowstone_engine SYSTEM PRIVATE "${TOMLPLUSPLUS_INCLUDE_DIR}")
