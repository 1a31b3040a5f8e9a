#include "tools/runner/faults/catalogue.hpp"

#include <algorithm>

#include "tools/runner/faults/parts.hpp"

namespace shisen {

std::span<const Fault> faults() {
  static const std::vector<Fault> all = [] {
    std::vector<Fault> joined;
    for (const auto group :
         {fault::path_faults, fault::order_faults, fault::limit_faults, fault::state_faults}) {
      std::ranges::move(group(), std::back_inserter(joined));
    }
    return joined;
  }();
  return all;
}

const Fault* find_fault(std::string_view name) {
  const auto found = std::ranges::find(faults(), name, &Fault::name);
  return found == faults().end() ? nullptr : &*found;
}

}  // namespace shisen
