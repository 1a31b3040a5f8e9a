#include "harness/fingerprint.hpp"

#include <algorithm>
#include <fstream>

#include "base/hash.hpp"
#include "base/process.hpp"

namespace shisen {
namespace {

constexpr std::size_t max_script_bytes = 1 << 20;

std::string head_of(const fs::path& file) {
  std::string text(max_script_bytes, 0);
  text.resize(std::ifstream(file, std::ios::binary).read(text.data(), std::ssize(text)).gcount());
  return text;
}

std::uint64_t hash_file(const fs::path& file, std::uint64_t hash) {
  std::ifstream input(file, std::ios::binary);
  std::string chunk(1 << 16, 0);
  while (input.read(chunk.data(), std::ssize(chunk)).gcount() > 0) {
    hash = hash_text(std::string_view(chunk).substr(0, input.gcount()), hash);
  }
  return hash;
}

// Only these kinds, since a folder may also hold logs, or the checkpoint itself.
std::set<fs::path> code_under(const fs::path& folder, const std::set<fs::path>& extensions) {
  constexpr int max_entries = 10'000;
  std::set<fs::path> files;
  std::error_code unreadable;
  fs::recursive_directory_iterator at(folder, fs::directory_options::skip_permission_denied,
                                      unreadable);
  for (int seen = 0; at != end(at) && seen < max_entries; at.increment(unreadable), ++seen) {
    if (extensions.contains(at->path().extension())) files.insert(at->path());
  }
  return files;
}

// Takes NAME or {NAME} off the front, and returns its value in the environment.
std::string take_variable(std::string_view& text) {
  const std::size_t start = text.starts_with('{') ? 1 : 0;
  const std::string name(text.substr(start, text.find_first_of("}/\"' \n;|&)") - start));
  text.remove_prefix(std::min(text.size(), name.size() + 2 * start));
  const char* value = std::getenv(name.c_str());
  return value == nullptr ? "" : value;
}

// With quotes removed and $NAME looked up. A file that output is sent to is no code, and is left
// out.
Words words_of_script(std::string_view text) {
  Words words{""};
  bool is_target = false;
  for (char quote = 0; !text.empty();) {
    const char c = text[0];
    text.remove_prefix(1);
    if (is_one_of(c, "'\"") && (quote == 0 || quote == c)) {
      quote = quote == 0 ? c : char{};
    } else if (c == '$' && quote != '\'') {
      words.back() += take_variable(text);
    } else if (quote != 0 || !is_one_of(c, " \t\n;|&()<>=:`")) {
      words.back() += c;
    } else {
      if (!words.back().empty() && std::exchange(is_target, false)) words.back().clear();
      if (!words.back().empty()) words.emplace_back();
      is_target = is_target || c == '>';
    }
  }
  if (is_target) words.pop_back();
  std::erase(words, "");
  return words;
}

// What a word may stand for, as in `java Main`, `python3 -m main` and "$(dirname "$0")/main".
std::vector<fs::path> paths_meant_by(std::string word, const std::vector<fs::path>& folders) {
  word.erase(0, word.rfind(')') + 1);
  const char* home = std::getenv("HOME");
  if (home != nullptr && word.starts_with("~/")) word.replace(0, 1, home);
  std::vector<fs::path> paths;
  for (const fs::path& folder : folders) {
    for (const char* extension : {"", ".class", ".py"}) {
      paths.push_back(folder / (word + extension));
    }
    for (const char* ending : {".class", ".py", "/__main__.py"}) {
      paths.push_back(folder / (replace_all(word, ".", "/") + ending));
    }
    if (word.starts_with('/')) paths.push_back(folder / word.substr(1));
  }
  if (const auto program = find_program(word)) paths.push_back(*program);
  return paths;
}

bool is_shell_script(const fs::path& file) {
  const std::string head = head_of(file);
  return file.extension() == ".sh" ||
         (head.starts_with("#!") && contains(head.substr(0, head.find('\n')), "sh"));
}

// A command may well write such a file as it runs.
bool is_log(const fs::path& file) {
  static const std::set<fs::path> extensions{".log", ".txt", ".out", ".err", ".csv"};
  return extensions.contains(file.extension()) &&
         (fs::status(file).permissions() & fs::perms::owner_exec) == fs::perms::none;
}

// The nodes of a cluster may have different builds of the system's own programs.
bool is_of_the_system(const fs::path& program) {
  return program.parent_path() == "/usr/bin" || program.parent_path() == "/bin";
}

void add_program(Fingerprint& fingerprint, const fs::path& file,
                 const std::vector<fs::path>& roots) {
  add_code(fingerprint, file.extension() == ".class" ? file.parent_path() : file);
  if (file.extension() == ".py") add_imports(fingerprint, file, roots);
}

// `seen` keeps scripts that name each other from going round for ever.
void add_script(Fingerprint& fingerprint, std::string_view text, std::vector<fs::path> folders,
                std::set<fs::path>& seen) {
  std::error_code unreadable;
  const auto is_new = [&](const fs::path& path) {
    return fs::exists(path, unreadable) && seen.insert(fs::canonical(path, unreadable)).second;
  };
  for (const std::string& word : words_of_script(text)) {
    for (const fs::path& path : paths_meant_by(word, folders)) {
      if (fs::is_directory(path, unreadable) && is_new(path)) {
        folders.push_back(path);
        if (contains(text, "java")) add_code(fingerprint, path);
      } else if (fs::is_regular_file(path, unreadable) && !is_log(path) &&
                 !is_of_the_system(path) && is_new(path)) {
        add_program(fingerprint, path, folders);
        if (is_shell_script(path)) {
          add_script(fingerprint, head_of(path), {".", path.parent_path()}, seen);
        }
      }
    }
  }
}

void follow_imports(Fingerprint& fingerprint, const fs::path& file, std::vector<fs::path> roots,
                    std::set<fs::path>& seen) {
  roots.push_back(file.parent_path());
  const std::string text = replace_all(head_of(file), ",", " ");
  for (const std::string_view line : split(text, '\n')) {
    if (!contains(line, "import ")) continue;
    for (const std::string_view word : split(trimmed(line), ' ')) {
      const std::string name(
          split(word.substr(std::min(word.size(), word.find_first_not_of('.'))), '.')[0]);
      std::error_code unreadable;
      for (const fs::path& folder : roots) {
        const bool is_package = !name.empty() && fs::is_directory(folder / name, unreadable);
        for (const fs::path& module :
             is_package ? code_under(folder / name, {".py"}) : std::set{folder / (name + ".py")}) {
          if (!fs::is_regular_file(module, unreadable) ||
              !seen.insert(fs::canonical(module)).second) {
            continue;
          }
          add_code(fingerprint, module);
          follow_imports(fingerprint, module, roots, seen);
        }
      }
    }
  }
}

}  // namespace

void add_code(Fingerprint& fingerprint, const fs::path& path) {
  std::error_code unreadable;
  for (const fs::path& file : fs::is_directory(path, unreadable)
                                  ? code_under(path, {".class", ".jar", ".java"})
                                  : std::set{path}) {
    if (!fs::is_regular_file(file, unreadable)) continue;
    // All classes share one entry, since there may be thousands.
    std::string& hash =
        fingerprint[file.extension() == ".class" ? "class files"
                                                 : printable(file.filename().string())];
    hash = in_hex(hash_file(file, hash_text(hash)));
  }
}

void add_named_code(Fingerprint& fingerprint, std::string_view command) {
  std::set<fs::path> seen;
  add_script(fingerprint, command, {"."}, seen);
}

void add_imports(Fingerprint& fingerprint, const fs::path& file,
                 const std::vector<fs::path>& roots) {
  std::set<fs::path> seen{fs::canonical(file)};
  follow_imports(fingerprint, fs::absolute(file), roots, seen);
}

}  // namespace shisen
