// The man page and the bash completion, written from the table of commands.

#include "base/build_info.hpp"
#include "tools/cli/command.hpp"
#include "tools/runner/language.hpp"

namespace shisen::cli {
namespace {

// Each line starts with an empty escape, so that roff takes none for a request.
std::string roff(std::string_view text) {
  const std::string escaped = replace_all(replace_all(text, "\\", "\\e"), "-", "\\-");
  return "\\&" + replace_all(replace_all(escaped, "'", "\\(aq"), "\n", "\n\\&");
}

void print_manual() {
  print(R"(.TH SHISEN 1 "" "shisen {}" "User Commands"
.SH NAME
shisen \- verification and benchmarks for Little Friends Shisen\-Sho
.SH SYNOPSIS
.B shisen
.I COMMAND
.RI [ OPTIONS ]
.SH DESCRIPTION
Pairs of tiles leave a board when a path with at most one bend joins them.
.B shisen
checks solutions of that puzzle against an exhaustive oracle, shrinks their failures, and times them.
Results go to standard output, and progress and diagnostics to standard error.
.SH COMMANDS
)",
        build::version);
  for (const Command& command : listed_commands()) {
    print(".SS {} {}\n{}\n", roff(command.name), roff(command.operands), roff(command.details));
    for (const auto& [group, options] : command.options()) {
      for (const Option& option : options) {
        print(".TP\n\\fB\\-\\-{}\\fR \\fI{}\\fR\n{}\n", roff(option.name), roff(option.value_name),
              roff(explain_option(option)));
      }
    }
    write_out(".PP\nExamples:\n.EX\n");
    for (const std::string_view example : command.examples) print("{}\n", roff(example));
    write_out(".EE\n");
  }
  write_out(R"(.SH EXIT STATUS
0: passed. 1: a wrong solution or a regression. 2: an error. 3: incomplete. 130: interrupted.
.SH ENVIRONMENT
.B NO_COLOR
switches colour off.
.B TMPDIR
is where solutions are built.
)");
}

void print_completion() {
  std::string commands;
  std::string studies;
  for (const Command& command : listed_commands()) {
    const auto words = split(command.name, ' ');
    (words.size() == 1 ? commands : studies) += fmt::format(" {}", words.back());
  }
  print(R"bash(# shellcheck shell=bash
_shisen_names() {{ "${{COMP_WORDS[0]}}" list "$1" 2>/dev/null | cut -d ' ' -f 1 | sort -u; }}
_shisen_options() {{ "${{COMP_WORDS[@]:0:$1}}" --help-all 2>/dev/null | grep -oE '^  --[a-z-]+'; }}

_shisen() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} line="${{COMP_WORDS[*]:1:COMP_CWORD-1}} " choices=''
  case $line in
    ' ') choices='{} study --help --version' ;;
    'study ') choices='{}' ;;
    'list ') choices='solvers families faults sets strategies' ;;
    *'--family ') choices=$(_shisen_names families) ;;
    *'--solver ') choices=$(_shisen_names solvers) ;;
    *'--sets ') choices=$(_shisen_names sets) ;;
    *'--format ') choices='plain jsonl {}' ;;
    'study '*) [[ $word != -* ]] || choices=$(_shisen_options 3) ;;
    *) [[ $word != -* ]] || choices=$(_shisen_options 2) ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}}

complete -o default -F _shisen shisen
)bash",
        commands, studies, join(languages(), " ", &Language::name));
}

struct ReferenceArguments : Arguments {
  static void declare(OptionTable& table) { table.allow_operands(1, 1, "man or bash"); }
};

Report reference(const ReferenceArguments& arguments) {
  const std::string& kind = arguments.operands[0];
  if (kind == "man") {
    print_manual();
  } else if (kind == "bash") {
    print_completion();
  } else {
    throw Error("expected man or bash");
  }
  return {};
}

}  // namespace

Command reference_command() {
  return {.name = "reference",
          .operands = "man|bash",
          .details = "Prints the man page, or the completion script for bash.",
          .examples = {"source <(shisen reference bash)"},
          .handler = handler_of<ReferenceArguments, reference>};
}

}  // namespace shisen::cli
