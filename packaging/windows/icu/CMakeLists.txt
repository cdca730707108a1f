# The part of ICU that the game uses: its converters. ICU's own cross-build would
# first build all of it for this machine, and then ship 30 MB of data for the few code pages that we offer.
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

# The tables of offeredEncodings(), by the names that `uconv --list-code` gives them.
set(tables
    ibm-5346_P100-1998 ibm-5347_P100-1998 ibm-5348_P100-1997 ibm-5349_P100-1998 ibm-5350_P100-1998
    ibm-9447_P100-2002 ibm-9448_X100-2005 ibm-9449_P100-2002 ibm-5354_P100-1998
    ibm-878_P100-1996 ibm-912_P100-1995 ibm-920_P100-1995 ibm-943_P15A-2003 gb18030
)
list(JOIN tables ".cnv\n" tables)
file(GLOB all_data "${ICU_SOURCE}/data/in/icudt*l.dat")
get_filename_component(data "${all_data}" NAME)
string(REGEX MATCH "icudt[0-9]+" symbol "${data}")
file(WRITE "${PROJECT_BINARY_DIR}/items.txt" "cnvalias.icu\n${tables}.cnv\n")
execute_process(COMMAND icupkg --extract items.txt --destdir . "${all_data}"
                WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND icupkg --type l --add items.txt --sourcedir . new "${data}"
                WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" COMMAND_ERROR_IS_FATAL ANY)
file(WRITE "${PROJECT_BINARY_DIR}/data.s"
     ".section .rdata\n.balign 16\n.globl ${symbol}_dat\n${symbol}_dat:\n.incbin \"${PROJECT_BINARY_DIR}/${data}\"\n")
target_sources(icuuc PRIVATE "${PROJECT_BINARY_DIR}/data.s")

install(TARGETS icuuc)
install(DIRECTORY "${ICU_SOURCE}/common/unicode" TYPE INCLUDE)
