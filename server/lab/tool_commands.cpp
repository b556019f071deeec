
#include "server/lab/commands.hpp"
#include "server/lab/soak.hpp"
#include "server/lab/swarm.hpp"
#include "shared/core/json_text.hpp"
#include "shared/handout/handout.hpp"
#include "shared/lan/discovery.hpp"
#include "shared/map/map.hpp"
#include "shared/os/clock.hpp"
#include "shared/os/process.hpp"

namespace blueline {
namespace {

using Json = nlohmann::ordered_json;

/// The one value that was asked for, or else the usual ones.
template <class T>
std::vector<T> chosen_or(const std::optional<T>& chosen, std::vector<T> usual) {
  return chosen ? std::vector<T>{*chosen} : std::move(usual);
}

void print_mouse_table(const LabOptions& options) {
  const std::vector<float> buffers_s = chosen_or(options.buffer_s, {0, kShortestBufferS, 0.25F, kLongestBufferS});
  fmt::print(
      "Degrees turned (discarded, coasting) by a hand that moves for one second, under a cap of {} deg/s\n\nmouse Hz   "
      "fps  hand",
      options.cap_deg_per_s);
  for (const float buffer_s : buffers_s)
    fmt::print("{:>24}", buffer_s == 0 ? "buffer off" : fmt::format("buffer {} s", buffer_s));
  for (const float hand : chosen_or(options.hand_deg_per_s, {150, 300})) {
    for (const double poll_hz : chosen_or(options.poll_hz, {125, 500, 1000, 8000})) {
      for (const double fps : chosen_or(options.fps, {60, 200, 500})) {
        fmt::print("\n{:8} {:5} {:5}", poll_hz, fps, hand);
        for (const float buffer_s : buffers_s) {
          const MouseResult result = measure_mouse({poll_hz, fps, options.cap_deg_per_s, hand, {buffer_s}});
          fmt::print("{:9.0f} ({:3.0f}, {:4.0f} ms)", result.turned_deg, std::abs(result.discarded_deg),
                     result.coast_ms);
        }
      }
    }
  }
  fmt::print("\n");
}

void print_fields(const Json& json, bool as_json) {
  if (as_json) return fmt::print("{}\n", json_text(json));
  for (const auto& field : json.items()) {
    if (!field.value().is_array()) fmt::print("{:<25}{}\n", field.key(), field.value().dump());
  }
}

}  // namespace

Result<> mouse_command(const LabOptions& options) {
  if (!options.json) {
    print_mouse_table(options);
    return {};
  }
  const MouseSetup usual;
  const MouseResult result = measure_mouse({options.poll_hz.value_or(usual.poll_hz),
                                            options.fps.value_or(usual.fps),
                                            options.cap_deg_per_s,
                                            options.hand_deg_per_s.value_or(usual.hand_deg_per_s),
                                            {options.buffer_s.value_or(usual.settings.buffer_s)}});
  print_fields(
      {{"turned_deg", result.turned_deg}, {"discarded_deg", result.discarded_deg}, {"coast_ms", result.coast_ms}},
      true);
  return {};
}

Result<> map_command(const LabOptions& options) {
  return load_map(options.subject).map([&](const MapPtr& map) {
    print_fields({{"brushes", map->brushes_in_file},
                  {"solid_brushes", map->solids.brushes().size()},
                  {"spawns", map->spawns.size()},
                  {"warnings", map->warnings}},
                 options.json);
    for (const std::string& warning : map->warnings) fmt::print(stderr, "warning: {}\n", warning);
  });
}

Result<> soak_command(const LabOptions& options) {
  fmt::print(stderr, "soaking with --seed {}\n", options.seed);
  return run_soak(options.hours * 3600, options.seed).map([&](const SoakResult& soak) {
    print_fields({{"joins", soak.joins},
                  {"crashes", soak.crashes},
                  {"rule_changes", soak.rule_changes},
                  {"map_changes", soak.map_changes},
                  {"bullets", soak.bullets},
                  {"kills", soak.kills},
                  {"early_peak_mb", soak.early_peak_mb},
                  {"final_peak_mb", soak.final_peak_mb}},
                 options.json);
  });
}

Result<> hosts_command(const LabOptions& options) {
  constexpr double kListenS = 1.5;
  Result<DatagramSocket> socket = DatagramSocket::open({});
  if (!socket) return fail(socket);
  Finder finder(std::move(*socket));
  for (const double end_s = steady_now_s() + kListenS; steady_now_s() < end_s; sleep_until(steady_now_s() + 0.05))
    finder.poll();
  Json hosts = Json::array();
  for (const auto& [host, ping_ms, heard_s, on_every_address] : finder.poll()) {
    hosts.push_back({{"address", host.address.text()},
                     {"name", host.name},
                     {"map", host.map},
                     {"rules", host.rules},
                     {"players", host.players},
                     {"ping_ms", ping_ms},
                     {"password", host.needs_password}});
    if (!options.json)
      fmt::print("{:<22}{}{}: {}; {}; {} of {} players; {} ms\n", host.address.text(), host.name,
                 host.needs_password ? " (password)" : "", host.map, host.rules, host.players, host.max_players,
                 ping_ms);
  }
  if (options.json || hosts.empty())
    fmt::print("{}\n", options.json ? json_text({{"hosts", hosts}}) : "no host answered");
  return {};
}

Result<> handout_command(const LabOptions& options) {
  catch_stop_signals();
  if (std::error_code unreadable;
      !options.subject.empty() && !std::filesystem::is_directory(options.subject, unreadable))
    return fail("{} is not a folder; give the one that has the packages", options.subject);
  const std::vector<Package> packages =
      options.subject.empty() ? packages_near(program_folder()) : packages_in(options.subject);
  if (packages.empty()) {
    return fail("there is no blueline-windows.zip, blueline-linux.tar.gz or .deb in {}; scripts/package makes them",
                options.subject.empty() ? program_folder().string() + " or beside it" : options.subject);
  }
  const Result<Address> address = resolve(options.bind);
  if (!address) return fail("--bind: {}", address.error());
  return Handout::start(packages, {address->host, options.port}).map([&](const Handout& handout) {
    for (const Package& package : packages) fmt::print(stderr, "offering {}\n", package.file.string());
    for (const std::string& url : handout.urls()) fmt::print(stderr, "guests open: {}\n", url);
    fmt::print(stderr, "Ctrl+C stops it\n");
    while (!stop_requested()) sleep_until(steady_now_s() + 0.1);
    print_fields({{"downloads", handout.downloads()}}, options.json);
  });
}

Result<> swarm_command(const LabOptions& options) {
  catch_stop_signals();
  return resolve(options.subject)
      .and_then([&](Address host) { return run_swarm(host, options.clients, options.seconds); })
      .map([&](const SwarmResult& swarm) {
        print_fields({{"joined", swarm.joined},
                      {"dropped", swarm.dropped},
                      {"bullets", swarm.bullets},
                      {"fps", std::lround(swarm.fps)},
                      {"down_bytes_per_client_s", std::lround(swarm.down_bytes_per_client_s)},
                      {"up_bytes_per_client_s", std::lround(swarm.up_bytes_per_client_s)}},
                     options.json);
      });
}

}  // namespace blueline
