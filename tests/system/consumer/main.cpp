#include <shisen/shisen.hpp>

#include <iostream>

int main() {
  const auto gives_up = [](int, int, const std::vector<std::string>&) { return "IMPOSSIBLE"; };
  const auto found = shisen::find_counterexample(gives_up);
  std::cout << shisen::solve({"DBA", "C*A", "CDB"}) << ' ' << (found ? found->expected : "none")
            << '\n';
}
