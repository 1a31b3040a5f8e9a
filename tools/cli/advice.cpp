// An Error says what is wrong, and may have a topic. This adds what to type to put it right.

#include "tools/cli/command.hpp"

namespace shisen::cli {
namespace {

// What stands before the message, and what after it.
std::pair<std::string, std::string> advice_on(Topic topic) {
  const std::map<Topic, std::pair<std::string, std::string>> advice{
      {Topic::cost, {"--cost: ", ""}},
      {Topic::count, {"--count: ", ""}},
      {Topic::family, {"--family: ", ""}},
      {Topic::java_name,
       {"", "\n" + tr("a class from another file can be added with --source, and a library such as "
                      "JUnit with --classpath")}},
      {Topic::language,
       {"", "\n" + tr("To go on, give it a main that reads boards (a line \"m n\", then the rows) "
                      "and prints each answer. Then pass its command, as in 'cmd:node my.js'. Or "
                      "use the files of `shisen export DIR`.")}},
      {Topic::positions, {"", "; a lower --node-budget holds fewer"}},
      {Topic::rules, {"", "; see shisen list solvers"}},
      {Topic::samples, {"", "; record more with shisen bench --samples"}},
      {Topic::sanitizer, {"", "\n--no-sanitize checks the answers without it"}},
      {Topic::set, {"--sets: ", "; see shisen list sets"}},
      {Topic::solver, {"--solver: ", "; see shisen list solvers"}},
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
