// Compiled right after the user's file, whose macros may change the layout of containers. So the
// rows are made here, and only pointers and lengths pass to worker.cpp and back.
#pragma once

// The file's macros end here. `#define int long long` and `#define size(x)` are common.
#undef auto
#undef char
#undef const
#undef cout
#undef data
#undef delete
#undef inline
#undef int
#undef new
#undef size
#undef size_t
#undef std
#undef string
#undef unsigned
#undef vector
#undef void

#include <string>
#include <vector>

using ShisenRows = std::vector<std::string>;

extern "C" void shisen_deliver(void* shisen_result, const char* shisen_text,
                               std::size_t shisen_length);

// NOLINTBEGIN(misc-definitions-in-headers): each program includes it once.
extern "C" void* shisen_new_rows(std::size_t shisen_height, std::size_t shisen_width) {
  return new ShisenRows(shisen_height, std::string(shisen_width, '.'));
}

extern "C" void shisen_delete_rows(void* shisen_rows) {
  delete static_cast<ShisenRows*>(shisen_rows);
}

extern "C" char* shisen_row(void* shisen_rows, std::size_t shisen_index) {
  return const_cast<char*>((*static_cast<ShisenRows*>(shisen_rows))[shisen_index].data());
}

extern "C" const void* shisen_row_object(void* shisen_rows, std::size_t shisen_index) {
  return static_cast<ShisenRows*>(shisen_rows)->data() + shisen_index;
}

// After sync_with_stdio(false), cout has a buffer of its own. <iostream> is slow to compile, so it
// is used only if the file has included it.
extern "C" void shisen_unbuffer_cout() {
#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)
  std::unitbuf(std::cout);
#endif
}
// NOLINTEND(misc-definitions-in-headers)

inline void shisen_answer(void* shisen_result, const std::string& shisen_text) {
  shisen_deliver(shisen_result, shisen_text.data(), shisen_text.size());
}
