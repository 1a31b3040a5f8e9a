#include "tools/runner/submission.hpp"

#include "base/hash.hpp"
#include "tools/notation/writer.hpp"
#include "tools/runner/checkout.hpp"
#include "tools/runner/fingerprint.hpp"
#include "tools/runner/language.hpp"

namespace shisen {

bool Submission::has(DebugKind kind) const { return has_source() && build->has(kind); }

std::string Submission::source_text() const {
  if (!has_source()) return {};
  std::string text = language_of(build->job().source) == nullptr ? "" : build->bytes();
  for (const fs::path& file : build->other_sources()) text += read_file(file);
  for (const std::string& file : build->job().options.sources) text += read_file(file);
  return text;
}

Quote Submission::quote() const {
  if (is_command()) return as_plain;
  return (has_source() ? build->job().language : languages()[0])->quote;
}

Strings Submission::untracked_files() const {
  if (!has_source() || !build->job().checkout) return {};
  return naming_errors(
      name, [&] { return build->job().checkout->untracked_among(files_used_by(*build)); });
}

void Submission::require_own_files() const { untracked_files(); }

bool Submission::was_saved_meanwhile() const {
  return has_source() && hash_of_file(build->job().source) != in_hex(hash_text(build->bytes()));
}

std::vector<fs::path> Submission::code_files() const {
  std::vector<fs::path> files;
  for (const auto& [file, hash] : file_hashes) {
    if (has_source() && (is_native() || language_of(file) != nullptr)) files.push_back(file);
  }
  return files;
}

void Submission::require_unchanged() const {
  for (const fs::path& file : code_files()) {
    std::error_code absent;
    const fs::path& own = build->job().source;
    const bool is_copied = language_of(own) != nullptr && fs::equivalent(file, own, absent);
    if (is_copied || hash_of_file(file) == file_hashes.at(file)) continue;
    throw SetupError(
        tr("{} was saved while {} was being checked, so there is no verdict; run it again",
           fs::proximate(file).string(), name));
  }
}

Strings Submission::notes() const {
  if (!has_source() || !build->job().checkout) return {};
  Strings all = build->job().checkout->notes();
  if (const Strings untracked = untracked_files(); !untracked.empty()) {
    all.push_back(fmt::format("it uses {} that git does not track, as of today: {:.200}",
                              counted(untracked.size(), "file"), join(untracked, ", ")));
  }
  for (std::string& note : all) note.insert(0, name + ": ");
  return all;
}

Submission Submission::with_program(Program other) const {
  Submission changed = *this;
  changed.program = std::make_shared<const Program>(std::move(other));
  changed.start = std::bind_front(&Program::start, changed.program);
  changed.has_own_process = true;
  changed.starts_for_each_batch = changed.is_command();
  changed.call_seconds = changed.program->limits.call_seconds;
  changed.warm_up_seconds = changed.has_jit() ? 0.5 : 0;
  return changed;
}

Submission Submission::with_environment(const Strings& more) const {
  Program changed = *program;
  append(changed.launch.environment, more);
  return with_program(std::move(changed));
}

Submission Submission::interpreted() const {
  if (!has_jit()) return *this;
  Program changed = *program;
  changed.launch.words.emplace(changed.launch.words.begin() + 1, "-Xint");
  return with_program(std::move(changed));
}

}  // namespace shisen
