#include "server/match/match.hpp"

namespace blueline {

void Match::assign_team(Standing& player, Players players, const Rules& rules) {
  player.team = 0;
  if (!rules.teams || player.role == Role::dummy || player.spectating) return;
  const auto members = [&](Team team) { return std::ranges::count(players, team, &Standing::team); };
  player.team = members(1) <= members(2) ? 1 : 2;
}

void Match::score(Standing* killer, Standing& victim) {
  if (over() || victim.role == Role::dummy) return;
  ++victim.deaths;
  if (killer == nullptr) return;
  ++killer->kills;
  if (killer->team != 0) ++team_scores_[killer->team - 1];
}

void Match::restart(Players players, const Rules& rules, Tick now) {
  ++number_;
  phase_began_ = now;
  team_scores_ = {};
  result_.clear();
  teams_ = rules.teams;
  for (Standing* player : players) player->kills = player->deaths = player->team = 0;
  for (Standing* player : players) assign_team(*player, players, rules);
}

std::string Match::result(Players players) const {
  if (teams_) {
    if (team_scores_[0] == team_scores_[1]) return "A draw";
    return fmt::format("{} team wins", kTeamNames[team_scores_[0] > team_scores_[1] ? 1 : 2]);
  }
  const Standing& best = **std::ranges::max_element(players, {}, &Standing::kills);
  return std::ranges::count(players, best.kills, &Standing::kills) > 1 ? "A draw" : best.name + " wins";
}

bool Match::advance(Players players, const Rules& rules, Tick now) {
  // The clock stands still in a pause, and while nobody is here.
  if (rules.paused || players.empty()) ++phase_began_;
  const auto elapsed = static_cast<Moment>(now - phase_began_);
  const bool seen_out = over() && elapsed >= rules.ticks(rules.end_screen_s);
  if (teams_ != rules.teams || seen_out) {
    finished_ += seen_out ? 1 : 0;
    restart(players, rules, now);
    return true;
  }
  if (players.empty()) return false;
  const int top_score =
      rules.teams ? std::ranges::max(team_scores_) : std::ranges::max(players, {}, &Standing::kills)->kills;
  const bool at_limit = (rules.score_limit > 0 && top_score >= rules.score_limit) ||
                        (rules.time_limit_s > 0 && elapsed >= rules.ticks(rules.time_limit_s));
  if (at_limit && !over()) {
    result_ = result(players);
    phase_began_ = now;
  }
  return false;
}

}  // namespace blueline
