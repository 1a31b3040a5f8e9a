// The variables of pasted code: boards that wait for more rows, a size or an answer.
#pragma once

#include <deque>

#include "board/notation/draft.hpp"

namespace shisen::notation {

enum class Role : std::uint8_t { none, rows, cols, answer };

/// What a name such as `m`, `n` or `expected` stands for.
Role role_of(std::string_view name);

struct Value {
  std::string text;
  Position position;
};

/// Gives a board one side of its size, or its answer.
void carry(const Value& value, Role role, Draft& board);

struct Variable {
  std::string name;  ///< Empty for the boards of a call.
  std::deque<Draft> boards;
  std::vector<Value> values;  ///< Numbers or texts; beside a board, its declared length.
  Role role = Role::none;
  bool used = false;

  bool waits() const { return !used && (!boards.empty() || role != Role::none); }
  std::deque<Draft> use_boards();
};

/// Boards are given out when their case ends. Throws ReadError.
class Variables {
 public:
  /// The next board takes `size`, which a size line has stated.
  Variables(std::deque<Draft>& ready, std::optional<StatedSize>& size)
      : ready_(&ready), size_(&size) {}

  Variable* find(std::string_view name);
  Variable& assign(Variable variable);
  void end_case();
  /// Ends the case and forgets every variable.
  void end_code(bool other_notation_follows);

 private:
  void attach(Role role);

  std::deque<Draft>* ready_;
  std::optional<StatedSize>* size_;
  std::deque<Variable> all_;  ///< In the order of assignment.
};

}  // namespace shisen::notation
