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

# gcc would fuse the network's loops and lose their vector instructions, which halves the speed of the search.
set_source_files_properties(evaluation.cpp TARGET_DIRECTORY sowstone_engine PROPERTIES
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fno-loop-unroll-and-jam>)
