#pragma once

#include "generators/family.hpp"

// registry.cpp says what each of these builds.
namespace shisen::family {

std::optional<Board> build_uniform(const Attempt& attempt);
std::optional<Board> build_solvable(const Attempt& attempt);

std::optional<Board> build_dense(const Attempt& attempt);
void bias_dense(BoardOptions& options, const Rules& rules, Random& random);

std::optional<Board> build_near_miss(const Attempt& attempt);
void bias_near_miss(BoardOptions& options, const Rules& rules, Random& random);

std::optional<Board> build_chain(const Attempt& attempt);
std::optional<Board> build_deadlock(const Attempt& attempt);

std::optional<Board> build_edges(const Attempt& attempt);
void bias_edges(BoardOptions& options, const Rules& rules, Random& random);

}  // namespace shisen::family
