find_package(CLI11 REQUIRED)

add_executable(sowstone-cli
    arguments.cpp
    console.cpp
    inputs.cpp
    main.cpp

    commands/apply.cpp
    commands/best.cpp
    commands/perft.cpp
)
target_link_libraries(sowstone-cli PRIVATE sowstone_storage CLI11::CLI11)
