// Compiled right after the user's file. It says `signed`, since `#define int long long` is common.

#include <string>
#include <vector>

extern "C" void shisen_deliver(void* shisen_result, std::string&& shisen_answer);

// The board is moved in, so that no copy is timed, unless the solution wants a mutable reference.
template <typename ShisenRows>
auto shisen_invoke(ShisenRows& shisen_rows, void* shisen_result, signed /*preferred*/)
    -> decltype(solution(0, 0, static_cast<ShisenRows&&>(shisen_rows)), void()) {
  const auto shisen_m = static_cast<signed>(shisen_rows.size());
  const auto shisen_n = static_cast<signed>(shisen_rows[0].size());
  shisen_deliver(shisen_result,
                 solution(shisen_m, shisen_n, static_cast<ShisenRows&&>(shisen_rows)));
}

template <typename ShisenRows>
void shisen_invoke(ShisenRows& shisen_rows, void* shisen_result, unsigned /*otherwise*/) {
  shisen_deliver(shisen_result, solution(static_cast<signed>(shisen_rows.size()),
                                         static_cast<signed>(shisen_rows[0].size()), shisen_rows));
}

// The second text ends up in the object file only if the signature is not the judge's.
template <typename ShisenFunction>
auto shisen_form(signed /*preferred*/)
    -> decltype(void(static_cast<ShisenFunction*>(solution)), static_cast<const char*>("")) {
  return "";
}

template <typename ShisenFunction>
const char* shisen_form(unsigned /*otherwise*/) {
  return "shisen: another signature";
}

extern "C" const char* shisen_signature() {
  return shisen_form<std::string(signed, signed, std::vector<std::string>)>(0);
}

// Callgrind starts counting here, so even link-time optimisation must keep it a function.
extern "C" __attribute__((__noinline__, __used__)) void shisen_call(
    std::vector<std::string>& shisen_rows, void* shisen_result) {
  shisen_invoke(shisen_rows, shisen_result, 0);
}
