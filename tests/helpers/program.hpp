// End-to-end tests of the real program.
#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <functional>

#include "tests/helpers/cases.hpp"
#include "tools/support/json.hpp"
#include "tools/support/process.hpp"

namespace shisen {

using testing::HasSubstr;
using testing::Not;

struct Result {
  int code = 0;
  std::string out;
  std::string err;

  Json json() const { return Json::parse(out); }
  /// The first failure in the JSON.
  Json failure() const { return json().at("failures").at(0); }
};

inline std::ostream& operator<<(std::ostream& stream, const Result& result) {
  return stream << "exit " << result.code << "\n" << result.out << result.err;
}

/// Runs the real program in a folder of its own, and checks that it leaves no temporary file.
class ProgramTest : public testing::Test {
 protected:
  void TearDown() override;

  Result shisen(const Strings& arguments) const;
  /// A shell script, in which "$shisen" is the program.
  Result shell(const std::string& script) const;
  Result run(const Strings& words) const;
  /// Sends the signal as soon as `is_ready` holds.
  Result shisen_until(const Strings& arguments, const std::function<bool()>& is_ready,
                      int signal) const;

  void write(const fs::path& name, std::string_view text) const;
  std::string read(const fs::path& name) const { return read_file(path(name)); }
  fs::path path(const fs::path& name) const { return folder_.path() / name; }

  /// Expects exit code 2, and the text in the message.
  void expect_refusal(const Strings& arguments, const std::string& cause) const;

 private:
  Launch launch(const Strings& words) const;

  ScratchFolder folder_;
  ScratchFolder temporary_;
};

/// A correct solution from tests/solutions.
std::string correct_source(const std::string& name);
/// Throws if `from` is not in the text.
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// The correct solution of each language, with a statement added where `solution` begins.
std::string cpp_with(std::string_view statement);
std::string java_with(std::string_view statement);
std::string python_with(std::string_view statement);

/// A solution that only returns the expression. It builds sooner than the correct one.
std::string cpp_returning(std::string_view expression);

/// The compiler as words of the shell, for a test that builds several times. Shisen's own half of
/// the worker is then compiled only once.
std::string reusing_the_worker(std::string_view compiler = "c++");

/// Shell words to put before a program. They link its TMPDIR, change Python's settings, and preload
/// a library, unless shisen itself is sanitized.
std::string odd_surroundings();

}  // namespace shisen
