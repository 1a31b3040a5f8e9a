// An Error says what is wrong, and may have a topic. This adds what to type to put it right.

#include "tools/cli/command.hpp"

namespace shisen::cli {
namespace {

std::string how_to_check_a_command() {
  return tr("To go on, give it a main that reads a board (a line \"m n\", then the rows) and "
            "prints the answer, for each board until the input ends.") +
         "\n" +
         tr("Then pass the command that runs it, as in 'cmd:node my.js' or 'cmd:java -jar "
            "my.jar'.") +
         "\n" + tr("Or try it on the files that `shisen export DIR` writes.");
}

// What stands before the message, and what after it.
std::pair<std::string, std::string> advice_on(Topic topic) {
  const std::map<Topic, std::pair<std::string, std::string>> advice{
      {Topic::classpath, {"", " (given with --classpath)"}},
      {Topic::cost, {"--cost: ", ""}},
      {Topic::count, {"--count: ", ""}},
      {Topic::family, {"--family: ", ""}},
      {Topic::java_class, {"", "\n" + tr("a class from another file can be added with --source")}},
      {Topic::java_library, {"", "\n" + tr("a library is missing: give it with --classpath")}},
      {Topic::junit,
       {"",
        "\nJUnit is missing: give its jars with --classpath, or install Debian's junit4 or "
        "junit5"}},
      {Topic::keep, {"--keep: ", ""}},
      {Topic::language, {"", "\n" + how_to_check_a_command()}},
      {Topic::positions, {"", "; a lower --node-budget holds fewer"}},
      {Topic::rules, {"", "; see shisen list solvers"}},
      {Topic::samples, {"", "; record more with shisen bench --samples"}},
      {Topic::sanitizer, {"", "\n--no-sanitize checks the answers without it"}},
      {Topic::set, {"--sets: ", "; see shisen list sets"}},
      {Topic::solver, {"--solver: ", "; see shisen list solvers"}},
      {Topic::sources, {"", " (given with --source)"}},
      {Topic::space, {"", "; narrow the space with --layouts, --max-pairs or --no-walls"}},
      {Topic::target, {"", ". Name the one that has `solution` with --target"}}};
  return advice.at(topic);
}

}  // namespace

std::string with_advice(const std::exception& error) {
  if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) return "shisen ran out of memory";
  const auto* ours = dynamic_cast<const Error*>(&error);
  if (ours == nullptr || ours->topic() == Topic::none) return error.what();
  const auto [before, after] = advice_on(ours->topic());
  return before + error.what() + after;
}

}  // namespace shisen::cli
