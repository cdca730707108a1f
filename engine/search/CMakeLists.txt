target_sources(sowstone_engine PRIVATE
    alpha_beta.cpp
    evaluation.cpp
    levels.cpp
    match.cpp
    near_best.cpp
    search.cpp
    signature.cpp
    think.cpp
    top_level.cpp
)
