// The distributions of the depth and of the number of orders, as a page.
#pragma once

#include "tools/study/orders.hpp"

namespace shisen::cli {

std::string orders_page(std::span<const BoardMeasures> boards, const Rules& rules);

}  // namespace shisen::cli
