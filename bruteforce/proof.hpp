// Certificates that a board is impossible.
#pragma once

#include <string_view>

#include "bruteforce/field.hpp"

namespace shisen {

/// Checks a proof that a board with two tiles of a kind is impossible: a set of its pairs, not
/// empty, of which none connects while only that set and the walls stand. Whichever of them went
/// first would be an illegal move. The set is given by its letters. Leaves the field as it was.
bool proves_impossible(Field& field, std::string_view letters);

}  // namespace shisen
