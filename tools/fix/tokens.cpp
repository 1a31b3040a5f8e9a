#include "tools/fix/tokens.hpp"

#include <algorithm>
#include <utility>

namespace shisen::fixing {
namespace {

constexpr std::string_view shared_keywords = "if else for while break continue return try class";
constexpr std::string_view python_keywords =
    "and or not in is def elif except finally with as import from global nonlocal lambda pass del "
    "raise assert yield True False None";
constexpr std::string_view other_keywords =
    "do switch case default catch finally throw throws new delete goto struct enum union namespace "
    "using typedef template typename operator sizeof const constexpr static final inline public "
    "private protected import package extends implements interface instanceof true false null "
    "nullptr and or not";

// Any byte of a character that is not ASCII may be part of a name.
bool is_in_word(char c) {
  return is_lower(c) || is_upper(c) || is_digit(c) || c == '_' || std::uint8_t(c) >= 0x80;
}

class Lexer {
 public:
  Lexer(std::string_view text, Syntax syntax) : text_(text), syntax_(syntax) {
    if (text.starts_with(byte_order_mark)) at_ = byte_order_mark.size();
  }

  void add_all(std::vector<Token>& tokens) {
    while (skip_blanks()) {
      if (syntax_ == Syntax::cpp && starts_line_ && rest()[0] == '#') {
        is_in_directive_ = true;
      }
      const Token token = take_token();
      if (!is_in_directive_ || token.kind == Token::Kind::number) tokens.push_back(token);
    }
  }

 private:
  std::string_view rest() const { return text_.substr(at_); }

  std::string_view take(std::size_t length) {
    const std::string_view taken = rest().substr(0, length);
    at_ += taken.size();
    line_ += static_cast<int>(std::ranges::count(taken, '\n'));
    return taken;
  }

  std::size_t length_through(std::string_view closer, std::size_t from) const {
    const std::size_t found = rest().find(closer, from);
    return found == npos ? npos : found + closer.size();
  }

  // False at the end of the text.
  bool skip_blanks() {
    const bool is_python = syntax_ == Syntax::python;
    while (!rest().empty()) {
      if (rest().starts_with("\\\n") || rest().starts_with("\\\r\n")) {
        take(length_through("\n", 0));
      } else if (rest().starts_with(is_python ? "#" : "//")) {
        take(rest().find('\n'));
      } else if (!is_python && rest().starts_with("/*")) {
        take(length_through("*/", 2));
      } else if (!is_one_of(rest()[0], " \t\r\n\f")) {
        return true;
      } else if (take(1) == "\n") {
        starts_line_ = true;
        is_in_directive_ = false;
      }
    }
    return false;
  }

  std::size_t length_of_quoted() const {
    const std::string_view text = rest();
    const std::string triple(3, text[0]);
    if (syntax_ != Syntax::cpp && text.starts_with(triple)) return length_through(triple, 3);
    std::size_t end = 1;
    while (end < text.size() && text[end] != text[0] && text[end] != '\n') {
      end += text[end] == '\\' ? 2 : 1;
    }
    return end + 1;
  }

  // A number may hold a point, and in C++ an apostrophe.
  std::size_t length_of_word() const {
    const std::string_view also = is_digit(rest()[0]) ? ".'" : "";
    const auto is_part = [&](char c) { return is_in_word(c) || is_one_of(c, also); };
    return std::ranges::find_if_not(rest(), is_part) - rest().begin();
  }

  Token::Kind kind_of_word(std::string_view word) const {
    if (is_digit(word[0])) return Token::Kind::number;
    const bool is_keyword =
        is_among(word, shared_keywords) ||
        is_among(word, syntax_ == Syntax::python ? python_keywords : other_keywords);
    return is_keyword ? Token::Kind::keyword : Token::Kind::name;
  }

  Token take_token() {
    Token token{.begin = at_, .line = line_, .starts_line = std::exchange(starts_line_, false)};
    if (syntax_ == Syntax::cpp && rest().starts_with("R\"(")) {
      token.kind = Token::Kind::quoted;
      token.text = take(length_through(")\"", 3));
    } else if (is_one_of(rest()[0], "\"'")) {
      token.kind = Token::Kind::quoted;
      token.text = take(length_of_quoted());
    } else if (is_in_word(rest()[0])) {
      token.text = take(length_of_word());
      token.kind = kind_of_word(token.text);
    } else {
      constexpr std::string_view doubles =
          "== != <= >= += -= *= /= %= &= |= ^= ++ -- && || << >> :: -> // ** :=";
      token.text = take(is_among(rest().substr(0, 2), doubles) && rest()[1] != ' ' ? 2 : 1);
    }
    return token;
  }

  std::string_view text_;
  Syntax syntax_;
  std::size_t at_ = 0;
  int line_ = 1;
  bool starts_line_ = true;
  bool is_in_directive_ = false;
};

}  // namespace

std::optional<Syntax> syntax_of(std::string_view language) {
  if (language == "cpp") return Syntax::cpp;
  if (language == "java") return Syntax::java;
  return language == "python" ? std::optional(Syntax::python) : std::nullopt;
}

Tokens::Tokens(std::string_view text, Syntax syntax) : text_(text) {
  Lexer(text, syntax).add_all(all_);
  match_brackets();
  for (std::size_t at = 1; at < end() && syntax != Syntax::python; ++at) {
    if (all_[at].is("<") && (all_[at - 1].is_name() || all_[at - 1].is("template")))
      mark_angles(at);
  }
}

void Tokens::match_brackets() {
  std::size_t open = 0;
  for (std::size_t at = 1; at < end(); ++at) {
    if (all_[at].is(") ] }") && open != 0) {
      all_[at].partner = open;
      all_[open].partner = at;
      open = all_[open].enclosing;
    }
    all_[at].enclosing = open;
    if (all_[at].is("( [ {")) open = at;
  }
}

// Only if a > comes before anything that a type cannot hold.
void Tokens::mark_angles(std::size_t open) {
  std::ptrdiff_t depth = 0;
  for (std::size_t at = open; at < end(); at = after(at)) {
    const Token& token = all_[at];
    if (token.is("and or") ||
        (token.kind == Token::Kind::sign && !token.is("< > >> , :: . ? * & [ (")))
      return;
    if (token.is("<")) ++depth;
    if (token.is("> >>")) depth -= std::ssize(token.text);
    if (depth > 0) continue;
    for (std::size_t each = open; each <= at; ++each) all_[each].is_in_angles = true;
    return;
  }
}

std::size_t Tokens::find(std::size_t from, std::string_view choices) const {
  const auto stops = [&](const Token& token) {
    return token.is(") ] }") || (token.is(choices) && !token.is_in_angles);
  };
  while (from < end() && !stops(all_[from])) from = after(from);
  return from;
}

std::string_view Tokens::text(std::size_t first, std::size_t last) const {
  if (first > last || last >= end()) return {};
  return text_.substr(all_[first].begin, all_[last].end() - all_[first].begin);
}

}  // namespace shisen::fixing
