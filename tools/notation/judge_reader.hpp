// Reads the Korean text in which the judge shows the result of a run.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "tools/notation/array_parser.hpp"
#include "tools/notation/raw_board.hpp"

namespace shisen::notation {

/// Takes each test's input and its expected answer, and skips the rest. Throws ReadError.
class JudgeReader {
 public:
  explicit JudgeReader(BoardSink sink) : sink_(std::move(sink)) {}

  bool is_open() const { return section_ != Section::none; }
  /// Whether the line begins the judge's text, or goes on with it.
  bool accepts(const Line& line) const;
  void feed(const Line& line);
  void end();
  /// Gives out the boards that wait for an answer, without one.
  void flush();

 private:
  enum class Section : std::uint8_t { none, input, answer, output, after_output, other };

  void read_input(const Line& line, std::string_view text);
  void read_answer(const Line& line, std::string_view text);

  BoardSink sink_;
  Section section_ = Section::none;
  std::vector<RawBoard> unanswered_;
  ArrayParser input_{[this](RawBoard board) { unanswered_.push_back(std::move(board)); }};
};

}  // namespace shisen::notation
