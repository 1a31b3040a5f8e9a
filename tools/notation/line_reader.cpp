#include "tools/notation/line_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "tools/support/text.hpp"
#include "tools/support/unicode.hpp"

namespace shisen::notation {
namespace {

constexpr std::streamsize chunk_bytes = 64 << 10;

char look_alike(char32_t c) {
  switch (c) {
    case U'\u00A0':  // no-break space
    case U'\u2007':  // figure space
    case U'\u200B':  // zero-width space
    case U'\u202F':  // narrow no-break space
    case U'\u3000':  // ideographic space
    case U'\uFEFF':  // a byte-order mark, left inside by joining files
      return ' ';
    case U'\u2018':
    case U'\u2019':
      return '\'';
    case U'\u201C':
    case U'\u201D':
    case U'\u201E':
      return '"';
    default:
      return c < 0x80 ? static_cast<char>(c) : foreign_character;
  }
}

}  // namespace

std::string_view Line::typed_at(std::string_view part) const {
  std::string_view rest = original;
  for (int column = position_of(part).column; column > 1; --column) take_character(rest);
  const std::string_view start = rest;
  take_character(rest);
  return start.substr(0, start.size() - rest.size());
}

void LineReader::decode() {
  if (encoding_ == Encoding::unknown) {
    if (undecoded_.size() < 2) return;
    encoding_ = Encoding::utf8;
    if (undecoded_.starts_with("\xFF\xFE")) encoding_ = Encoding::utf16_little;
    if (undecoded_.starts_with("\xFE\xFF")) encoding_ = Encoding::utf16_big;
  }
  if (encoding_ == Encoding::utf8) {
    buffer_ += undecoded_;
    undecoded_.clear();
  } else {
    buffer_ += take_utf16(
        undecoded_, encoding_ == Encoding::utf16_big ? std::endian::big : std::endian::little);
  }
}

// Takes only what has arrived, so that boards from a pipe are answered as they come.
bool LineReader::refill() {
  buffer_.erase(0, start_);
  start_ = 0;
  // The end is remembered, because a terminal gives it only once.
  at_end_ = at_end_ || input_->sgetc() == std::char_traits<char>::eof();
  if (at_end_) {
    const bool leftover = !undecoded_.empty();
    buffer_ += undecoded_;
    undecoded_.clear();
    return leftover;
  }
  const std::streamsize ready = std::clamp<std::streamsize>(input_->in_avail(), 1, chunk_bytes);
  const std::size_t held = undecoded_.size();
  undecoded_.resize(held + ready);
  undecoded_.resize(held + input_->sgetn(&undecoded_[held], ready));
  decode();
  return true;
}

// The length of the next line, having read up to its end or the end of the input.
std::size_t LineReader::find_line_end() {
  std::size_t searched = 0;
  while (true) {
    if (after_carriage_return_ && start_ < buffer_.size()) {
      start_ += buffer_[start_] == '\n' ? 1 : 0;
      after_carriage_return_ = false;
    }
    const std::string_view rest = std::string_view(buffer_).substr(start_);
    const std::size_t line_feed = rest.find('\n', searched);
    const std::size_t end = std::min(line_feed, rest.substr(0, line_feed).find('\r', searched));
    if (end != std::string_view::npos) return end;
    searched = rest.size();
    if (searched > max_line_bytes) {
      throw ReadError({line_.number + 1, 1},
                      fmt::format("a line longer than the limit of {} MiB", max_line_bytes >> 20));
    }
    if (!refill()) return searched;
  }
}

std::string_view LineReader::peek(std::size_t bytes) {
  while (buffer_.size() - start_ < bytes && refill()) {
  }
  return std::string_view(buffer_).substr(start_, bytes);
}

void LineReader::refuse_zero_bytes(std::string_view text) const {
  if (text.find('\0') == npos) return;
  throw ReadError(
      {line_.number + 1, 1},
      "a zero byte: this is not text, or it is UTF-16 without a byte-order mark; save it as UTF-8");
}

const Line* LineReader::next() {
  const std::size_t length = find_line_end();
  if (start_ == buffer_.size()) return nullptr;
  std::string_view text = std::string_view(buffer_).substr(start_, length);
  // In UTF-16, the first zero byte may come just after the first line end.
  refuse_zero_bytes(line_.number == 0 ? std::string_view(buffer_).substr(start_, length + 2)
                                      : text);
  after_carriage_return_ = buffer_[start_ + length] == '\r';
  start_ = std::min(start_ + length + 1, buffer_.size());

  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  line_ = {line_.number + 1, text, text};
  if (holds_any(text, [](char c) { return (c & 0x80) != 0; })) {
    simplified_.clear();
    while (!text.empty()) simplified_ += look_alike(take_character(text));
    line_.text = simplified_;
  }
  return &line_;
}

}  // namespace shisen::notation
