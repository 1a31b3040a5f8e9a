// Reads the boards that source code spells out. The code is not run.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "board/notation/statements.hpp"
#include "board/notation/string_lists.hpp"

namespace shisen::notation {

/// A board is a bracketed list of rows, or statements that each add or set one row of one name.
/// Other code is skipped, unless it changes such a list. Throws ReadError.
class CodeReader {
 public:
  /// The boards are added to `ready`, in the order in which their lists begin.
  CodeReader(const Rules& rules, std::deque<Draft>& ready) : rules_(rules), ready_(&ready) {}
  CodeReader(const CodeReader&) = delete;
  CodeReader& operator=(const CodeReader&) = delete;

  /// Whether code has been fed, and has not ended.
  bool is_open() const { return is_open_; }
  const StatementSplitter& statements() const { return statements_; }
  void feed(const Line& line);
  /// Gives out the boards that are still held, and forgets every name.
  void end();
  /// After an error, gives out the boards that were complete before it.
  void give_out_finished();

 private:
  /// A list is held back for as long as later code could change it.
  struct HeldList : StringList {
    std::string name;  ///< "all[]" for a list inside `all`. Empty if it has none, or lost it.
    bool takes_rows = false;           ///< Until it is used, or a block begins or ends.
    std::optional<int> declared_rows;  ///< The 2 of `new String[2]`.
  };

  void read(Tokens statement);
  bool read_added_rows(Tokens statement, const FoundStrings& found);
  void read_other(Tokens statement, FoundStrings found);
  void note_block(Tokens statement);
  void note_change(Tokens tokens, FoundStrings& found);
  void note_call_of_solution(Tokens arguments, FoundStrings& found);
  void refuse_unread_board(Tokens board, bool has_size, const FoundStrings& found);
  void note_use(std::string_view name);
  void refuse_change(const Token& at, std::string_view name);
  void release(std::string_view name);
  HeldList* list_named(std::string_view name);
  void give_out_first();

  Rules rules_;
  std::deque<Draft>* ready_;
  StatementSplitter statements_{[this](Tokens statement) { read(statement); }};
  std::deque<HeldList> held_;
  std::set<std::string, std::less<>> used_names_;
  bool has_loop_or_condition_ = false;
  bool is_open_ = false;
};

}  // namespace shisen::notation
