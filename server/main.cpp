#include <spdlog/async.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "server/stage/console.hpp"
#include "server/stage/tick_costs.hpp"
#include "shared/core/json_text.hpp"
#include "shared/lan/discovery.hpp"
#include "shared/net/udp_transport.hpp"
#include "shared/os/clock.hpp"
#include "shared/os/line_input.hpp"
#include "shared/os/process.hpp"
#include "shared/os/program.hpp"
#include "shared/os/sockets.hpp"
#include "shared/protocol/admin_key.hpp"

namespace blueline {
namespace {

constexpr int kPortsTried = 100;
/// Room for connections that are half open or being turned away.
constexpr int kSparePeers = 64;
/// A host that falls further behind than this lets the time go, instead of racing through it.
constexpr double kMaxCatchUpS = 0.25;
/// Waking costs an empty host more than its ticks do, so it runs them in batches unless a datagram comes.
constexpr double kDozeS = 0.1;

struct Options {
  std::optional<std::uint16_t> port;
  std::string bind = "0.0.0.0";
  std::string map = "arena";
  std::string rules = "h3";
  std::vector<std::string> assignments;
  int bots = 0;
  int max_players = kDefaultMaxPlayers;
  std::string admin_key_file;
  std::string name = machine_name();
  std::string password = environment_variable("BLUELINE_PASSWORD");
  std::vector<std::string> rotation;
  std::string record;
  bool no_record = false;
  double seconds = 0;
  bool until_empty = false;
  std::optional<double> idle_s;
  bool json = false;
};

/// Standard error, written by a thread, so that a reader who has stopped cannot stop the tick. If that goes on, the
/// oldest lines are lost. It is the default logger, and all is written by the time that it is destroyed.
class ErrorStream {
 public:
  ErrorStream() {
    constexpr std::size_t kLinesKept = 1024;
    spdlog::init_thread_pool(kLinesKept, 1);
    spdlog::set_default_logger(spdlog::create_async_nb<spdlog::sinks::stderr_sink_st>("log"));
    spdlog::set_pattern("%T %v");
    spdlog::create_async_nb<spdlog::sinks::stderr_sink_st>("answers")->set_pattern("%v");
  }
  ErrorStream(const ErrorStream&) = delete;
  ErrorStream& operator=(const ErrorStream&) = delete;
  ~ErrorStream() { spdlog::shutdown(); }

  static void log(const std::string& line) { spdlog::info("{}", line); }
  static void answer(const std::string& line) { spdlog::get("answers")->info("{}", line); }
};

Result<UdpTransport> listen(const Options& options) {
  Result<Address> address = resolve(options.bind);
  if (!address || options.bind.find(':') != std::string::npos)
    return fail("--bind: '{}' is not an IPv4 address of this machine", options.bind);
  address->port = options.port.value_or(kDefaultPort);
  Result<UdpTransport> transport = UdpTransport::listen(*address, options.max_players + kSparePeers);
  for (Address next = *address; !transport && !options.port && ++next.port < kDefaultPort + kPortsTried;) {
    if (Result<UdpTransport> other = UdpTransport::listen(next, options.max_players + kSparePeers))
      transport = std::move(other);
  }
  if (!transport)
    return fail("{}; choose another --port or --bind, or stop the program that has it", transport.error());
  return transport;
}

void print_addresses(Address bound) {
  if (bound.host != 0) return spdlog::info("join with: blueline {}", bound.text());
  for (const Interface& interface : interfaces())
    spdlog::info("join with: blueline {}", Address{interface.address, bound.port}.text());
}

/// Answers the LAN's probes, unless the host is bound to loopback.
class Advertiser {
 public:
  Advertiser(const Options& options, Address bound) : options_(options), bound_(bound) {
    if (bound.is_loopback()) return;
    Result<DatagramSocket> socket = DatagramSocket::open({0, kDiscoveryPort}, DatagramSocket::Port::shared);
    if (socket) responder_.emplace(std::move(*socket));
    if (!socket) spdlog::info("{}; players must type this host's address", socket.error());
  }

  /// `others` and the socket that probes come to.
  std::vector<Socket> with_own_socket(std::vector<Socket> others) const {
    if (responder_) others.push_back(responder_->socket());
    return others;
  }

  void answer(const Host& host, const HousePlayers& house) {
    if (!responder_) return;
    responder_->answer([&] {
      const Edition& edition = host.game().timeline().newest();
      return Advert{.instance = instance_,
                    .version = kProtocolVersion,
                    .address = bound_,
                    .name = options_.name,
                    .map = host.game().map()->title(),
                    .rules = host.game().blind()
                                 ? "a blind trial"
                                 : fmt::format("{}, hitreg {}", edition.preset, models()[edition.rules->hitreg].name),
                    .players = host.guests() + static_cast<int>(host.held_seats().size()),
                    .max_players = options_.max_players,
                    .bots = house.bots(),
                    .needs_password = !options_.password.empty()};
    });
  }

 private:
  const Options& options_;
  Address bound_;
  std::uint64_t instance_ = random_seed();
  std::optional<Responder> responder_;
};

/// A host that others can reach always writes its key, so that its organiser can take charge from a client.
Result<> share_admin_key(const Options& options, Address bound, const Digest& key) {
  if (options.admin_key_file.empty() && bound.is_loopback()) return {};
  const std::filesystem::path path =
      options.admin_key_file.empty() ? usual_admin_key_path(bound) : std::filesystem::path(options.admin_key_file);
  const Result<> written = write_admin_key(path, key);
  if (!written && !options.admin_key_file.empty()) return fail("--admin-key: {}", written.error());
  spdlog::info("{}", written ? "to be its admin, give a client --admin-key " + path.string()
                             : written.error() + "; name another file with --admin-key");
  return {};
}

Result<RecordPlan> record_plan(const Options& options) {
  if (options.record.empty())
    return RecordPlan{options.no_record ? RecordPlan::When::never : RecordPlan::When::while_people_play,
                      matches_folder()};
  return record_to(options.record);
}

/// Ticks until the time is up or a signal comes, sleeping between ticks.
TickCosts serve(Stage& stage, const HousePlayers& house, Console& console, UdpTransport& transport, LineInput& input,
                Advertiser& advertiser, const Options& options) {
  const int tick_hz = stage.game().rules().tick_hz;
  const std::vector<Socket> sockets = advertiser.with_own_socket(transport.sockets());
  TickCosts costs;

  double due_s = steady_now_s();
  const double end_s = options.seconds > 0 ? due_s + options.seconds - 0.5 / tick_hz : HUGE_VAL;
  bool had_guests = false;
  const auto emptied = [&] { return std::exchange(had_guests, stage.host().guests() > 0) && !had_guests; };
  while (!stop_requested() && !console.quitting() && due_s < end_s && !(options.until_empty && emptied())) {
    due_s += 1.0 / tick_hz;
    if (stage.host().is_empty() && due_s > steady_now_s()) wait_readable(sockets, kDozeS);
    if (due_s > steady_now_s()) sleep_until(due_s);
    const double woke_s = steady_now_s();
    if (woke_s - due_s > kMaxCatchUpS) due_s = woke_s;

    stage.tick(transport);

    // Lines wait in their pipe while the console is busy, so that its queue stays short.
    if (!console.busy()) {
      for (std::string& line : input.poll()) console.type(std::move(line));
    }
    console.serve();
    advertiser.answer(stage.host(), house);
    costs.add((steady_now_s() - woke_s) * 1e6);
    stage.game().report_tick_cost(costs.recent_us());
  }
  stage.host().close();
  transport.send(stage.host().mail().packets);
  return costs;
}

void print_totals(const Game& game, const TickCosts& costs, bool as_json) {
  const GameTotals& totals = game.totals();
  const nlohmann::ordered_json json{{"ticks", totals.ticks},
                                    {"players_peak", totals.players_peak},
                                    {"bullets", totals.bullets},
                                    {"hits", totals.hits},
                                    {"moot", totals.moot},
                                    {"lost_trades", totals.lost_trades},
                                    {"unsettled", totals.bullets - totals.settled},
                                    {"kills", totals.kills},
                                    {"hitreg", models()[game.timeline().newest().rules->hitreg].name},
                                    {"tick_us_p50", costs.quantile_us(0.5)},
                                    {"tick_us_p99", costs.quantile_us(0.99)}};
  if (as_json) return fmt::print("{}\n", json_text(json));
  for (const auto& entry : json.items())
    fmt::print("{:<14}{}\n", entry.key(),
               entry.value().is_string() ? entry.value().get<std::string>() : entry.value().dump());
}

Result<> run(const Options& options) {
  LineInput input;
  catch_stop_signals();
  const ErrorStream errors;
  const auto log = ErrorStream::log;

  const RuleBook book(model_names());
  Result<Tuning> tuning = Tuning::open(book, Shelf::of_this_user(), options.rules, options.assignments);
  if (!tuning) return fail(tuning);
  const Result<MapPtr> map = load_map(MapDesk::locate(maps_folder(), options.map));
  if (!map) return fail(map);

  const HostConfig config{*map,
                          tuning->current().preset,
                          tuning->current().rules,
                          random_seed(),
                          random_digest(),
                          options.max_players,
                          options.password};
  Stage stage(config, steady_now_s());
  stage.game().observer().on_announcement = log;
  HousePlayers house(stage, config.seed);
  if (Result<> added = house.set_bots(options.bots); !added) return fail("--bots: {}", added.error());
  MapDesk maps(stage.host(), maps_folder(), options.map);
  if (const Result<std::string> set = do_now(maps.set_rotation(options.rotation)); !set)
    return fail("--rotation: {}", set.error());
  Result<UdpTransport> transport = listen(options);
  if (!transport) return fail(transport);
  if (Result<> shared = share_admin_key(options, transport->address(), config.admin_key); !shared) return shared;
  Advertiser advertiser(options, transport->address());

  const Result<RecordPlan> plan = record_plan(options);
  if (!plan) return fail(plan);
  Recorder recorder(stage.host(), *plan);

  std::ranges::for_each((*map)->warnings, log);
  spdlog::info("hosting {} with preset {} at {} Hz; type help for commands", (*map)->name, config.preset,
               config.rules.tick_hz);
  print_addresses(transport->address());
  Console console(stage, house, *tuning, maps, recorder, log, ErrorStream::answer);
  if (options.idle_s) console.quit_when_idle(*options.idle_s);
  const TickCosts costs = serve(stage, house, console, *transport, input, advertiser, options);
  if (const std::filesystem::path usual = usual_admin_key_path(transport->address());
      read_admin_key(usual) == config.admin_key) {
    std::error_code gone;
    std::filesystem::remove(usual, gone);
  }
  std::ranges::for_each(tuning->finish(), log);
  const Result<std::string> recorded = recorder.finish();
  if (recorded && !recorded->empty()) log(*recorded);
  print_totals(stage.game(), costs, options.json);
  if (!recorded) return fail(recorded);
  return {};
}

}  // namespace
}  // namespace blueline

int main(int argc, char** argv) {
  using namespace blueline;
  Options options;
  CLI::App app("Hosts a match of Blueline. Commands are read from standard input; type help.", "blueline-server");
  app.add_option("--port", options.port, "UDP port; by default the first free one from 27910")
      ->transform(between(1, 65535));
  app.add_option("--bind", options.bind, "Address to listen on; by default all")->type_name("ADDRESS");
  app.add_option("--map", options.map, "Built-in map or .map file")->type_name("NAME|FILE")->capture_default_str();
  app.add_option("--rotation", options.rotation, "Maps to play in turn after the first match")
      ->delimiter(',')
      ->type_name("MAP,MAP");
  app.add_option("--name", options.name, "How the LAN's menus list this host; by default the machine's name");
  app.add_option("--password", options.password,
                 "Players must know it. By default it is BLUELINE_PASSWORD, which other users cannot see");
  app.add_option("--rules", options.rules, "Preset or TOML file; a file is reloaded when saved")
      ->type_name("NAME|FILE")
      ->capture_default_str();
  app.add_option("--set", options.assignments, "Change a rule; see blueline-lab rules")->type_name("KEY=VALUE");
  app.add_option("--bots", options.bots, "Number of bots")->transform(between(0, kMaxPlayers));
  app.add_option("--max-players", options.max_players, "Most players who may join, apart from bots")
      ->transform(between(1, kMaxPlayers))
      ->capture_default_str();
  app.add_option("--admin-key", options.admin_key_file, "Write the admin key here, for blueline --admin-key")
      ->type_name("FILE");
  CLI::Option* const no_record =
      app.add_flag("--no-record", options.no_record, "Record nothing; by default a match that people play is recorded");
  app.add_option("--record", options.record, "Record everything, bots alone too, to this new file")
      ->type_name("FILE")
      ->excludes(no_record);
  app.add_option("--seconds", options.seconds, "Stop after this long")->transform(between(0.01, 1e9));
  app.add_flag("--until-empty", options.until_empty, "Stop when the last guest has gone");
  app.add_option("--until-idle", options.idle_s, "Stop after this long without a guest, unless told to stay")
      ->transform(between(1, 1e9))
      ->type_name("SECONDS");
  app.add_flag("--json", options.json, "Print the totals at exit as JSON");
  return run_program(app, argc, argv, [&] { return run(options); });
}
