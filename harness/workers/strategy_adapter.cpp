// Compiled right after a strategy's file, in place of adapter.cpp. harness/player.cpp writes the
// request. It says `signed`, since `#define int long long` is common.

#include <array>
#include <cstdlib>
#include <sstream>
#include <string>
#include <type_traits>
#include <vector>

extern "C" void shisen_deliver(void* shisen_result, std::string&& shisen_answer);

// A move may be any type that takes four numbers in braces: an array, a tuple or the user's own.
template <typename ShisenIndex, typename ShisenBoard, typename ShisenMoves>
std::decay_t<ShisenMoves> shisen_moves_for(ShisenIndex (*)(ShisenBoard, ShisenMoves));

extern "C" void shisen_call(std::vector<std::string>& shisen_request, void* shisen_result) {
  std::istringstream shisen_words(shisen_request[0]);
  std::string shisen_text;
  unsigned shisen_luck = 0;
  shisen_words >> shisen_text >> shisen_luck;
  std::srand(shisen_luck);
  std::istringstream shisen_rows(shisen_text);
  std::vector<std::string> shisen_board;
  while (std::getline(shisen_rows, shisen_text, '/')) shisen_board.push_back(shisen_text);

  decltype(shisen_moves_for(choose)) shisen_moves;
  std::array<signed, 4> shisen_at{};
  while (shisen_words >> shisen_at[0] >> shisen_at[1] >> shisen_at[2] >> shisen_at[3]) {
    shisen_moves.push_back({shisen_at[0], shisen_at[1], shisen_at[2], shisen_at[3]});
  }
  shisen_deliver(shisen_result, std::to_string(choose(shisen_board, shisen_moves)));
}
