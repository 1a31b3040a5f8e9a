#include "tools/runner/process/frame.hpp"

#include <gmock/gmock.h>

#include "generators/random.hpp"
#include "tools/runner/workers/serve.hpp"

namespace shisen {
namespace {

TEST(Frames, OneIsTakenOnlyWhenAllOfItHasCome) {
  for (const std::string_view part : {"", "A 15", "A 1500 2\n", "A 1500 2\nB"}) {
    std::string_view inbox = part;
    EXPECT_FALSE(take_frame(inbox));
    EXPECT_EQ(inbox, part);
  }
  std::string_view inbox = "A 1500 2\nBAR 0";
  const Frame frame = take_frame(inbox).value_or(Frame{});
  EXPECT_EQ(frame.kind, Frame::Kind::answer);
  EXPECT_EQ(frame.nanoseconds, 1500U);
  EXPECT_EQ(frame.text, "BA");
  EXPECT_EQ(inbox, "R 0");
}

TEST(Frames, OtherTextIsDamaged) {
  const std::string endless_head(60, 'A');
  for (std::string_view inbox :
       {std::string_view("hi\n"), {"A 1500\n"}, {"A 1 x\n"}, {"A 1 2 3\nAB"}, {endless_head}}) {
    EXPECT_EQ(take_frame(inbox).value_or(Frame{Frame::Kind::answer}).kind, Frame::Kind::damaged)
        << inbox;
  }
}

// As a C++ worker writes them.
std::string as_replies(const std::vector<std::string>& answers, shisen_worker::Nanoseconds time) {
  std::string stream(1 << 12, 0);
  std::FILE* const file = fmemopen(stream.data(), stream.size(), "w");
  shisen_worker::Outbox outbox(file, nullptr);
  for (const std::string& text : answers) outbox.add('A', time, text.data(), text.size());
  outbox.send();
  stream.resize(std::ftell(file));
  EXPECT_EQ(std::fclose(file), 0);
  return stream;
}

TEST(Frames, WhatAWorkerWritesIsReadBackHoweverItIsCut) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Random random(seed, 0);
    std::vector<std::string> sent(random.between(1, 9));
    for (std::string& text : sent) {
      for (int left = random.below(70); left > 0; --left) text += "A 0\n"[random.below(5)];
    }
    const std::string stream = as_replies(sent, random.below(1 << 30));
    std::vector<std::string> received;
    std::string inbox;
    for (std::size_t at = 0, length = 0; at < stream.size(); at += length) {
      length = random.between(1, 40);
      inbox += stream.substr(at, length);
      std::string_view rest = inbox;
      while (const auto frame = take_frame(rest)) received.emplace_back(frame->text);
      inbox.erase(0, inbox.size() - rest.size());
    }
    ASSERT_EQ(received, sent) << seed;
  }
}

}  // namespace
}  // namespace shisen
