qt_add_executable(sowstone WIN32 MACOSX_BUNDLE launch_messages.cpp launch_options.cpp main.cpp)
target_link_libraries(sowstone PRIVATE sowstone_interface sowstone_qtcompat)

if(SOWSTONE_DEPLOY_QT)
    set_target_properties(sowstone PROPERTIES QT_QML_IMPORT_PATH "${QT_QML_OUTPUT_DIRECTORY}")
elseif(QT6_IS_SHARED_LIBS_BUILD)
    # Qt's plugins are then loaded at run time, and Qt 6.8 would warn of each that it cannot link.
    set_target_properties(sowstone PROPERTIES QT_QML_MODULE_NO_IMPORT_SCAN ON)
endif()
