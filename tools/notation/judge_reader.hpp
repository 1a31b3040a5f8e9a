// Reads the Korean text in which the judge shows the result of a run.
#pragma once

#include <cstdint>
#include <deque>
#include <string_view>

#include "tools/notation/array_parser.hpp"
#include "tools/notation/raw_board.hpp"

namespace shisen::notation {

/// Takes each test's input and its expected answer, and skips the rest. Throws ReadError.
class JudgeReader {
 public:
  /// The boards are added to `ready`.
  explicit JudgeReader(std::deque<RawBoard>& ready) : ready_(&ready) {}

  bool is_open() const { return section_ != Section::none; }
  /// Whether the line begins the judge's text, or goes on with it.
  bool accepts(const Line& line) const;
  void feed(const Line& line);
  /// Gives out the last board, which may have had no answer.
  void end();
  void give_out_finished();

 private:
  enum class Section : std::uint8_t { none, input, answer, output, after_output, other };

  void read_input(const Line& line, std::string_view text);
  void read_answer(const Line& line, std::string_view text);

  std::deque<RawBoard>* ready_;
  Section section_ = Section::none;
  ArrayParser input_;
  std::deque<RawBoard> unanswered_;
};

}  // namespace shisen::notation
