# The player's preferences.
add_library(sowstone_settings STATIC
    mocs.cpp
    settings.cpp
    settings_players.cpp
)
target_link_libraries(sowstone_settings PUBLIC sowstone_rating)
set_target_properties(sowstone_settings PROPERTIES AUTOMOC ON)
qt_extract_metatypes(sowstone_settings)
