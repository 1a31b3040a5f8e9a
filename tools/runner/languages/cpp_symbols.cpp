// From the addresses of a C++ program to the user's lines and variables, as binutils tell them.

#include <algorithm>

#include "tools/runner/installed.hpp"
#include "tools/runner/languages/cpp.hpp"

namespace shisen::cpp {
namespace {

// From "FILE:LINE". Nothing for a library's file, or one of the worker's.
std::optional<SourceLine> users_place(std::string_view text, const fs::path& scratch) {
  const std::size_t colon = text.rfind(':', text.find(" (discriminator"));
  if (colon == npos) return std::nullopt;
  SourceLine place{fs::path(text.substr(0, colon)).lexically_normal(),
                   leading_number(text.substr(colon + 1))};
  const bool is_ours = place.file.parent_path() == scratch;
  const bool is_library = contains(text, "/include/c++/") || text.starts_with("/usr/include") ||
                          text.starts_with("/usr/lib");
  if (place.line == 0 || is_ours || is_library || !fs::exists(place.file)) return std::nullopt;
  return place;
}

// The user's frames of the first stack that was printed; later ones are of allocations.
// A sanitizer's frames look like "#1 0x4025d3  (/path/worker+0x4025d3)", and Memcheck's like
// "==7==    by 0x4025D3: name (in /path/stripped)".
std::vector<SourceLine> stack_in(std::string_view printed, const fs::path& program,
                                 const fs::path& scratch) {
  Strings addresses;
  bool has_begun = false;
  for (std::string_view line : split(printed, '\n')) {
    if (line.starts_with("==")) line.remove_prefix(std::min(line.find(' '), line.size()));
    const auto words = split(trimmed(line), ' ');
    if (words.size() < 2 || !words[1].starts_with("0x")) continue;
    if (is_among(words[0], "#0 at") && std::exchange(has_begun, true)) break;
    if (has_begun && contains(line, program.parent_path().string())) {
      addresses.emplace_back(split(words[1], ':')[0]);
    }
  }
  const auto places = locate_in_source(program, addresses, scratch);
  std::vector<SourceLine> stack;
  for (const std::string& address : addresses) {
    if (places.contains(address)) stack.push_back(places.at(address).place);
  }
  return stack;
}

// The user's global and static variables. Lines of nm look like "ADDRESS SIZE KIND
// NAME<TAB>FILE:LINE".
std::vector<Variable> globals_of(const fs::path& program, const fs::path& scratch) {
  if (!find_program("nm")) return {};
  const std::string listing =
      run_program({{"nm", "-C", "-S", "-l", "--defined-only", program}}).output;
  std::map<std::string, std::string> guards;
  std::vector<Variable> globals;
  for (const std::string_view line : split(listing, '\n')) {
    const auto halves = split(line, '\t');
    const auto words = split(halves[0], ' ');
    if (words.size() < 4 || words[2].size() != 1 || !is_one_of(words[2][0], "bBdDuV")) continue;
    const std::string name(words[3].begin(), halves[0].end());
    const std::string key = fmt::format("{}:{}", words[0], words[1]);
    const auto place = users_place(halves.back(), scratch);
    if (constexpr std::string_view guard = "guard variable for "; name.starts_with(guard)) {
      guards[name.substr(guard.size())] = " " + key;
    } else if (place && halves.size() == 2) {
      globals.push_back({.name = name, .declared = *place, .key = key});
    }
  }
  // With its guard reset too, a static local is constructed again.
  for (Variable& variable : globals) {
    variable.key += guards[variable.name];
    variable.name = replace_all(variable.name, "[abi:cxx11]", "");
    variable.name.erase(0, variable.name.rfind(':') + 1);
  }
  return globals;
}

// From a line of nm, such as "00A0 T solution(int, int, std::vector<...>)".
std::string_view parameters_of_solution(std::string_view line) {
  const std::size_t start = line.find(" solution(int, int, std::");
  const bool is_the_function = start != npos && line.ends_with(')') && !contains(line, ")::");
  return is_the_function ? line.substr(line.find('(', start)) : "";
}

}  // namespace

std::string declaration_from(const Strings& files, const std::string& nm) {
  require_tool(nm, "binutils");
  std::string errors;
  // A stripped shared library has only the second table.
  for (const char* table : {"--extern-only", "--dynamic"}) {
    Strings words{nm, "--demangle", "--defined-only", table};
    append(words, files);
    const ProgramOutput listed = run_program({words});
    for (const std::string_view line : split(listed.output, '\n')) {
      const std::string_view parameters = parameters_of_solution(line);
      if (parameters.empty()) continue;
      return fmt::format(
          "#include <iostream>\n#include <string>\n#include <vector>\nstd::string solution{};\n",
          parameters);
    }
    if (!listed.exit_status.is_success()) errors = "\n" + listed.errors.substr(0, 400);
  }
  throw NoSolution(tr("it exports no function {}; that must be outside any namespace, and neither "
                      "static nor hidden",
                      "string solution(int m, int n, vector<string> board)") +
                   errors);
}

// For each address, addr2line prints it, and then a name and a place for each inlined call.
std::map<std::string, Cost> locate_in_source(const fs::path& program, const Strings& addresses,
                                             const fs::path& scratch) {
  std::map<std::string, Cost> found;
  if (addresses.empty() || !find_program("addr2line")) return found;
  Strings words{"addr2line", "-a", "-i", "-f", "-C", "-e", program};
  words.insert(words.end(), addresses.begin(), addresses.end());
  const std::string listing = run_program({words}).output;
  const auto lines = split(listing, '\n');
  auto address = addresses.end();
  for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
    if (lines[i].starts_with("0x")) {
      address = address == addresses.end() ? addresses.begin() : address + 1;
      continue;
    }
    const std::string_view function = lines[i++];
    if (const auto place = users_place(lines[i], scratch))
      found.emplace(*address, Cost{std::string(function), *place});
  }
  return found;
}

DebugBuild with_symbols(Program program, const fs::path& worker, const fs::path& scratch) {
  return {.program = std::move(program),
          .globals = [=] { return globals_of(worker, scratch); },
          .locate = [=](const Strings& keys) { return locate_in_source(worker, keys, scratch); },
          .stack_of = [=](const Reply& reply) { return stack_in(reply.printed, worker, scratch); }};
}

}  // namespace shisen::cpp
