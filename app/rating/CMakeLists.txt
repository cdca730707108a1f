# The arithmetic of ratings, and the standings as text.
add_library(sowstone_rating STATIC
    glicko.cpp
    standings_text.cpp
)
target_link_libraries(sowstone_rating PUBLIC sowstone_text)
