// A built-in solver behind the worker protocol, so that it can be timed in fresh processes, and so
// that one build can time another. Later releases call this command, so it must stay as it is.

#include "bench/floor.hpp"
#include "tools/cli/command.hpp"
#include "tools/cli/options/boards.hpp"
#include "tools/gate/yardstick.hpp"
#include "tools/runner/faults/catalogue.hpp"
#include "tools/runner/workers/rows.hpp"
#include "tools/runner/workers/serve.hpp"

using shisen_harness::Result;

// Callgrind finds these two by name, and counts from shisen_call to shisen_deliver.
extern "C" [[gnu::noinline]] void shisen_deliver(void* shisen_result, const char* shisen_text,
                                                 std::size_t shisen_length) {
  static_cast<Result*>(shisen_result)->deliver(shisen_text, shisen_length);
}

extern "C" [[gnu::noinline]] void shisen_call(const shisen::AnswerFunction& solve,
                                              const shisen::Rows& rows, Result& result) {
  shisen_answer(&result, solve(rows));
}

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

AnswerFunction find_function(const std::string& name, const Rules& rules) {
  if (name == yardstick_name) return solve_as_yardstick;
  if (name == floor_name) return read_cells;
  if (const auto solve = find_solve_function(name, rules)) {
    return [solve](const Rows& rows) { return to_string(solve(rows).answer); };
  }
  if (!find_built_in(name, rules)) throw Error("there is no solver named " + name);
  return find_fault(name)->make();
}

Report worker(const WorkerArguments& arguments) {
  const AnswerFunction solve = find_function(arguments.operands[0], arguments.rules);
  if (arguments.only_describes) {
    return {.text = json_text(shisen::json_of(this_environment())) + "\n"};
  }
  const int status = shisen_harness::serve(
      [&](void* rows, Result& result) { shisen_call(solve, *static_cast<Rows*>(rows), result); });
  if (status != 0) throw Error("descriptors 3 and 4 are not open");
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
