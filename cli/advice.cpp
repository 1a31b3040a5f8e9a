// The libraries say what is wrong, and name a topic. This says what to type.

#include "cli/command.hpp"

namespace shisen::cli {
namespace {

std::string advise(Topic topic, const std::string& message) {
  switch (topic) {
    case Topic::none:
      break;
    case Topic::classpath:
      return message + " (given with --classpath)";
    case Topic::cost:
      return "--cost: " + message;
    case Topic::count:
      return "--count: " + message;
    case Topic::family:
      return "--family: " + message;
    case Topic::java_class:
      return message + "\n" + tr("a class from another file can be added with --source");
    case Topic::java_library:
      return message + "\n" + tr("a library is missing: give it with --classpath");
    case Topic::junit:
      return message +
             "\nJUnit is missing: give its jars with --classpath, or install Debian's junit4 or "
             "junit5";
    case Topic::keep:
      return "--keep: " + message;
    case Topic::language:
      return message + "\n" +
             tr("To go on, give it a main that reads a board (a line \"m n\", then the rows) and "
                "prints the answer, for each board until the input ends.") +
             "\n" +
             tr("Then pass the command that runs it, as in 'cmd:node my.js' or 'cmd:java -jar "
                "my.jar'.") +
             "\n" + tr("Or try it on the files that `shisen export DIR` writes.");
    case Topic::positions:
      return message + "; a lower --node-budget holds fewer";
    case Topic::rules:
      return message + "; see shisen list solvers";
    case Topic::samples:
      return message + "; record more with shisen bench --samples";
    case Topic::sanitizer:
      return message + "\n--no-sanitize checks the answers without it";
    case Topic::set:
      return "--sets: " + message + "; see shisen list sets";
    case Topic::solver:
      return "--solver: " + message + "; see shisen list solvers";
    case Topic::sources:
      return message + " (given with --source)";
    case Topic::space:
      return message + "; narrow the space with --layouts, --max-pairs or --no-walls";
  }
  return message;
}

}  // namespace

std::string with_advice(const std::exception& error) {
  if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) return "shisen ran out of memory";
  const auto* ours = dynamic_cast<const Error*>(&error);
  return advise(ours == nullptr ? Topic::none : ours->topic(), error.what());
}

}  // namespace shisen::cli
