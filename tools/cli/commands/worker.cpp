// Later releases call this command to time this build, so it must stay as it is.

#include "tools/gate/worker.hpp"

#include "tools/cli/command.hpp"
#include "tools/cli/options/boards.hpp"
#include "tools/gate/conditions.hpp"

namespace shisen::cli {
namespace {

struct WorkerArguments : Arguments {
  Rules rules;
  bool only_describes = false;

  void declare(OptionTable& table) {
    table.allow_operands(1, 1, "a solver");
    table.add_flag({"describe", "", "only check the solver, and print how this program was built"},
                   only_describes);
    add_rules(table, rules);
  }
};

Report worker(const WorkerArguments& arguments) {
  const AnswerFunction solve = find_answer_function(arguments.operands[0], arguments.rules);
  if (arguments.only_describes) {
    return {.text = json_text(shisen::json_of(this_environment())) + "\n"};
  }
  serve_as_worker(solve);
  return {};
}

}  // namespace

Command worker_command() {
  return {.name = "worker",
          .operands = "SOLVER",
          .details =
              "For shisen's own use: runs a built-in solver as a worker, on descriptors 3 and 4.",
          .examples = {"shisen worker bitmask --describe"},
          .handler = handler_of<WorkerArguments, worker>};
}

}  // namespace shisen::cli
