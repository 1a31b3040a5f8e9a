#include "harness/fingerprint.hpp"

#include <algorithm>
#include <fstream>

#include "base/hash.hpp"

namespace shisen {
namespace {

// A file that is gone counts as an empty one.
std::string hash_of_file(const fs::path& file) {
  std::ifstream input(file, std::ios::binary);
  std::uint64_t hash = hash_text("");
  std::string chunk(1 << 16, 0);
  while (input.read(chunk.data(), std::ssize(chunk)).gcount() > 0) {
    hash = hash_text(std::string_view(chunk).substr(0, input.gcount()), hash);
  }
  return in_hex(hash);
}

std::set<fs::path> listed_by_workers(const Program& program) {
  std::set<fs::path> files;
  std::ifstream listing(program.scratch->path() / loaded_listing, std::ios::binary);
  for (std::string file; std::getline(listing, file, '\0') && !listing.eof();) {
    // The worker's own files are there, and the solution's temporary ones.
    const bool is_scratch = is_inside(file, program.scratch->path());
    if (!is_scratch || is_inside(file, program.scratch->path() / "tree")) files.insert(file);
  }
  return files;
}

// Null unless it has a source file.
const BuildJob* job_of(const Submission& submission) {
  const auto& program = submission.program;
  return program && program->job ? &*program->job : nullptr;
}

}  // namespace

std::set<fs::path> files_used_by(const Program& program) {
  std::set<fs::path> files = listed_by_workers(program);
  files.insert(program.built.inputs.begin(), program.built.inputs.end());
  if (program.job) {
    files.insert(program.job->source);
    files.insert(program.job->options.sources.begin(), program.job->options.sources.end());
  }
  std::set<fs::path> real;
  for (const fs::path& file : files) real.insert(fs::weakly_canonical(fs::absolute(file)));
  return real;
}

Fingerprint fingerprint_of(const Program& program) {
  std::multiset<std::string> hashes;
  for (const fs::path& file : files_used_by(program)) {
    // The solution's own file may be renamed.
    std::error_code absent;
    const bool is_own = program.job && fs::equivalent(file, program.job->source, absent);
    hashes.insert(hash_of_file(file) + (is_own ? "" : file.filename().string()));
  }
  const Limits& limits = program.built.limits;
  Fingerprint fingerprint{
      {"files", in_hex(hash_text(join(hashes, "/")))},
      {"limits", fmt::format("{:g} s, {} MiB of memory, {} MiB of output", limits.call_seconds,
                             limits.memory_mib, limits.output_mib)}};
  if (program.job && program.language->toolchain != nullptr) {
    const Toolchain toolchain = program.language->toolchain(*program.job, program.built);
    // A compiler opens with the name that it was called by, and c++ is g++.
    const std::string text = printable(toolchain.describe());
    fingerprint["compiler"] = text.substr(text.find(' ') + 1);
  }
  return fingerprint;
}

std::set<fs::path> files_named_in(std::string_view command) {
  static const std::set<fs::path> logs{"", ".log", ".txt", ".out", ".err", ".csv", ".tsv"};
  std::string words(command);
  std::ranges::replace_if(words, [](char c) { return is_one_of(c, "'\";|&()\t\n"); }, ' ');
  std::set<fs::path> files;
  for (const fs::path word : split(words, ' ')) {
    std::error_code absent;
    if (!fs::is_regular_file(word, absent) || is_of_the_system(word)) continue;
    const bool is_program = find_program(fs::absolute(word)).has_value();
    if (is_program || !logs.contains(word.extension())) files.insert(word);
  }
  return files;
}

std::optional<std::string> LoadedCode::adopt(const Hashes& earlier) {
  for (const auto& [key, hash] : earlier) {
    const auto place = static_cast<std::size_t>(leading_number(key));
    const BuildJob* job = place < submissions_.size() ? job_of(submissions_[place]) : nullptr;
    std::string path = path_in(key);
    if (job == nullptr) return path;
    const fs::path file = fs::canonical(job->source).parent_path() / path;
    if (!fs::is_regular_file(file) || hash_of_file(file) != hash) return path;
    hashes_[key] = hash;
  }
  return std::nullopt;
}

const LoadedCode::Hashes& LoadedCode::hashes() {
  for (std::size_t place = 0; place < submissions_.size(); ++place) {
    const BuildJob* job = job_of(submissions_[place]);
    if (job == nullptr) continue;
    const Program& program = *submissions_[place].program;
    const fs::path folder = fs::weakly_canonical(fs::absolute(job->source)).parent_path();
    for (const fs::path& listed : listed_by_workers(program)) {
      const fs::path file = fs::weakly_canonical(listed);
      const std::string key = fmt::format("{}:{}", place, file.lexically_relative(folder).string());
      if (program.used_at_start.contains(file) || hashes_.contains(key)) continue;
      hashes_[key] = hash_of_file(file);
    }
  }
  return hashes_;
}

}  // namespace shisen
