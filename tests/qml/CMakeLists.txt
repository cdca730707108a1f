add_executable(quick_test quick_test.cpp)
target_link_libraries(quick_test PRIVATE sowstone_interface sowstone_test_support Qt6::QuickTest)
set_target_properties(quick_test PROPERTIES AUTOMOC ON)

file(GLOB suites CONFIGURE_DEPENDS tst_*.qml)
foreach(suite IN LISTS suites)
    get_filename_component(name "${suite}" NAME_WE)
    string(REPLACE "tst_" "views_" name "${name}")
    add_test(NAME ${name} COMMAND quick_test -input "${suite}")
    set_tests_properties(${name} PROPERTIES
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=")
endforeach()
