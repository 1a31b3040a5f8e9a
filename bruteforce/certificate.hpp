// Certificates that a board is impossible.
#pragma once

#include "bruteforce/pairs.hpp"

namespace shisen {

/// Checks a proof that a board with two tiles of a kind is impossible: a set of its pairs, not
/// empty, of which none connects while only that set and the walls stand. Whichever of them went
/// first would be an illegal move.
bool proves_impossible(PairRoutes& pairs, PairSet set);

}  // namespace shisen
