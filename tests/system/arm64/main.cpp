// Answers plain boards with one solver. It is all of shisen that is built for 64-bit Arm.

#include <iostream>

#include "solver/solver.hpp"

int main(int argc, char** argv) {
  const shisen::Solver* const solver = argc == 2 ? shisen::find_solver(argv[1]) : nullptr;
  if (solver == nullptr) return 127;
  std::ios::sync_with_stdio(false);
  for (int height = 0, width = 0; std::cin >> height >> width;) {
    shisen::Rows rows(height);
    for (std::string& row : rows) std::cin >> row;
    std::cout << solver->solve(rows, shisen::judge_rules).answer.text() << '\n';
  }
}
