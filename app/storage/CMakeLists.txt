# What users keep between runs. It needs no display.
add_library(sowstone_storage STATIC
    settings.cpp
)
set_target_properties(sowstone_storage PROPERTIES AUTOMOC ON)
target_link_libraries(sowstone_storage PUBLIC sowstone_words Qt6::Sql)
qt_extract_metatypes(sowstone_storage)
