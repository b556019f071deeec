#include "client/app/ballot.hpp"

namespace blueline {

bool Ballot::advance(const Hands& hands, Player& player) {
  if (!player.trial().may_vote) {
    choice_.reset();
    return false;
  }
  for (const auto& [control, choice] :
       {std::pair(Control::weapon_1, Vote::Choice::first), std::pair(Control::weapon_2, Vote::Choice::second),
        std::pair(Control::weapon_3, Vote::Choice::neither)}) {
    if (hands.pressed(control)) choice_ = choice;
  }
  if (choice_ && hands.pressed(Control::chat)) player.vote(*choice_);
  return true;
}

}  // namespace blueline
