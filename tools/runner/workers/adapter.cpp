// Calls the user's `solution`.

#include "rows.hpp"

// The board is moved in, so that no copy is timed, unless the solution wants a mutable reference.
template <typename ShisenBoard>
auto shisen_invoke(ShisenBoard& shisen_rows, void* shisen_result, int /*preferred*/)
    -> decltype(solution(0, 0, static_cast<ShisenBoard&&>(shisen_rows)), void()) {
  const auto shisen_m = static_cast<int>(shisen_rows.size());
  const auto shisen_n = static_cast<int>(shisen_rows[0].size());
  shisen_answer(shisen_result,
                solution(shisen_m, shisen_n, static_cast<ShisenBoard&&>(shisen_rows)));
}

template <typename ShisenBoard>
void shisen_invoke(ShisenBoard& shisen_rows, void* shisen_result, unsigned /*otherwise*/) {
  shisen_answer(shisen_result, solution(static_cast<int>(shisen_rows.size()),
                                        static_cast<int>(shisen_rows[0].size()), shisen_rows));
}

// The review looks for the second text in the object file. It is there only if the signature is not
// the judge's.
template <typename ShisenFunction>
auto shisen_form(int /*preferred*/)
    -> decltype(void(static_cast<ShisenFunction*>(solution)), static_cast<const char*>("")) {
  return "";
}

template <typename ShisenFunction>
const char* shisen_form(unsigned /*otherwise*/) {
  return "shisen: another signature";
}

extern "C" const char* shisen_signature() {
  return shisen_form<std::string(int, int, ShisenRows)>(0);
}

// Callgrind starts counting here, so even link-time optimisation must keep it a function.
extern "C" __attribute__((__noinline__, __used__)) void shisen_call(void* shisen_rows,
                                                                    void* shisen_result) {
  shisen_invoke(*static_cast<ShisenRows*>(shisen_rows), shisen_result, 0);
}
