target_sources(sowstone_engine PRIVATE
    alpha_beta.cpp
    evaluation.cpp
    levels.cpp
    search.cpp
    think.cpp
)
