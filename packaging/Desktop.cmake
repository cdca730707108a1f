# Installs what a freedesktop.org desktop reads: the menu entry, its icons, AppStream data and the .ogn type.

install(FILES sowstone.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES local.sowstone.Sowstone.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES sowstone-mime.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages" RENAME sowstone.xml)

set(theme "${CMAKE_INSTALL_DATADIR}/icons/hicolor")
install(FILES "${scalable_icon}" DESTINATION "${theme}/scalable/apps")
foreach(picture IN LISTS sized_icons)
    string(REGEX REPLACE ".*-([0-9]+)\\.png$" "\\1x\\1" size "${picture}")
    install(FILES "${picture}" DESTINATION "${theme}/${size}/apps" RENAME sowstone.png)
endforeach()
