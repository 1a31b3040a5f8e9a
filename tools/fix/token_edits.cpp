// Edits of operators, constants and the order of indices and arguments.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "board/answer.hpp"
#include "tools/fix/edits.hpp"

namespace shisen::fixing {
namespace {

using namespace penalty;

// A word, with those that are often meant instead and those that are sometimes.
struct Confusion {
  std::string_view word;
  std::string_view often;
  std::string_view sometimes;
};

constexpr std::array<Confusion, 19> operators{{{"<", "<=", "> >= == !="},
                                               {"<=", "<", ">= > == !="},
                                               {">", ">=", "< <= == !="},
                                               {">=", ">", "<= < == !="},
                                               {"==", "!=", "<= >= < >"},
                                               {"!=", "==", "< > <= >="},
                                               {"+", "-", "*"},
                                               {"-", "+", "*"},
                                               {"*", "", "+ / -"},
                                               {"/", "%", "*"},
                                               {"//", "%", "*"},
                                               {"%", "", "/ //"},
                                               {"+=", "-= =", ""},
                                               {"-=", "+=", "="},
                                               {"|=", "&= =", "^="},
                                               {"&=", "|= =", "^="},
                                               {"^=", "|=", "&="},
                                               {"^", "", "& |"},
                                               {"=", "", "+= -= |= &="}}};

// Any word of a group may stand for another. A comma ends a group.
constexpr std::string_view groups =
    "++ --,&& ||,& |,<< >>,and or,true false,True False,min max,any all,first second,less greater,"
    // C++
    "front back,begin end,begin rbegin,push_back push_front,pop_back pop_front,insert erase,"
    "find rfind,lower_bound upper_bound,resize assign,set reset,any none,min_element max_element,"
    "find_first_of find_last_of,unordered_map map,unordered_set set,isupper islower isalpha,"
    // Java
    "addFirst addLast,pollFirst pollLast,peekFirst peekLast,getFirst getLast,"
    "removeFirst removeLast,poll peek,pop peek,add remove contains,get remove,put putIfAbsent,"
    "first last,firstKey lastKey,getKey getValue,keySet values,indexOf lastIndexOf,higher ceiling,"
    "HashMap TreeMap,HashSet TreeSet,isUpperCase isLowerCase,anyMatch allMatch noneMatch,"
    // Python
    "pop popleft,append appendleft,append extend,add discard remove,get pop,index rindex,"
    "keys values,sort reverse,sorted reversed list,list set,copy deepcopy,bisect_left bisect_right";

constexpr std::string_view comparisons = "< <= > >= == !=";

bool ends_operand(const Token& token) {
  return token.kind != Token::Kind::keyword &&
         (token.kind != Token::Kind::sign || token.is(") ] ++ --"));
}

// Each with its penalty. The length of an array is seldom too large.
std::vector<std::pair<int, double>> numbers_instead_of(int value, bool is_size) {
  std::vector<std::pair<int, double>> numbers{
      {value + 1, common}, {value + 2, unusual}, {2 * value, unusual}, {value / 2, unusual}};
  if (value > 20 || is_size) {
    double next_larger = usual + 0.5;
    for (const int limit : {26, 100, 101, 128, 10'000, 10'001}) {
      numbers.emplace_back(limit, limit > value ? next_larger : rare);
      if (limit > value) next_larger += 0.1;
    }
    numbers.emplace_back(10 * value, unusual);
  }
  numbers.emplace_back(value - 1, rare);
  if (is_size) return numbers;
  numbers.emplace_back(value - 1, value == 0 ? usual : common);
  if (std::abs(value) == 1) numbers.emplace_back(-value, usual);
  for (const int other : {value - 2, 0, 1}) numbers.emplace_back(other, unusual + 0.5);
  if (value >= 8) append(numbers, {{26, unusual}, {100, unusual}});
  return numbers;
}

class TokenEdits : public Editor {
 public:
  using Editor::Editor;

  Edits all() && {
    for (std::size_t at = 1; at < tokens_.end(); ++at) {
      const Token& token = tokens_[at];
      if (token.kind == Token::Kind::number) add_numbers(at);
      if (token.is_in_angles) continue;
      if (token.kind == Token::Kind::quoted) add_texts(at);
      if (token.is("( [ {")) add_swaps(at);
      add_operators(at);
      add_negations(at);
      remove_static(at);
      add_joins(at);
      add_off_by_one(at);
    }
    return std::move(edits_);
  }

 private:
  void replace_by_each(std::size_t at, std::string_view words, double penalty) {
    for (const std::string_view word : split(words, ' ')) {
      const bool is_foreign = word == "//" && !outline_.is_python();
      if (!word.empty() && !is_foreign) replace({at, at}, word, penalty);
    }
  }

  // As in `int* a`, `auto& [a, b]`, `[&]` and `int a[4] = {}`.
  bool is_in_declaration(std::size_t at) const {
    if (tokens_[at].is("* & &&"))
      return outline_.is_declared_at(at + 1) || tokens_[at - 1].is("auto [") ||
             tokens_[at + 1].is(";");
    const auto has_that_value = [&](const Variable& each) { return each.value.first == at + 1; };
    return !outline_.is_python() && std::ranges::any_of(outline_.variables, has_that_value);
  }

  void add_operators(std::size_t at) {
    const Token& token = tokens_[at];
    if (is_in_declaration(at) || tokens_[at - 1].is("operator")) return;
    if (tokens_[at - 2].is("util")) return;  // As in `import java.util.*;`.
    for (const std::string_view group : groups_) {
      if (token.is(group) && outline_.variable_at(at) == nullptr)
        replace_by_each(at, group, common + 0.5);
    }
    if (!ends_operand(tokens_[at - 1])) {
      if (token.is("-")) remove({at, at}, usual);
      return;
    }
    for (const auto& [word, often, sometimes] : operators) {
      const bool assigns_no_number = token.is("=") && (tokens_[at + 1].is("new { [") ||
                                                       tokens_[at + 1].text.starts_with('\''));
      if (token.text != word || assigns_no_number) continue;
      replace_by_each(at, often, token.is("< <= > >=") ? common - 0.25 : common);
      replace_by_each(at, sometimes, token.is("=") ? unusual + 0.5 : usual + 0.5);
    }
    const bool is_in_brackets = tokens_[token.enclosing].is("(");
    const bool is_in_for = tokens_[token.enclosing - 1].is("for");
    if (token.is("=") && is_in_brackets && !is_in_for) replace({at, at}, "==", common);
    if (token.is("==") && !is_in_brackets) replace({at, at}, "=", unusual);
  }

  // The token after a name with its fields, indices and arguments, or after a bracket.
  std::size_t after_operand(std::size_t at) const {
    at = tokens_.after(at);
    while (tokens_[at].is("( [ . -> ::")) at = tokens_[at].is("( [") ? tokens_.after(at) : at + 2;
    return at;
  }

  void add_negations(std::size_t at) {
    const Token& token = tokens_[at];
    const Token& before = tokens_[at - 1];
    if (token.is("! not ~")) remove({at, at}, common + 0.5);
    if (token.is("&=")) replace({at + 1, at + 1}, fmt::format("~{}", tokens_[at + 1].text), usual);
    if (token.is("is")) insert_after(at, " not", usual);
    if (token.is("in") && outline_.is_python()) replace({at, at}, "not in", usual);
    if (!token.is_name() && !token.is("(")) return;

    const bool is_in_condition = before.is("&& || and or if elif while") ||
                                 (before.is("(") && tokens_[at - 2].is("if while && || ("));
    const Token& next = tokens_[after_operand(at)];
    const bool is_whole = next.is(") ; : ? && || and or else for") || next.starts_line;
    const bool is_header = !outline_.is_python() && before.is("if while");
    if (!is_whole || is_header || !(is_in_condition || before.is("return ="))) return;
    const std::string negated = (outline_.is_python() ? "not " : "!") + std::string(token.text);
    replace({at, at}, negated, is_in_condition ? common + 0.5 : unusual + 0.5);
  }

  void remove_static(std::size_t at) {
    const bool is_local = tokens_[at].is("static") && outline_.statement_at(at) != nullptr;
    if (is_local && !tokens_[at + 1].is("const constexpr")) remove({at, at}, unusual);
  }

  // For a list of letters that is given as the answer, or printed into it as "[A, B]".
  void add_joins(std::size_t at) {
    if (outline_.is_cpp() || !tokens_[at].is_name()) return;
    const Range value{at, after_operand(at) - 1};
    if (outline_.is_python() && (tokens_[at - 1].is("return") || tokens_[at].is("str"))) {
      const bool is_printed = tokens_[at].is("str") && tokens_[at + 1].is("(");
      const Range list = is_printed ? Range{at + 2, tokens_[at + 1].partner - 1} : value;
      replace(value, fmt::format("\"\".join({})", outline_.text_of(list)), usual);
    }
    const Variable* list = outline_.variable_at(at);
    if (list == nullptr || outline_.text_of({at + 1, at + 4}) != ".toString()") return;
    const std::string_view name = tokens_[at].text;
    if (list->dimensions == 1) replace({at, at + 4}, fmt::format("new String({})", name), usual);
    if (!contains(list->type, "<")) return;
    replace({at, at + 4},
            fmt::format("{}.stream().map(String::valueOf).reduce(\"\", String::concat)", name),
            usual);
  }

  // After a whole number that ends an index, an argument, a value or a side of a comparison.
  void add_off_by_one(std::size_t at) {
    const Token& next = tokens_[at + 1];
    const bool ends_line = next.starts_line || next.text.empty();
    if (!next.is("] ) } , ; : && || and or") && !next.is(comparisons) && !ends_line) return;
    const Variable* variable = outline_.variable_at(at);
    const bool is_whole_number =
        variable != nullptr && variable->name != at && variable->dimensions == 0 &&
        (variable->type.empty() || is_among(variable->type, "int long size_t char"));
    const std::size_t callee = tokens_[at].is(")") ? tokens_[at].partner - 1 : at;
    const bool is_length =
        tokens_[callee].is("size length len min max abs") && !tokens_[at + 1].is("(");
    if ((!is_whole_number && !is_length) || tokens_[at - 1].is("++ --")) return;
    const double penalty = is_length || tokens_[at - 1].is(comparisons) ? unusual : rare;
    insert_after(at, " + 1", penalty);
    insert_after(at, " - 1", penalty);
  }

  // Whether it is the length of an array, or the whole value of a constant that may be one.
  bool may_be_a_size(std::size_t at) const {
    const std::size_t open = tokens_[at].enclosing;
    std::size_t name = open;
    while (tokens_[name - 1].is("]")) name = tokens_[name - 1].partner;
    const bool is_a_length = outline_.is_declared_at(name - 1) || tokens_[name - 2].is("new");
    return tokens_[at].is_in_angles || (tokens_[open].is("[") && is_a_length) ||
           (leading_number(tokens_[at].text) > 20 && outline_.statement_at(at) == nullptr);
  }

  void add_numbers(std::size_t at) {
    const std::string_view digits = tokens_[at].text;
    if (digits.size() > 7 || !std::ranges::all_of(digits, is_digit)) return;
    const bool follows_sign = tokens_[at - 1].is("+ -");
    const bool is_negative = tokens_[at - 1].is("-") && !ends_operand(tokens_[at - 2]);
    const bool is_added = follows_sign && !is_negative;
    const int value = (is_negative ? -1 : 1) * leading_number(digits);
    const bool is_size = may_be_a_size(at);
    if (is_added) replace({at - 2, at}, tokens_[at - 2].text, common + 0.5);
    for (const auto& [other, penalty] : numbers_instead_of(value, is_size)) {
      if (is_added && other <= 0) continue;
      Edit& edit = replace({is_negative ? at - 1 : at, at}, std::to_string(other), penalty);
      if (is_size) edit.kind = Edit::Kind::size;
    }
  }

  // The characters of the puzzle, and those of the file.
  std::set<char> characters() const {
    std::set<char> characters{'.', '*', 'A', 'Z'};
    for (std::size_t at = 1; at < tokens_.end(); ++at) {
      const bool is_one = tokens_[at].kind == Token::Kind::quoted && tokens_[at].text.size() == 3;
      if (is_one && !is_one_of(tokens_[at].text[1], "\"'")) characters.insert(tokens_[at].text[1]);
    }
    return characters;
  }

  void add_texts(std::size_t at) {
    const std::string_view whole = tokens_[at].text;
    const auto add = [&](std::string_view text, double penalty) {
      replace({at, at}, fmt::format("{0}{1}{0}", whole[0], text), penalty);
    };
    if (whole.size() == 3) {
      for (const char other : characters()) {
        add({&other, 1}, is_one_of(other, ".*AZ") ? usual : unusual);
      }
    }
    if (is_among(whole, "'A' 'Z'") && !outline_.is_python() && tokens_[at - 1].is("=")) {
      insert_after(at, whole[1] == 'A' ? " - 1" : " + 1", usual - 0.25);
    }
    const bool is_string = whole[0] == '"' || (whole[0] == '\'' && outline_.is_python());
    if (!is_string || whole.size() > 30) return;
    add(impossible_text, is_impossible_misspelt(whole.substr(1, whole.size() - 2)) ? 0 : rare);
    add("", unusual);
    if (whole.size() > 20) add("ABCDEFGHIJKLMNOPQRSTUVWXYZ", usual);
    if (whole.size() <= 4) add(".*", rare);
  }

  void swap(Range one, Range other, double penalty) {
    if (one.is_empty() || other.is_empty()) return;
    const std::size_t gap = tokens_[one.last].end();
    const std::string_view between = outline_.text.substr(gap, tokens_[other.first].begin - gap);
    replace({one.first, other.last},
            fmt::format("{}{}{}", outline_.text_of(other), between, outline_.text_of(one)),
            penalty);
  }

  void add_swaps(std::size_t open) {
    constexpr std::size_t max_items = 8;
    const std::size_t close = tokens_[open].partner;
    if (tokens_[open].is("[") && tokens_[close + 1].is("[")) {
      swap({open + 1, close - 1}, {close + 2, tokens_[close + 1].partner - 1}, usual);
    }
    const std::vector<Range> items = outline_.items_in(open);
    const Statement* statement = outline_.statement_at(open);
    const bool has_statements =
        tokens_[tokens_.find(open + 1, ";")].is(";") ||
        (statement != nullptr && statement->first == open && !outline_.is_python());
    if (has_statements || items.size() > max_items) return;
    for (std::size_t i = 1; i < items.size(); ++i) {
      const bool are_parameters = outline_.is_declared_at(items[i].last) && items[i].size() > 1;
      const auto type_of = [&](Range item) { return tokens_.text(item.first, item.last - 1); };
      const bool have_one_type = type_of(items[i - 1]) == type_of(items[i]);
      if (!are_parameters || have_one_type) swap(items[i - 1], items[i], usual + 0.5);
    }
  }

  std::vector<std::string_view> groups_ = split(groups, ',');
};

}  // namespace

Edits token_edits(const Outline& outline) { return TokenEdits(outline).all(); }

}  // namespace shisen::fixing
