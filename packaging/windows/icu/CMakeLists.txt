# The part of ICU that the game uses: its converters and its detector of encodings. ICU's own cross-build would
# first build all of it for this machine, and then ship 30 MB of data for the three code pages that we read.
cmake_minimum_required(VERSION 3.25)
project(SmallIcu LANGUAGES CXX ASM)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG")
add_compile_definitions(U_STATIC_IMPLEMENTATION)
foreach(part BREAK_ITERATION COLLATION FORMATTING IDNA SERVICE TRANSLITERATION)
    add_compile_definitions(UCONFIG_NO_${part}=1)
endforeach()
include_directories("${ICU_SOURCE}/common")

file(GLOB common "${ICU_SOURCE}/common/*.cpp")
add_library(icuuc STATIC ${common})
target_compile_definitions(icuuc PRIVATE U_COMMON_IMPLEMENTATION)

set(patterns cs[dmr]*.cpp inputext.cpp ucln_in.cpp ucsdet.cpp)
list(TRANSFORM patterns PREPEND "${ICU_SOURCE}/i18n/")
file(GLOB detector ${patterns})
add_library(icuin STATIC ${detector})
target_compile_definitions(icuin PRIVATE U_I18N_IMPLEMENTATION)

# The tables of Windows-1251, 1252 and 1254 go by IBM's numbers.
file(GLOB all_data "${ICU_SOURCE}/data/in/icudt*l.dat")
get_filename_component(data "${all_data}" NAME)
string(REGEX MATCH "icudt[0-9]+" symbol "${data}")
file(WRITE "${PROJECT_BINARY_DIR}/items.txt"
     "cnvalias.icu\nibm-5347_P100-1998.cnv\nibm-5348_P100-1997.cnv\nibm-5350_P100-1998.cnv\n")
execute_process(COMMAND icupkg --extract items.txt --destdir . "${all_data}"
                WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND icupkg --type l --add items.txt --sourcedir . new "${data}"
                WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" COMMAND_ERROR_IS_FATAL ANY)
file(WRITE "${PROJECT_BINARY_DIR}/data.s"
     ".section .rdata\n.balign 16\n.globl ${symbol}_dat\n${symbol}_dat:\n.incbin \"${PROJECT_BINARY_DIR}/${data}\"\n")
target_sources(icuuc PRIVATE "${PROJECT_BINARY_DIR}/data.s")

install(TARGETS icuuc icuin)
install(DIRECTORY "${ICU_SOURCE}/common/unicode" "${ICU_SOURCE}/i18n/unicode" TYPE INCLUDE)
