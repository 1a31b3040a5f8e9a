#include "tools/gate/worker.hpp"

#include "bench/floor.hpp"
#include "tools/gate/yardstick.hpp"
#include "tools/runner/built_in.hpp"
#include "tools/runner/faults/catalogue.hpp"
#include "tools/runner/workers/rows.hpp"
#include "tools/runner/workers/serve.hpp"

// Callgrind finds these two by name, and counts from shisen_call to shisen_deliver.
extern "C" [[gnu::noinline]] void shisen_deliver(void* shisen_result, const char* shisen_text,
                                                 std::size_t shisen_length) {
  static_cast<shisen_worker::Result*>(shisen_result)->deliver(shisen_text, shisen_length);
}

extern "C" [[gnu::noinline]] void shisen_call(const shisen::AnswerFunction& solve,
                                              const shisen::Rows& rows,
                                              shisen_worker::Result& result) {
  shisen_answer(&result, solve(rows));
}

namespace shisen {

AnswerFunction find_answer_function(const std::string& name, const Rules& rules) {
  if (name == yardstick_name) return solve_as_yardstick;
  if (name == floor_name) return read_cells;
  if (const auto solve = find_solve_function(name, rules)) {
    return [solve](const Rows& rows) { return to_string(solve(rows).answer); };
  }
  if (!find_built_in(name, rules)) throw Error("there is no solver named " + name);
  return find_fault(name)->make();
}

void serve_as_worker(const AnswerFunction& solve) {
  const auto call = [&](void* rows, shisen_worker::Result& result) {
    shisen_call(solve, *static_cast<Rows*>(rows), result);
  };
  if (shisen_worker::serve(call) != 0) throw Error("descriptors 3 and 4 are not open");
}

}  // namespace shisen
