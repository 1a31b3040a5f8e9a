#include "tools/runner/build.hpp"

#include <iconv.h>

#include "tools/runner/language.hpp"
#include "tools/support/unicode.hpp"

namespace shisen {
namespace {

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (take_character(text) == invalid_character) return false;
  }
  return true;
}

// Bytes that are no character of CP949 are left out.
std::string from_cp949(std::string bytes) {
  iconv_t converter = iconv_open("UTF-8//IGNORE", "CP949");
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw SetupError("the file is not UTF-8, and this system's iconv cannot read CP949");
  }
  std::string text(3 * bytes.size(), 0);
  char* from = bytes.data();
  char* to = text.data();
  std::size_t bytes_left = bytes.size();
  std::size_t room_left = text.size();
  iconv(converter, &from, &bytes_left, &to, &room_left);
  iconv_close(converter);
  return text.substr(0, text.size() - room_left);
}

}  // namespace

Program BuildJob::worker(Launch launch, Runtime runtime) const {
  launch.folder = folder();
  if (is_edited) launch.confined_to = folder();
  launch.environment.push_back("TMPDIR=" + folder().string());
  append(launch.environment, options.search_paths);
  return {.launch = std::move(launch),
          .limits = options.limits,
          .runtime = runtime,
          .scratch = scratch};
}

bool BuildJob::is_scratch(const fs::path& file) const {
  return is_inside(file, folder()) && !is_inside(file, folder() / "tree");
}

fs::path BuildJob::shown_path(const fs::path& file) const {
  fs::path whole = fs::absolute(file).lexically_normal();
  for (const fs::path& base : {folder() / "tree", fs::current_path()}) {
    if (is_inside(whole, base)) return whole.lexically_relative(base);
  }
  return whole;
}

BuildJob BuildJob::with_text(std::string_view text) const {
  BuildJob job{.name = name,
               .language = language,
               .options = options,
               .home = own_folder(),
               .is_edited = true};
  fs::create_directory(job.folder() / "edited");
  job.source = job.scratch->add("edited" / source.filename(), text);
  return job;
}

std::set<std::string> Build::names_of_other_files() const {
  std::set<std::string> names;
  for (const fs::path& file : other_sources()) names.insert(file.filename());
  for (const fs::path file : job_.options.sources) names.insert(file.filename());
  return names;
}

Program Build::draft(std::string_view text, bool /*with_checks*/) const {
  Program program = job_.language->build(job_.with_text(text))->program();
  program.launch.environment.emplace_back("SHISEN_DRAFT=1");
  return program;
}

std::string decode_source(std::string bytes) {
  if (bytes.starts_with(byte_order_mark)) bytes.erase(0, byte_order_mark.size());
  return is_utf8(bytes) ? bytes : from_cp949(bytes);
}

bool is_of_the_system(const fs::path& file) {
  const fs::path whole = fs::absolute(file).lexically_normal();
  return std::ranges::any_of(
      split("/usr/include /usr/lib /usr/lib64 /usr/bin /lib /lib64 /bin", ' '),
      [&](std::string_view folder) { return is_inside(whole, folder); });
}

fs::path without_debug_information(const fs::path& program, const fs::path& folder) {
  const fs::path copy = folder / "stripped";
  const bool is_made =
      find_program("objcopy") &&
      run_program({{"objcopy", "--strip-debug", program, copy}}).exit_status.is_success();
  return is_made ? copy : program;
}

}  // namespace shisen
