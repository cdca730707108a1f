# All of a user's files in one.
add_library(sowstone_backup STATIC
    backup.cpp
    backup_file.cpp
)
target_link_libraries(sowstone_backup PUBLIC sowstone_library sowstone_progress sowstone_settings)
