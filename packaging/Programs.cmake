# Installs both programs and, where the system has no Qt of its own, Qt beside them.

if(APPLE)
    set_target_properties(sowstone PROPERTIES
        MACOSX_BUNDLE_BUNDLE_NAME Sowstone
        MACOSX_BUNDLE_GUI_IDENTIFIER local.sowstone.Sowstone
        MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION}
        MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION}
    )
    set(program_folder sowstone.app/Contents/MacOS)
    set(deployed_libraries @executable_path/../Frameworks)
else()
    set(program_folder "${CMAKE_INSTALL_BINDIR}")
    set(deployed_libraries "$ORIGIN/../${CMAKE_INSTALL_LIBDIR}")
endif()

if(SOWSTONE_DEPLOY_QT)
    set_target_properties(sowstone sowstone-cli PROPERTIES INSTALL_RPATH "${deployed_libraries}")
else()
    # For a Qt outside the system's folders.
    set_target_properties(sowstone sowstone-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
endif()

install(TARGETS sowstone sowstone-cli BUNDLE DESTINATION . RUNTIME DESTINATION "${program_folder}")

if(SOWSTONE_DEPLOY_QT)
    if(WIN32)
        # Qt's tool brings only Qt, and not fmt or spdlog.
        install(FILES $<TARGET_RUNTIME_DLLS:sowstone-cli> DESTINATION "${program_folder}")
    endif()
    # qt_generate_deploy_qml_app_script would leave out the second program.
    set(deploy_script "${CMAKE_CURRENT_BINARY_DIR}/deploy-$<CONFIG>.cmake")
    file(GENERATE OUTPUT "${deploy_script}" CONTENT "
include(\"${QT_DEPLOY_SUPPORT}\")
qt_deploy_qml_imports(TARGET sowstone PLUGINS_FOUND plugins)
qt_deploy_runtime_dependencies(
    EXECUTABLE \"${program_folder}/$<TARGET_FILE_NAME:sowstone>\"
    ADDITIONAL_EXECUTABLES \"${program_folder}/$<TARGET_FILE_NAME:sowstone-cli>\"
    ADDITIONAL_MODULES \${plugins}
    GENERATE_QT_CONF
)")
    install(SCRIPT "${deploy_script}")
endif()
