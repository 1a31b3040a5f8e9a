// Turns the judge's Korean result text into code.
#pragma once

#include "board/notation/line_reader.hpp"

namespace shisen::notation {

class JudgeText {
 public:
  bool accepts(const Line& line) const;
  /// An assignment in the same columns, or nothing for a line about the user's run.
  std::string as_code(const Line& line);

 private:
  bool begun_ = false;
  bool in_output_ = false;  ///< Among the lines that the solution printed.
  bool after_blank_ = false;
};

}  // namespace shisen::notation
