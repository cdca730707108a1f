find_package(spdlog REQUIRED GLOBAL)

add_compile_definitions(QT_NO_FOREACH QT_NO_NARROWING_CONVERSIONS_IN_CONNECT QT_DISABLE_DEPRECATED_BEFORE=0x060400)

add_subdirectory(support)
add_subdirectory(words)
add_subdirectory(rating)
add_subdirectory(tournament)
add_subdirectory(storage)
add_subdirectory(protocol)
add_subdirectory(session)
add_subdirectory(cli)
add_subdirectory(ui)
