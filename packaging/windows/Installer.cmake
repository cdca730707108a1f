# CPack runs this on the installed files before it zips them, and it makes the installer of the same. CPack's own
# generator for NSIS always asks for an administrator.

set(game "${CPACK_TEMPORARY_DIRECTORY}")

# The uninstaller removes what is named here and no more, since a player may save records in the game's folder.
file(GLOB_RECURSE entries LIST_DIRECTORIES true RELATIVE "${game}" "${game}/*")
list(SORT entries ORDER DESCENDING) # a folder after what it holds
set(removals "")
foreach(entry IN LISTS entries)
    string(REPLACE / \\ path "${entry}")
    if(IS_DIRECTORY "${game}/${entry}")
        string(APPEND removals "RMDir \"$INSTDIR\\${path}\"\n")
    else()
        string(APPEND removals "Delete \"$INSTDIR\\${path}\"\n")
    endif()
endforeach()
file(WRITE "${CPACK_TOPLEVEL_DIRECTORY}/removals.nsh" "${removals}")

# The picture beside the last page, at twice its size for dense screens. NSIS takes only BMP.
set(panel "${CPACK_TOPLEVEL_DIRECTORY}/panel.bmp")
execute_process(COMMAND_ERROR_IS_FATAL ANY OUTPUT_FILE "${panel}"
    COMMAND rsvg-convert --page-width 328 --page-height 628 --left 64 --top 96 --width 200 --height 200
            --background-color "#1c2832" "${CPACK_SOWSTONE_SCALABLE_ICON}"
    COMMAND pngtopnm
    COMMAND ppmtobmp -quiet -bpp 24
)

execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND makensis -V2 -WX -INPUTCHARSET UTF8
    "-DVERSION=${CPACK_PACKAGE_VERSION}"
    "-DGAME=${game}"
    "-DICON=${CPACK_SOWSTONE_ICON}"
    "-DPANEL=${panel}"
    "-DREMOVALS=${CPACK_TOPLEVEL_DIRECTORY}/removals.nsh"
    "-DOUTPUT=${CPACK_PACKAGE_DIRECTORY}/${CPACK_PACKAGE_FILE_NAME}-setup.exe"
    "${CMAKE_CURRENT_LIST_DIR}/installer.nsi"
)
