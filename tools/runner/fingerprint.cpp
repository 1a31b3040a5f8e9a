#include "tools/runner/fingerprint.hpp"

#include <algorithm>
#include <fstream>

#include "base/hash.hpp"

namespace shisen {
namespace {

std::set<fs::path> listed_by_workers(const BuildJob& job) {
  std::set<fs::path> files;
  std::ifstream listing(job.folder() / loaded_listing, std::ios::binary);
  for (std::string file; std::getline(listing, file, '\0') && !listing.eof();) {
    // The worker's own files are in the scratch folder, and so are the solution's temporary ones.
    if (!job.is_scratch(file)) files.insert(file);
  }
  return files;
}

fs::path folder_of_source(const Submission& submission) {
  return fs::weakly_canonical(fs::absolute(submission.build->job().source)).parent_path();
}

}  // namespace

std::map<fs::path, std::string> hashes_of(const std::set<fs::path>& files) {
  std::map<fs::path, std::string> hashes;
  for (const fs::path& file : files) hashes[file] = hash_of_file(file);
  return hashes;
}

std::set<fs::path> files_used_by(const Build& build) {
  const BuildJob& job = build.job();
  std::set<fs::path> files = listed_by_workers(job);
  files.insert(job.source);
  files.insert(job.options.sources.begin(), job.options.sources.end());
  files.insert(build.inputs().begin(), build.inputs().end());
  std::set<fs::path> real;
  for (const fs::path& file : files) real.insert(fs::weakly_canonical(fs::absolute(file)));
  return real;
}

Fingerprint fingerprint_of(const Submission& submission) {
  std::multiset<std::string> hashes;
  for (const auto& [file, hash] : submission.file_hashes) {
    // The solution's own file may be renamed.
    std::error_code absent;
    const bool is_own =
        submission.has_source() && fs::equivalent(file, submission.build->job().source, absent);
    hashes.insert(is_own ? in_hex(hash_text(submission.build->bytes()))
                         : hash + file.filename().string());
  }
  const Limits& limits = submission.program->limits;
  Fingerprint fingerprint{
      {"files", in_hex(hash_text(join(hashes, "/")))},
      {"limits", fmt::format("{:g} s, {} MiB of memory, {} MiB of output", limits.call_seconds,
                             limits.memory_mib, limits.output_mib)}};
  if (submission.has_source()) {
    // The first word is the name that the compiler was called by, which may be c++ or g++.
    const std::string text = printable(submission.build->toolchain().describe());
    fingerprint["compiler"] = text.substr(text.find(' ') + 1);
    const std::string generated = submission.build->generated_text();
    if (!generated.empty()) fingerprint["generated"] = in_hex(hash_text(generated));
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
    if (is_program || !logs.contains(word.extension())) files.insert(fs::canonical(word));
  }
  return files;
}

std::optional<std::string> LoadedCode::adopt(const Hashes& earlier) {
  for (const auto& [key, hash] : earlier) {
    const auto number = static_cast<std::size_t>(leading_number(key));
    std::string path = path_in(key);
    if (number >= submissions_.size() || !submissions_[number].has_source()) return path;
    const fs::path file = folder_of_source(submissions_[number]) / path;
    if (!fs::is_regular_file(file) || hash_of_file(file) != hash) return path;
    hashes_[key] = hash;
  }
  return std::nullopt;
}

const LoadedCode::Hashes& LoadedCode::hashes() {
  for (std::size_t number = 0; number < submissions_.size(); ++number) {
    const Submission& submission = submissions_[number];
    if (!submission.has_source()) continue;
    for (const fs::path& listed : listed_by_workers(submission.build->job())) {
      const fs::path file = fs::weakly_canonical(listed);
      const fs::path path = file.lexically_relative(folder_of_source(submission));
      const std::string key = fmt::format("{}:{}", number, path.string());
      if (submission.file_hashes.contains(file) || hashes_.contains(key)) continue;
      hashes_[key] = hash_of_file(file);
    }
  }
  return hashes_;
}

}  // namespace shisen
