#include "server/evidence/trial.hpp"

#include "shared/core/text.hpp"

namespace blueline {
namespace {

/// Long enough for clocks to settle on a new link.
constexpr double kGetReadyS = 2.5;
constexpr double kVoteS = 20;
/// A person has played a round if, for this share of it, they had touched the controls within kActiveS.
constexpr double kActiveShare = 0.25;
constexpr double kActiveS = 2;
constexpr std::array<std::string_view, 3> kPreferences{"a", "b", "neither"};

}  // namespace

Trial::Trial(Host& host, Recorder& recorder, TrialPlan plan, std::uint64_t seed)
    : host_(host),
      recorder_(recorder),
      plan_(std::move(plan)),
      id_(recorder.new_trial_id()),
      earlier_order_(host.common_link()) {
  Random random(seed);
  const std::size_t odd_one = random.below(2);
  for (int pair = 0; pair < plan_.pairs; ++pair) {
    first_sides_.push_back((pair + odd_one) % 2);
    std::swap(first_sides_.back(), first_sides_[random.below(first_sides_.size())]);
  }

  const auto& [a, b] = plan_.sides;
  Rules b_with_a_model = b.rules;
  b_with_a_model.hitreg = a.rules.hitreg;
  std::vector<std::string> differences = host.book().differences(a.rules, b_with_a_model);
  if (a.link != b.link) differences.push_back("link=" + describe(b.link));
  recorder.save({"trials", {id_, plan_.pairs, a.words, b.words, a.rules.hitreg, b.rules.hitreg, listed(differences)}});
  host.game().set_blind(true);
  replay_pair();
}

std::set<PeerId> Trial::people() const {
  std::set<PeerId> present;
  for (const Participant& player : host_.game().roster().all()) {
    if (player.standing.role == Role::person && player.profile && !player.standing.spectating)
      present.insert(player.peer);
  }
  return present;
}

void Trial::enter(Phase phase, double seconds) {
  Game& game = host_.game();
  phase_ = phase;
  phase_began_ = game.now();
  phase_ends_ = game.now() + tick_after(game.rules().ticks(seconds));
  host_.set_paused(phase != Phase::playing);
  told_.clear();
  tell_everyone();
}

void Trial::tell_everyone() {
  for (const Participant& player : host_.game().roster().all()) {
    if (!player.standing.is_guest || !told_.insert(player.peer).second) continue;
    const bool voting = phase_ == Phase::voting;
    host_.mail().send(player.peer, TrialState{true, static_cast<int>(pair_), plan_.pairs, static_cast<int>(round_),
                                              voting, voting && voters_.contains(player.peer), phase_ends_});
  }
}

void Trial::replay_pair() {
  round_ = 0;
  rounds_.clear();
  idlers_.clear();
  pair_has_vote_ = false;
  voters_ = people();
  voters_.empty() ? enter(Phase::waiting, 0) : begin_round();
}

void Trial::begin_round() {
  // Everyone has been told to hide the rules before they change.
  enter(Phase::getting_ready, kGetReadyS);
  host_.change_rules("trial", plan_.sides[side()].rules);
  link_is_due_ = true;
  host_.game().restart_match();
}

void Trial::end_round() {
  Game& game = host_.game();
  rounds_.push_back({"rounds", {id_, pair_ + 1, kPreferences[side()], phase_began_, game.now()}});
  for (const PeerId voter : voters_) {
    if (static_cast<double>(active_ticks_[voter]) < kActiveShare * static_cast<double>(game.now() - phase_began_))
      idlers_.insert(voter);
  }
  if (std::ranges::includes(idlers_, voters_)) {
    game.announce("Nobody has played both rounds, so this pair is played again");
    return replay_pair();
  }
  if (round_ == 0) {
    round_ = 1;
    return begin_round();
  }
  for (const PeerId idler : idlers_) {
    voters_.erase(idler);
    host_.mail().send(idler, Notice{"You hardly played one of those rounds, so you have no vote on them"});
  }
  for (Row& round : rounds_) recorder_.save(std::move(round));
  enter(Phase::voting, kVoteS);
}

bool Trial::advance() {
  Game& game = host_.game();
  const std::set<PeerId> present = people();
  tell_everyone();
  // A link changes at once, so it waits for the pause; until then the last round's bullets are still being fired.
  if (link_is_due_ && game.rules().paused) {
    host_.set_common_link(LinkOrder{plan_.sides[side()].link, true});
    link_is_due_ = false;
  }
  if (phase_ == Phase::voting) {
    const bool someone_left = std::erase_if(voters_, [&](PeerId voter) { return !present.contains(voter); }) > 0;
    if (!voters_.empty() && game.now() < phase_ends_) return true;
    const bool interrupted = someone_left && !pair_has_vote_;
    if (!interrupted && ++pair_ == first_sides_.size()) return false;
    replay_pair();
  } else if (phase_ == Phase::waiting) {
    if (!present.empty()) replay_pair();
  } else if (!std::ranges::includes(present, voters_)) {
    game.announce("A player has dropped out, so this pair is played again");
    replay_pair();
  } else if (game.now() >= phase_ends_ && phase_ == Phase::getting_ready) {
    active_ticks_.clear();
    recorder_.mark_round(
        TrialRound{id_, static_cast<int>(pair_) + 1, static_cast<int>(round_) + 1, kPreferences[side()]});
    enter(Phase::playing, plan_.round_s);
  } else if (game.now() >= phase_ends_) {
    end_round();
  } else if (phase_ == Phase::playing) {
    for (const Participant& player : game.roster().all()) {
      const auto idle_ticks = static_cast<Moment>(game.now() - player.last_touched);
      if (player.last_touched > phase_began_ && idle_ticks < game.rules().ticks(kActiveS)) ++active_ticks_[player.peer];
    }
  }
  return true;
}

void Trial::vote(Seat seat, const Vote& vote) {
  const Participant* const voter = host_.game().roster().find(seat);
  if (phase_ != Phase::voting || vote.pair != static_cast<int>(pair_) || voter == nullptr ||
      voters_.erase(voter->peer) == 0)
    return;
  const std::size_t preferred =
      vote.choice == Vote::Choice::neither ? 2 : first_sides_[pair_] ^ static_cast<std::size_t>(vote.choice);
  ++votes_[preferred];
  pair_has_vote_ = true;
  recorder_.save({"votes", {id_, pair_ + 1, recorder_.player_id(seat), kPreferences[preferred]}});
  told_.erase(voter->peer);
}

std::string Trial::finish() {
  recorder_.mark_round(std::nullopt);
  host_.game().set_blind(false);
  host_.set_paused(false);
  host_.set_common_link(earlier_order_);

  host_.game().restart_match();
  const std::string result = fmt::format(R"(Votes: {} for "{}", {} for "{}", {} for neither)", votes_[0],
                                         plan_.sides[0].words, votes_[1], plan_.sides[1].words, votes_[2]);
  host_.game().roster().broadcast(TrialState{.result = result}, host_.mail());
  return fmt::format("the trial is over. {}", result);
}

}  // namespace blueline
