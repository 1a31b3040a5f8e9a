#include "tools/runner/languages/common.hpp"

#include <mutex>

namespace shisen {
namespace {

std::map<std::string, Cost> lines_of(const fs::path& file, const Strings& keys) {
  std::map<std::string, Cost> places;
  for (const std::string& key : keys) places[key].place = {file, leading_number(key)};
  return places;
}

// For each line of the text that has the marker, the line number right behind that.
std::vector<SourceLine> lines_after(std::string_view marker, std::string_view text,
                                    const fs::path& file) {
  std::vector<SourceLine> places;
  for (const std::string_view line : split(text, '\n')) {
    const std::size_t at = line.find(marker);
    if (at != npos) places.push_back({file, leading_number(line.substr(at + marker.size()))});
  }
  return places;
}

std::vector<Variable> variables_in(std::string_view listing, const fs::path& file) {
  std::vector<Variable> variables;
  for (const std::string_view line : split(listing, '\n')) {
    const auto words = split(line, ' ');
    if (words.size() != 4 || words[0] != "variable") continue;
    variables.push_back({.name = std::string(words[2]),
                         .declared = {file, leading_number(words[1])},
                         .key = std::string(words[3])});
  }
  return variables;
}

}  // namespace

std::vector<Warning> warn_of_other_files(const Build& build) {
  const std::set<std::string> names = build.names_of_other_files();
  if (names.empty()) return {};
  return {{"judge-form",
           tr("the judge takes one file, and this one also uses {:.200}", join(names, ", "))}};
}

ProgramOutput remembered_output(const Launch& launch) {
  static std::mutex mutex;
  static std::map<std::pair<fs::path, Strings>, ProgramOutput> outputs;
  const std::scoped_lock lock(mutex);
  const std::pair key(find_program(launch.words.at(0)).value_or(""), launch.words);
  if (!outputs.contains(key)) outputs[key] = run_program(launch);
  return outputs[key];
}

std::string first_line_from(const Strings& command) {
  const ProgramOutput result = remembered_output({command});
  return std::string(split(result.output.empty() ? result.errors : result.output, '\n')[0]);
}

bool source_has_any(const BuildJob& job, std::string_view texts) {
  const std::string source = replace_all(read_source(job.source), " >", ">");
  return std::ranges::any_of(split(texts, ','), [&](auto text) { return contains(source, text); });
}

std::string source_word(const BuildJob& job, std::string_view other_extension) {
  fs::path file = fs::path(".") / job.source;
  if (!other_extension.empty()) file.replace_extension(other_extension);
  return shell_word(file.string());
}

DebugBuild debug_by_lines(const BuildJob& job, Program program, const std::string& frame_marker,
                          const std::function<std::string()>& list_variables) {
  const fs::path file = job.source;
  program.launch.environment.emplace_back("SHISEN_DEBUG=1");
  return {.program = std::move(program),
          .globals = [=] { return variables_in(list_variables(), file); },
          .locate = [=](const Strings& keys) { return lines_of(file, keys); },
          .stack_of =
              [=](const Reply& reply) { return lines_after(frame_marker, reply.printed, file); }};
}

void write_script(const fs::path& path, std::string_view text) {
  replace_file(path, text);
  fs::permissions(path, fs::perms::owner_exec, fs::perm_options::add);
}

CompileError compile_error(const BuildJob& job, std::string_view message, Topic topic) {
  constexpr std::size_t max_lines = 60;
  constexpr std::size_t max_width = 400;
  const std::string named =
      replace_all(std::string(message), fs::absolute(job.source).string() + ":", job.name + ":");
  Strings lines;
  for (const std::string_view line : split(trimmed(named), '\n')) {
    if (line.starts_with("In file included from <")) continue;  // The command line.
    lines.emplace_back(line.substr(line.starts_with("./") ? 2 : 0, max_width));
  }
  if (lines.size() > max_lines) {
    lines.resize(max_lines);
    lines.emplace_back("...");
  }
  CompileError error{join(lines, "\n"), topic};
  for (const SourceLine& place : lines_after(job.name + ":", named, {}))
    error.lines.push_back(place.line);
  return error;
}

}  // namespace shisen
