# Run as a script at build time, with SOURCE and OUTPUT: writes the body of build_revision().
function(ask_git result)
  execute_process(COMMAND git --no-optional-locks -C ${SOURCE} ${ARGN}
    OUTPUT_VARIABLE output ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
  set(${result} "${output}" PARENT_SCOPE)
endfunction()

set(value "std::nullopt")
# Without this test, a copy inside someone else's repository would take their commit for ours.
if(EXISTS ${SOURCE}/.git)
  ask_git(commit log -1 --no-show-signature --format=%H)
  ask_git(subject log -1 --no-show-signature --format=%s)
  ask_git(changes status --porcelain --untracked-files=no)
  # As escapes, so that no subject can end the string.
  string(HEX "${subject}" subject)
  string(REGEX REPLACE "(..)" "\\\\x\\1" subject "${subject}")
  string(COMPARE NOTEQUAL "${changes}" "" dirty)
  if(commit)
    set(value "Revision{\"${commit}\", \"${subject}\", ${dirty} != 0}")
  endif()
endif()
file(WRITE ${OUTPUT} "#include \"tools/runner/git.hpp\"
namespace shisen { std::optional<Revision> build_revision() { return ${value}; } }\n")
