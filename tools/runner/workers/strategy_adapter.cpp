// Calls the user's `choose`, in place of adapter.cpp. study/strategies/player.cpp writes the
// request. It includes no header that the file may lack, since the file's macros could break one.

#include "rows.hpp"

#undef push_back

extern "C" void shisen_seed(unsigned shisen_number);

// A move may be any type that takes four numbers in braces: an array, a tuple or the user's own.
template <typename ShisenIndex, typename ShisenBoard, typename ShisenMoves>
std::decay_t<ShisenMoves> shisen_moves_for(ShisenIndex (*)(ShisenBoard, ShisenMoves));

// `shisen_at` points to the space before the number.
inline unsigned shisen_take_number(const char*& shisen_at) {
  unsigned shisen_number = 0;
  while (*++shisen_at >= '0') shisen_number = 10 * shisen_number + unsigned(*shisen_at - '0');
  return shisen_number;
}

extern "C" void shisen_call(void* shisen_request, void* shisen_result) {
  const char* shisen_at = shisen_row(shisen_request, 0);
  ShisenRows shisen_board(1);
  for (; *shisen_at != ' '; ++shisen_at) {
    if (*shisen_at == '/') {
      shisen_board.emplace_back();
    } else {
      shisen_board[shisen_board.size() - 1] += *shisen_at;
    }
  }
  shisen_seed(shisen_take_number(shisen_at));
  const auto shisen_next = [&] { return static_cast<int>(shisen_take_number(shisen_at)); };
  decltype(shisen_moves_for(choose)) shisen_moves;
  while (*shisen_at != 0) {
    shisen_moves.push_back({shisen_next(), shisen_next(), shisen_next(), shisen_next()});
  }
  shisen_answer(shisen_result, std::to_string(choose(shisen_board, shisen_moves)));
}
