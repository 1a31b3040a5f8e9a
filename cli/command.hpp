#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments.hpp"

namespace shisen::cli {

enum class ExitCode : std::uint8_t {
  ok = 0,
  finding = 1,
  error = 2,
  incomplete = 3,
  interrupted = 130,
};

struct Command {
  std::string_view name;
  std::string_view operands;  ///< As in the usage line. Empty if it takes none.
  std::string_view summary;   ///< One line. A command without one is left out of the help.
  std::string_view details;
  std::vector<Options> options;
  std::vector<std::string_view> examples;
  ExitCode (*run)(const Arguments&) = nullptr;

  Options all_options() const;
};

Command suite_command();
Command solve_command();
Command generate_command();
Command fuzz_command();
Command check_command();
Command exhaust_command();
Command merge_command();
Command score_command();
Command export_command();
Command bench_command();
Command compare_command();
Command report_command();
Command orders_command();
Command sweep_command();
Command deals_command();
Command refute_command();
Command hardest_command();
Command list_command();
Command worker_command();
Command reference_command();

std::vector<Command> all_commands();

/// Parses the words after the command's name, and runs it or prints its help.
ExitCode run_command(const Command& command, const std::vector<std::string>& words);

std::string overview(std::span<const Command> commands);
std::string help_for(const Command& command);

}  // namespace shisen::cli
