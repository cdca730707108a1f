if(LINUX)
    # The system's own Python is the one that has its AT-SPI bindings.
    find_program(SYSTEM_PYTHON python3 HINTS /usr/bin)
    add_test(NAME screen_reader
             COMMAND xvfb-run -a -s "-noreset -screen 0 1280x1024x24" dbus-run-session "${SYSTEM_PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/screen_reader_test.py"
                     $<TARGET_FILE:sowstone>)
endif()
