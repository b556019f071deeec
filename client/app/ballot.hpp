#pragma once

#include "client/input/hands.hpp"
#include "shared/player/player.hpp"

namespace blueline {

/// A vote in a blind trial. The weapon keys only choose, since a late switch of weapon is no opinion; the chat key
/// casts it.
class Ballot {
 public:
  /// True while the chat key is the ballot's, so that a choice is never typed to everyone by mistake.
  bool advance(const Hands& hands, Player& player);
  const std::optional<Vote::Choice>& choice() const { return choice_; }

 private:
  std::optional<Vote::Choice> choice_;
};

}  // namespace blueline
