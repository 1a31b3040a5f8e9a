#include "bruteforce/certificate.hpp"

#include <bit>

namespace shisen {

bool proves_impossible(PairRoutes& pairs, PairSet set) {
  if (set == 0 || (set & ~pairs.all()) != 0) return false;
  for (PairSet rest = set; rest != 0; rest &= rest - 1) {
    if (pairs.connects(std::countr_zero(rest), set)) return false;
  }
  return true;
}

}  // namespace shisen
