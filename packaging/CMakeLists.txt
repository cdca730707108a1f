include(GNUInstallDirs)

# The views, pictures, translations and books are compiled in, so the programs need no other files of ours.
install(TARGETS sowstone sowstone-cli BUNDLE DESTINATION .)

if(UNIX AND NOT APPLE)
    install(FILES sowstone.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
    install(FILES sowstone-mime.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages" RENAME sowstone.xml)
    install(FILES "${PROJECT_SOURCE_DIR}/qml/images/sowstone.svg"
            DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
endif()
