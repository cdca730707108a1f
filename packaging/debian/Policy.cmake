# CPack runs this on the installed files before it packs them. It does what Debian's policy asks beyond an
# ordinary installation.

set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
set(documents "${share}/doc/${CPACK_PACKAGE_NAME}")

file(MAKE_DIRECTORY "${documents}")
file(COPY_FILE "${CPACK_RESOURCE_FILE_LICENSE}" "${documents}/copyright")

# These libraries are wholly or partly in their headers, and so in our programs. Their licences go with them.
foreach(library libcli11-dev libexpected-dev libtomlplusplus-dev libfmt-dev liblemon-dev libspdlog-dev)
    file(READ "/usr/share/doc/${library}/copyright" licence)
    string(REGEX REPLACE "^Format:[^\n]*\n" "" licence "${licence}")
    file(APPEND "${documents}/copyright" "\n\nThe programs have code from ${library} compiled in:\n\n${licence}")
endforeach()

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${documents}/changelog" "\
${CPACK_PACKAGE_NAME} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Built from the source tree, whose commits list the changes.

 -- ${CPACK_DEBIAN_PACKAGE_MAINTAINER}  ${now}
")

file(GLOB man_pages "${share}/man/man6/*")
execute_process(COMMAND gzip -9n ${man_pages} "${documents}/changelog" COMMAND_ERROR_IS_FATAL ANY)

# Debian's zsh reads site-functions only under /usr/local.
file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")

# Whatever the builder's umask.
execute_process(COMMAND chmod -R u=rwX,go=rX "${CPACK_TEMPORARY_DIRECTORY}" COMMAND_ERROR_IS_FATAL ANY)
