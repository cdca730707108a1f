# The player's preferences.
add_library(sowstone_settings STATIC
    engine_lists.cpp
    ini_text.cpp
    mocs.cpp
    setting.cpp
    settings.cpp
    settings_file.cpp
)
target_link_libraries(sowstone_settings PUBLIC sowstone_text)
set_target_properties(sowstone_settings PROPERTIES AUTOMOC ON)
qt_extract_metatypes(sowstone_settings)
