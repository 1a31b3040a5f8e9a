#include "board/notation/array_parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "board/notation/line_forms.hpp"

namespace shisen::notation {
namespace {

constexpr std::size_t max_depth = 16;

bool is_board_key(std::string_view key) { return key == "BOARD" || key == "BOARDS"; }
bool is_answer_key(std::string_view key) { return key == "ANSWER" || key == "EXPECTED"; }

char closer_of(char bracket) {
  if (bracket == '(') return ')';
  return bracket == '[' ? ']' : '}';
}

// Markdown writes a wall as "\*".
DraftRow parse_escaped_row(const Line& line, std::string_view text) {
  if (!contains(text, "\\*")) return parse_row(line, text);
  DraftRow row(line.position_of(text));
  for (auto at = text.find("\\*"); at != std::string_view::npos; at = text.find("\\*")) {
    row.append(line, text.substr(0, at));
    text.remove_prefix(at + 1);
  }
  row.append(line, text);
  return row;
}

}  // namespace

void ArrayParser::feed(const Line& line, std::deque<Draft>& boards) {
  boards_ = &boards;
  const std::string text = frames_.empty() ? unwrapped(line.text) : std::string(line.text);
  const Line plain{line.number, text, line.original, line.first_column};
  if (frames_.empty()) frames_.push_back({.start = {line.number, line.first_column}});

  Tokenizer tokens(plain);
  while (const auto token = tokens.next()) {
    switch (token->kind) {
      case Token::Kind::open:
        open(plain, *token);
        break;
      case Token::Kind::close:
        close(plain, *token);
        break;
      case Token::Kind::key:
        frames_.back().key = upper_cased(token->text);
        frames_.back().keyed = true;
        break;
      case Token::Kind::number:
        add_number(plain, *token);
        break;
      default:
        add_word(plain, *token);
    }
  }
  if (frames_.size() == 1) end_statement();
}

std::optional<Position> ArrayParser::open_bracket() const {
  return frames_.size() > 1 ? std::optional(frames_[1].start) : std::nullopt;
}

void ArrayParser::open(const Line& line, const Token& token) {
  const Position at = line.position_of(token.text);
  if (frames_.size() > max_depth) {
    throw ReadError(at, fmt::format("brackets nested deeper than the limit of {}", max_depth));
  }
  Frame& parent = frames_.back();
  const std::string key = std::exchange(parent.key, {});
  const bool in_object = parent.bracket == '{' && !key.empty();
  const bool foreign = in_object ? !is_board_key(key) : parent.foreign;
  // In a list, a board is finished when the next begins, whatever errors that may hold.
  if (auto earlier = parent.keyed ? std::nullopt : take_board(parent)) {
    boards_->push_back(std::move(*earlier));
  }
  // Outside brackets, the words before an array only declare it: "vector<string> board".
  if (frames_.size() == 1 && !parent.board) parent.words.clear();
  frames_.push_back({.bracket = token.text[0], .start = at, .foreign = foreign});
}

void ArrayParser::close(const Line& line, const Token& token) {
  if (frames_.size() == 1 || token.text[0] != closer_of(frames_.back().bracket)) {
    throw ReadError(line.position_of(token.text),
                    fmt::format("this {} closes no bracket of its kind", token.text));
  }
  Frame frame = std::move(frames_.back());
  frames_.pop_back();
  if (!frame.grid.rows.empty() && (frame.board || !frame.words.empty())) {
    throw ReadError(frame.start, "this array mixes lists of cells with other things");
  }
  if (auto board = take_board(frame)) {
    add_board(std::move(*board));
  } else if (frame.keyed && !frame.foreign) {
    throw ReadError(frame.start, "no board: this object has no rows under the key \"board\"");
  } else if (!frame.grid.rows.empty()) {
    add_board(std::move(frame.grid));
  } else if (!frame.words.empty()) {
    add_list(frame);
  }
}

void ArrayParser::add_number(const Line& line, const Token& token) {
  Frame& frame = frames_.back();
  const std::string key = std::exchange(frame.key, {});
  Number number{std::string(token.text), line.position_of(token.text)};
  if (key == "M") {
    frame.stated_rows = std::move(number);
  } else if (key == "N") {
    frame.stated_cols = std::move(number);
  } else if (key.empty() && !frame.foreign) {
    // Only the last two can be a size; a table may number its rows before them.
    if (frame.numbers.size() == 2) frame.numbers.erase(frame.numbers.begin());
    frame.numbers.push_back(std::move(number));
  }
}

void ArrayParser::add_word(const Line& line, const Token& token) {
  Frame& frame = frames_.back();
  const std::string key = std::exchange(frame.key, {});
  const bool has_text = token.kind == Token::Kind::quoted || token.text != "null";
  if (is_answer_key(key) && has_text) frame.answer = token.text;
  if (is_board_key(key) && has_text) {
    Draft board;
    const auto rows = joined_rows(token.text);
    for (const std::string_view row : rows) board.add(parse_row(line, row));
    if (rows.empty()) board.add(parse_row(line, token.text));
    add_board(std::move(board));
  }
  if (!key.empty() || frame.foreign) return;

  const Position at = line.position_of(token.text);
  if (frame.words.size() == max_side) {
    throw ReadError(at, fmt::format("an array longer than the limit of {}", max_side));
  }
  Word word{DraftRow(at), std::string(token.text.substr(0, max_side))};
  try {
    word.row = parse_escaped_row(line, token.text);
  } catch (const ReadError&) {
    word.error = std::current_exception();
  }
  frame.words.push_back(std::move(word));
}

// A list of words is a board, unless it is one row of a board that is given cell by cell.
void ArrayParser::add_list(Frame& list) {
  if (!list.numbers.empty()) throw ReadError(list.numbers[0].position, "a number among the rows");
  for (const Word& word : list.words) {
    if (word.error) std::rethrow_exception(word.error);
  }
  Frame& parent = frames_.back();
  const bool in_plain_list = frames_.size() > 1 && !parent.keyed && parent.numbers.empty();
  const auto is_cell = [](const Word& word) { return word.row.cells().size() == 1; };
  if (in_plain_list && std::ranges::all_of(list.words, is_cell)) {
    DraftRow row(list.start);
    for (const Word& word : list.words) row.append(word.row);
    parent.grid.add(std::move(row));
    return;
  }
  Draft board;
  for (Word& word : list.words) board.add(std::move(word.row));
  add_board(std::move(board));
}

void ArrayParser::add_board(Draft board) {
  Frame& frame = frames_.back();
  if (auto earlier = take_board(frame)) boards_->push_back(std::move(*earlier));
  if (frame.numbers.size() == 2) {
    frame.stated_rows = frame.numbers[0];
    frame.stated_cols = frame.numbers[1];
  }
  frame.numbers.clear();
  if (!frame.words.empty() && frame.bracket != '(') {
    throw ReadError(frame.words[0].row.position_of(0), "this array mixes rows with arrays");
  }
  frame.board = std::move(board);
}

std::optional<Draft> ArrayParser::take_board(Frame& frame) {
  if (!frame.board) return std::nullopt;
  Draft board = std::move(*frame.board);
  frame.board.reset();
  if (frame.words.size() > 1) {
    throw ReadError(frame.words[1].row.position_of(0), "more text than one answer beside a board");
  }
  if (!frame.words.empty()) frame.answer = frame.words[0].text;
  if (frame.answer) board.answer = std::exchange(frame.answer, std::nullopt);
  if (frame.stated_rows && frame.stated_cols) {
    const auto side = [](const Number& number) {
      return parse_side(number.digits, number.position);
    };
    board.stated = {{side(*frame.stated_rows), side(*frame.stated_cols)},
                    frame.stated_rows->position};
  }
  frame.stated_rows.reset();
  frame.stated_cols.reset();
  frame.words.clear();
  return board;
}

void ArrayParser::end_statement() {
  auto board = take_board(frames_[0]);
  if (!board) throw ReadError(frames_[0].start, "no board: these brackets hold no rows");
  boards_->push_back(std::move(*board));
  frames_.clear();
}

}  // namespace shisen::notation
