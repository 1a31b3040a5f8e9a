// One text that holds many edits, so that one build serves them all. A number that is known only
// at run time chooses the edit: 1 for the first, and so on.
#pragma once

#include <optional>

#include "tools/fix/edits.hpp"

namespace shisen::fixing {

/// How many tokens such a text must copy for the edit. Nothing if the edit needs a build of its
/// own, as the length of an array does.
std::optional<std::size_t> tokens_to_copy(const Outline& outline, const Edit& edit);

struct SwitchedText {
  std::string text;
  std::vector<std::size_t> edit_on_line;  ///< Its number, or 0, for each line from 1.
};

/// If there are several edits, each must have `tokens_to_copy`.
SwitchedText switch_between(const Outline& outline, std::span<const Edit* const> edits);

}  // namespace shisen::fixing
