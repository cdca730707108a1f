sowstone_sources(sowstone_engine
    learn.cpp
    measure.cpp
    self_play.cpp
    train.cpp
)

# Learning is nearly all sums of products, which may be added in any order.
target_sources(sowstone_engine PRIVATE trainer.cpp)
set_source_files_properties(trainer.cpp TARGET_DIRECTORY sowstone_engine PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-O3;-ffast-math")
