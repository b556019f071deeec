#pragma once

#include <future>

#include "server/evidence/trial.hpp"
#include "server/stage/house_players.hpp"
#include "server/stage/map_desk.hpp"
#include "server/tuning/tuning.hpp"

namespace blueline {

/// The commands that run a match, whether typed on the host or sent by an admin.
class Console {
 public:
  using Log = std::function<void(const std::string&)>;

  /// The references must outlive it. `answer` is given what the typist must read.
  Console(Stage& stage, HousePlayers& house, Tuning& tuning, MapDesk& maps, Recorder& recorder, Log log, Log answer)
      : stage_(stage),
        house_(house),
        tuning_(tuning),
        maps_(maps),
        recorder_(recorder),
        log_(std::move(log)),
        answer_(std::move(answer)) {}

  /// Takes a line typed on the host. Commands run in their order, so those after a slow one wait for it.
  void type(std::string line) { queue_.push_back({.text = std::move(line)}); }
  /// Runs such a line to its end at once, however long that takes. Changes are announced to everyone; the result is
  /// only what the typist must read.
  Result<std::string> run(std::string_view line);
  /// Whether a command is waiting, or a chore is running.
  bool busy() const { return running_.valid() || !queue_.empty(); }

  /// Call after each tick: it runs the commands, and follows the rotation and the files of the rules and the
  /// map.
  void serve();
  bool quitting() const { return quitting_; }
  /// From now on it quits once there has been no guest for this long, unless it is told to stay.
  void quit_when_idle(double seconds) { idle_limit_s_ = seconds; }

 private:
  struct Call {
    std::vector<std::string> arguments;
    std::string rest;                     ///< the arguments as typed
    const AdminRequest* admin = nullptr;  ///< unless typed on the host
  };
  struct Order {
    std::string text;
    std::optional<AdminRequest> admin;  ///< unless typed on the host
  };
  struct Verb {
    std::string_view name;
    std::string_view usage;
    std::string_view help;
    Result<std::string> (Console::*run)(const Call&);
    bool during_trial = false;
  };
  static std::span<const Verb> verbs();

  Result<std::string> run(std::string_view line, const AdminRequest* admin);
  Result<std::string> finish_chore();
  void take_orders();
  void answer(const Order& order, const Result<std::string>& reply);
  void follow_files();
  /// Leaves the rest of a command to a chore. What that did is then announced to everyone.
  Result<std::string> publish_later(Chore chore, const Call& call);
  Result<std::string> set(const Call& call);
  Result<std::string> rules(const Call& call);
  Result<std::string> model(const Call& call);
  Result<std::string> undo(const Call& call) { return publish(tuning_.undo(), call); }
  Result<std::string> swap(const Call& call) { return publish(tuning_.swap(), call); }
  Result<std::string> save(const Call& call);
  Result<std::string> map(const Call& call);
  Result<std::string> rotation(const Call& call);
  Result<std::string> links(const Call& call);
  Result<std::string> teams(const Call& call);
  Result<std::string> pause(const Call& call);
  Result<std::string> kick(const Call& call);
  Result<std::string> quit(const Call& call);
  Result<std::string> stay(const Call& call);
  void watch_for_idleness();
  Result<std::string> say(const Call& call);
  Result<std::string> trial(const Call& call);
  void end_trial();
  void keep_evidence();
  Result<std::string> bots(const Call& call);
  Result<std::string> link(const Call& call);
  Result<std::string> restart(const Call& call);
  Result<std::string> status(const Call& call);
  Result<std::string> help(const Call& call);

  /// Sends out the rules and tells everyone, if the change succeeded.
  Result<std::string> publish(const Result<std::string>& change, const Call& call);
  void publish_line(const std::string& change, const std::string& author);
  static std::string author_of(const Call& call) { return call.admin != nullptr ? call.admin->name : "Host"; }
  /// The same for a change that nobody asked for just now; a failure goes to the log and the admins.
  void report(const std::optional<Result<std::string>>& news);
  void tell_admins(const HostMessage& message);
  void update_admins();
  static Result<> may_load(const Call& call, std::span<const std::string> names, std::span<const std::string> offered);

  Stage& stage_;
  HousePlayers& house_;
  Tuning& tuning_;
  MapDesk& maps_;
  Recorder& recorder_;
  std::optional<Trial> trial_;
  std::optional<Notice> recording_news_;  ///< the latest, for admins who come later
  Log log_;
  Log answer_;
  std::deque<Order> queue_;
  std::optional<Chore> chore_;      ///< that the last command left
  std::optional<Order> chore_for_;  ///< unless nobody asked for the one that is running
  std::future<ChoreEnd> running_;
  bool quitting_ = false;
  std::optional<double> idle_limit_s_;
  Tick last_guest_ = stage_.game().now();
};

}  // namespace blueline
