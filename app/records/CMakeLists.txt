find_package(PkgConfig REQUIRED)
pkg_check_modules(uchardet REQUIRED IMPORTED_TARGET GLOBAL uchardet)

# Between stored games and the files and text that hold their records.
add_library(sowstone_records STATIC
    file_name.cpp
    fingerprint.cpp
    game_copies.cpp
    game_file.cpp
    record_glance.cpp
    rules_file.cpp
    stored_record.cpp
    text_decoding.cpp
    text_file.cpp
)
target_link_libraries(sowstone_records PUBLIC sowstone_model sowstone_text PRIVATE ICU::uc PkgConfig::uchardet)
