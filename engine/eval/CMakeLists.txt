sowstone_sources(sowstone_engine
    model.cpp
    network.cpp
    oware_toguz_forecaster.cpp
    position_inputs.cpp
)
sowstone_sources(sowstone_engine BATCH weights built_in_models.cpp)
