#include "tools/fix/edits.hpp"

#include <gmock/gmock.h>

#include "generators/random.hpp"
#include "tests/helpers/program.hpp"
#include "tools/fix/switched.hpp"

namespace shisen::fixing {
namespace {

Strings edited_texts(std::string_view text, Syntax syntax) {
  const Outline outline(text, syntax);
  Strings texts;
  for (const Edit& edit : all_edits(outline)) texts.push_back(edited_text(outline, edit));
  return texts;
}

// Each pair is a part of the text, and what one edit makes of it.
void expect_edits(const std::string& text, Syntax syntax,
                  const std::vector<std::pair<std::string, std::string>>& changes,
                  bool are_made = true) {
  const Strings texts = edited_texts(text, syntax);
  for (const auto& [from, to] : changes) {
    EXPECT_EQ(std::ranges::count(texts, replaced(text, from, to)) > 0, are_made)
        << from << " to " << to;
  }
}

TEST(Edits, OfCpp) {
  const std::string text = R"(#define SIDE 100
map<char, vector<int>> seen;
int grid[SIDE][SIDE] = {0,}, R, C;
struct Cell { int row, col; };
string solution(int m, int n, vector<string> board) {
  bool found;
  for (Cell at : cells) {
    if (!found && board[at.row][at.col] < 'A') {
      found = open(m, n - 1);  // a < b
    }
  }
  return "IMPOSIBLE";
})";
  expect_edits(
      text, Syntax::cpp,
      {{"100", "101"},
       {"] < 'A'", "] <= 'A'"},
       {"!found", "found"},
       {"&&", "||"},
       {"'A'", "'.'"},
       {"at.row", "at.col"},
       {"[at.row][at.col]", "[at.col][at.row]"},
       {"open(m,", "open(n,"},
       {"m, n - 1", "n - 1, m"},
       {"n - 1", "n"},
       {"int m, int n", "int n, int m"},
       {"bool found", "bool found = false"},
       {"a < b", "a < b\n      break;"},
       {"bool found", "seen.clear();\n  bool found"},
       {"bool found", "R = m;\n  C = n;\n  bool found"},
       {"bool found", "for (auto& line : grid) for (auto& each : line) each = {};\n  bool found"},
       {"IMPOSIBLE", "IMPOSSIBLE"}});
  expect_edits(text, Syntax::cpp,
               {{"map<", "map<="}, {"a < b", "a <= b"}, {"open(m,", "open(board,"}}, false);
}

TEST(Edits, OfTypedefsReferencesAndLibraryCalls) {
  const std::string text = R"(typedef pair<int, int> pii;
namespace { char grid[10][101]; int sides; }
void wipe(string row, int count, pii a, pii b) {
  static int mask;
  if (row.find(1) < count) mask &= a.first;
  if (count < mask) use(a);
  else if (count) use(b);
})";
  expect_edits(text, Syntax::cpp,
               {{"use(a)", "use(b)"},
                {"[10]", "[101]"},
                {"(count) use", "(sides) use"},
                {"string row", "string& row"},
                {"static ", ""},
                {"find", "rfind"},
                {"&= a", "&= ~a"},
                {"if (count <", "else if (count <"},
                {"else ", ""}});
  expect_edits(text, Syntax::cpp, {{"int count", "int& count"}, {"< mask", "< count"}}, false);
}

// One such edit would keep every copy of the lambda from compiling.
TEST(Edits, NeverAssignToWhatALambdaOfJavaUses) {
  const std::string text =
      "class S { void f() { Set<T> seen = make(); int a = 0, b = 0; "
      "while (more()) { b++; each(x -> seen.add(a)); } } }";
  expect_edits(text, Syntax::java, {{"b++", "seen.clear(); b++"}});
  expect_edits(text, Syntax::java, {{"b++", "a++"}, {"b++", "seen = make(); b++"}}, false);
}

TEST(Edits, AnyContainerHasASize) {
  expect_edits("int f(set<int> a, map<int, int> b) { return a.size() + a.count(1); }", Syntax::cpp,
               {{"a.size", "b.size"}});
}

TEST(Edits, OfJava) {
  expect_edits(
      "class S { final StringBuilder out = make(); @Quiet(1) String solution() { for (int k = 0; k "
      "< 9; k++) { go(); } } }",
      Syntax::java, {{"for", "out.setLength(0); for"}, {"go();", "go(); k = -1;"}});
  expect_edits(
      "class S {\r\n  static final List<Integer> ids = new ArrayList<>();\r\n  String solution(int "
      "m, int n) {\r\n"
      "    next: while (m > 0) {\r\n      if (n > 0) continue next;\r\n      if (m > n) m--;\r\n   "
      "   break;\r\n    }\r\n  }\r\n}",
      Syntax::java,
      {{"next: while", "ids.clear();\r\n    next: while"},
       {"      break;\r\n", ""},
       {"break;", "continue next;"},
       {"m--;", "{ m--; break; }"},
       {"m--", "n--"},
       {"m--", "m++"}});
}

TEST(Edits, OfPython) {
  expect_edits(
      "total = 0\ndef solution(m, n, board):\n    'a < b'\n    for r, row in enumerate(board):\n"
      "        if r in seen(m // 2): return\n        n += len(row)\n",
      Syntax::python,
      {{"r in seen", "r not in seen"},
       {"m // 2", "m % 2"},
       {"m // 2", "r // 2"},
       {": return", ": continue"},
       {"len(row)", "len(row) + 1"},
       {"len(row)\n", "len(row)\n        break\n"},
       {"for r,", "global total\n    total = 0\n    for r,"}});
}

TEST(Edits, DeleteAStatementWithItsCommentAndLeaveNoEmptyIf) {
  const std::string text =
      "def f(g):\n    if g:  # debug\n        print(g[9])  # debug\n    if g:\n        mark(g)\n"
      "    else:\n        a = 1\n        b = 2\n    return a\n";
  expect_edits(text, Syntax::python,
               {{"    if g:  # debug\n        print(g[9])  # debug\n", ""},
                {"        b = 2\n", ""},
                {"    else:\n        a = 1\n        b = 2", "    a = 1\n    b = 2"},
                {"return a", "return \"\".join(a)"}});
  expect_edits(text, Syntax::python,
               {{"        print(g[9])  # debug\n", ""}, {"        mark(g)\n", ""}}, false);
}

TEST(Edits, OfAnElseAndOfAListInJava) {
  const std::string text =
      "class S {\n  String f(List<Character> all) {\n    int x;\n    x = 1;\n    if (a) {\n      "
      "b();\n"
      "    } else {\n      c();\n      d();\n    }\n    if (e) f();\n    g();\n    return "
      "all.toString();\n  }\n}";
  expect_edits(text, Syntax::java,
               {{"} else {\n      c();\n      d();\n    }", "}\n    c();\n    d();"},
                {"g();", "else g();"},
                {"    g();\n", ""},
                {"toString()", "stream().map(String::valueOf).reduce(\"\", String::concat)"}});
  expect_edits("class S {\n  void f() {\n    if (a) b();\n    else { c = d; }\n  }\n}",
               Syntax::java, {{"else { c = d; }", "c = d;"}});
  expect_edits(text, Syntax::java, {{"    x = 1;\n", ""}}, false);
}

TEST(Edits, MakeParametersThatAreOnlyReadConstReferencesAloneOrAllAtOnce) {
  const std::string text =
      "int f(Grid a, int n, const Path b, Grid c, string d) { c[0][1] = a[n].size(); d.clear(); }\n"
      "string solution(int m, int n, vector<string> board) {}";
  expect_edits(text, Syntax::cpp,
               {{"Grid a", "const Grid& a"},
                {"Path b", "Path& b"},
                {"Grid a, int n, const Path", "const Grid& a, int n, const Path&"}});
  expect_edits(text, Syntax::cpp,
               {{"Grid c", "const Grid& c"},
                {"string d", "const string& d"},
                {"int n,", "const int& n,"},
                {"vector<string>", "const vector<string>&"}},
               false);
}

// A copy of the second statement alone would start with `else`, which does not compile.
TEST(Edits, ADraftCopiesANewElseWithItsIf) {
  const Outline outline("void f() { if (a) b(); c(); }", Syntax::cpp);
  const Edits edits = all_edits(outline);
  const auto found =
      std::ranges::find(edits, "else c", [](auto& edit) { return edit.change.text; });
  ASSERT_NE(found, edits.end());
  EXPECT_THAT(switch_between(outline, std::vector{&*found, &*found}).text,
              HasSubstr("if (a) b(); else c();"));
}

// As a file might be after a bad guess about its macros or its strings.
TEST(Edits, StayInsideAnyText) {
  Random random(1, 0);
  for (const auto& [file, syntax] : {std::pair("correct.cpp", Syntax::cpp),
                                     {"Solution.java", Syntax::java},
                                     {"correct.py", Syntax::python}}) {
    for (int round = 0; round < 15; ++round) {
      std::string text = correct_source(file).substr(random.below(300), 700);
      constexpr std::string_view junk = "(){}[]<>\"';:,#\n =";
      for (int i = 0; i < round; ++i)
        text[random.below(text.size())] = junk[random.below(junk.size())];
      const Outline outline(text, syntax);
      const Edits edits = all_edits(outline);
      std::vector<const Edit*> shared;
      for (const Edit& edit : edits) {
        ASSERT_LE(edit.change.begin, edit.change.end) << text;
        ASSERT_LE(edit.change.end, text.size()) << text;
        if (tokens_to_copy(outline, edit)) shared.push_back(&edit);
      }
      if (shared.size() > 1) {
        EXPECT_GT(switch_between(outline, shared).text.size(), text.size());
      }
    }
  }
}

}  // namespace
}  // namespace shisen::fixing
