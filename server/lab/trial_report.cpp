#include "server/lab/trial_report.hpp"

namespace blueline {
namespace {

constexpr std::array kVerdictKeys{"a", "b", "unclear", "too_few"};

struct Voter {
  std::string name;
  std::string pseudonym;
  PairVotes votes;
};

void count_vote(PairVotes& votes, std::string_view preferred) {
  if (preferred == "a") {
    ++votes.a;
  } else if (preferred == "b") {
    ++votes.b;
  } else {
    ++votes.neither;
  }
}

Json voters_json(const std::map<std::string, Voter>& by_identity, bool named) {
  std::vector<Voter> voters;
  voters.reserve(by_identity.size());
  for (const auto& [identity, voter] : by_identity) voters.push_back(voter);
  // By their votes, since any other order could tell who is who.
  std::ranges::stable_sort(voters, std::greater{},
                           [](const Voter& v) { return std::tuple(v.votes.a, v.votes.neither, v.votes.b); });
  Json list = Json::array();
  for (const Voter& voter : voters) {
    Json& entry = list.emplace_back(Json{{"name", named ? voter.name : fmt::format("Voter {}", list.size() + 1)},
                                         {"a", voter.votes.a},
                                         {"b", voter.votes.b},
                                         {"neither", voter.votes.neither}});
    if (named && !voter.pseudonym.empty()) entry["pseudonym"] = voter.pseudonym;
  }
  return list;
}

Json votes_json(const MatchFile& file, Tick trial, bool name_voters) {
  std::map<std::string, Voter> voters;
  std::map<int, PairVotes> by_pair;
  for (SQLite::Statement row =
           file.query(fmt::format("SELECT pair, player, preferred FROM votes WHERE trial = {}", trial));
       row.executeStep();) {
    const std::int64_t id = row.getColumn("player").getInt64();
    const RecordedPlayer& player = file.player(id);
    // Without a pseudonym, nothing says that two visits were one person's.
    Voter& voter = voters[player.pseudonym.empty() ? std::to_string(id) : player.pseudonym];
    voter.name = player.name;
    voter.pseudonym = player.pseudonym;
    const std::string preferred = row.getColumn("preferred").getString();
    count_vote(voter.votes, preferred);
    count_vote(by_pair[std::clamp(row.getColumn("pair").getInt(), 0, 64)], preferred);
  }
  std::vector<PairVotes> pairs;
  pairs.reserve(by_pair.size());
  for (const auto& [pair, votes] : by_pair) pairs.push_back(votes);
  const Preference preference = judge_preference(pairs);
  return {{"verdict", kVerdictKeys[static_cast<std::size_t>(preference.verdict)]},
          {"p_value", preference.p_value},
          {"percent_for_a", percent_json(preference.for_a)},
          {"pairs_voted", pairs.size()},
          {"fewest_pairs", kFewestPairs},
          {"voters", voters_json(voters, name_voters)}};
}

/// Of the bullets that people aimed at someone in the trial's rounds, on how many the two models differed.
Json differences_json(const MatchFile& file, Tick trial, int model_a, int model_b) {
  SQLite::Statement row = file.query(
      fmt::format("SELECT count(*), total(hit_bits >> {0} & 1 != hit_bits >> {1} & 1) FROM bullets "
                  "WHERE NOT moot AND target NOT NULL AND shooter IN (SELECT id FROM players WHERE kind = 'person') "
                  "AND EXISTS (SELECT 1 FROM rounds r WHERE r.trial = {2} AND tick BETWEEN first_tick AND last_tick) "
                  "GROUP BY tick / {3}",
                  model_a, model_b, trial, kClusterS * file.tick_hz()));
  std::int64_t bullets = 0;
  std::int64_t differed = 0;
  ClusteredShare share;
  while (row.executeStep()) {
    bullets += row.getColumn(0).getInt64();
    differed += row.getColumn(1).getInt64();
    share.add_cluster(row.getColumn(1).getDouble(), row.getColumn(0).getDouble());
  }
  return {{"bullets", bullets}, {"verdicts_differed", differed}, {"percent_differed", percent_json(share.interval())}};
}

}  // namespace

std::vector<Json> summarise_trials(const MatchFile& file, bool name_voters) {
  std::vector<Json> trials;
  for (SQLite::Statement row = file.query("SELECT * FROM trials"); row.executeStep();) {
    const Tick id = row.getColumn("tick").getInt64();
    const int model_a = row.getColumn("model_a").getInt();
    const int model_b = row.getColumn("model_b").getInt();
    Json& trial =
        trials.emplace_back(Json{{"file", std::filesystem::path(file.name()).filename().string()},
                                 {"a", printable(row.getColumn("side_a").getText())},
                                 {"b", printable(row.getColumn("side_b").getText())},
                                 {"pairs", row.getColumn("pairs").getInt()},
                                 {"other_differences", printable(row.getColumn("other_differences").getText(), 2000)},
                                 {"same_model", model_a == model_b}});
    trial.update(votes_json(file, id, name_voters));
    trial.update(differences_json(file, id, model_a, model_b));
  }
  return trials;
}

}  // namespace blueline
