qt_add_executable(sowstone WIN32 MACOSX_BUNDLE launch_options.cpp main.cpp)
target_link_libraries(sowstone PRIVATE sowstone_interface)
