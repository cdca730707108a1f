add_executable(quick_test quick_test.cpp)
target_link_libraries(quick_test PRIVATE sowstone_interface sowstone_test_support Qt6::QuickTest)
set_target_properties(quick_test PROPERTIES AUTOMOC ON)

file(GLOB suites CONFIGURE_DEPENDS tst_*.qml)
foreach(suite IN LISTS suites)
    get_filename_component(name "${suite}" NAME_WE)
    string(REPLACE "tst_" "views_" name "${name}")
    set(cases)
    # Every view in every language takes many minutes under the sanitizers, so there it is three languages.
    if(name STREQUAL "views_languages" AND CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize")
        set(cases test_1_everyLanguageIsOfferedUnderItsOwnName test_noTextIsClippedInAnyView:tall
                  test_arabicMirrorsTheControlsAndNeverTheBoard test_theFileDialogsButtonsFollowTheLanguage)
        list(TRANSFORM cases PREPEND "Languages::")
    endif()
    add_test(NAME ${name} COMMAND quick_test -input "${suite}" ${cases})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${test_environment}")
endforeach()
# The tours of every view.
set_property(TEST views_contrast views_languages views_pointer views_tab_order APPEND PROPERTY LABELS long)
set_tests_properties(views_together PROPERTIES RESOURCE_LOCK usual_port)
