
#include "client/app/client.hpp"
#include "client/render/window.hpp"
#include "client/settings/settings.hpp"
#include "shared/core/json_text.hpp"
#include "shared/os/files.hpp"
#include "shared/os/program.hpp"
#include "shared/protocol/admin_key.hpp"

namespace blueline {
namespace {

/// The options that need more reading than the parser gives them.
struct Arguments {
  std::string body = "foot";
  std::string size;
  bool json = false;
};

void print_json(const Visit& visit) {
  const Tally total = visit.total();
  nlohmann::ordered_json by_model = nlohmann::ordered_json::object();
  for (const auto& [model, tally] : visit.by_model) {
    if (tally.bullets > 0)
      by_model[model] = {
          {"bullets", tally.bullets}, {"seen", tally.seen}, {"hits", tally.hits}, {"denied", tally.denied}};
  }
  const nlohmann::ordered_json json{{"name", visit.name},
                                    {"seat", visit.seat},
                                    {"fps", visit.fps},
                                    {"rtt_ms", visit.link.rtt_ms},
                                    {"loss_percent", visit.link.loss_percent},
                                    {"bullets", visit.bullets},
                                    {"seen", total.seen},
                                    {"hits", total.hits},
                                    {"denied", total.denied},
                                    {"lost_trades", visit.lost_trades},
                                    {"moot", visit.moot},
                                    {"unsettled", visit.unsettled()},
                                    {"kills", visit.kills},
                                    {"deaths", visit.deaths},
                                    {"corrections", visit.corrections},
                                    {"yaw_deg", visit.bearing_deg.x},
                                    {"pitch_deg", visit.bearing_deg.y},
                                    {"models", by_model}};
  fmt::print("{}\n", json_text(json));
}

void print_table(const Visit& visit) {
  fmt::print(
      "{}: {} kills, {} deaths, {:.0f} frames a second, round trip {:.0f} ms\nmodel    bullets    seen    hits  "
      "denied\n",
      visit.name, visit.kills, visit.deaths, visit.fps, visit.link.rtt_ms);
  for (const auto& [model, tally] : visit.by_model) {
    if (tally.bullets > 0)
      fmt::print("{:<8}{:8}{:8}{:8}{:8}\n", model, tally.bullets, tally.seen, tally.hits, tally.denied);
  }
  fmt::print("Left out: {} lost trades, {} moot bullets, and {} not yet settled\n", visit.lost_trades, visit.moot,
             visit.unsettled());
}

Result<> run(ClientOptions options, const Arguments& arguments, bool& keeps_host) {
  if (options.host.empty() && (options.headless || options.autoplay)) options.host = "127.0.0.1";
  options.player.maps = map_cache(cache_folder() / "maps");
  options.size = parse_size(arguments.size);
  if (!options.size && !arguments.size.empty())
    return fail("--size: '{}' is not WIDTHxHEIGHT, each from 32 to 8192, such as 1280x720", arguments.size);
  if (const Result<> free = options.screenshot.empty() ? Result<>{} : check_screenshot_path(options.screenshot); !free)
    return fail("--screenshot: {}", free.error());
  options.player.role = options.autoplay ? Role::bot : Role::person;
  options.player.profile.wants_reports = !options.headless;
  options.player.profile.body = arguments.body == "ship" ? BodyKind::ship : BodyKind::foot;
  if (!options.admin_key_file.empty()) {
    const Result<Digest> key = read_admin_key(options.admin_key_file);
    if (!key) return fail("--admin-key: {}", key.error());
    options.player.admin_key = *key;
  }

  const Result<Visit> visit = run_client(options);
  if (!visit) return fail(visit);
  keeps_host = options.organiser && visit->keeps_host;
  if (arguments.json) print_json(*visit);
  if (!arguments.json && !visit->by_model.empty()) print_table(*visit);
  if (visit->error) return tl::unexpected(*visit->error);
  return {};
}

}  // namespace
}  // namespace blueline

int main(int argc, char** argv) {
  using namespace blueline;
  ClientOptions options;
  options.player.name.clear();
  options.player.password = environment_variable("BLUELINE_PASSWORD");
  Arguments arguments;
  LinkSettings& link = options.player.profile.link;
  CLI::App app("Joins a match of Blueline. In the game, H lists the keys.", "blueline");
  app.add_option("host", options.host, "The host; without one the menu opens")->type_name("HOST[:PORT]");
  app.add_option("--name", options.player.name, "Your name; by default the one last used in the menu");
  app.add_option("--body", arguments.body, "The body to spawn in")
      ->transform(CLI::IsMember({"foot", "ship"}, CLI::ignore_case));
  app.add_option("--rtt", link.rtt_ms, "Simulated round trip, in ms")->transform(between(0, kMaxRttMs));
  app.add_option("--jitter", link.jitter_ms, "Simulated jitter, in ms")->transform(between(0, kMaxJitterMs));
  app.add_option("--loss", link.loss_percent, "Simulated loss, in percent")->transform(between(0, kMaxLossPercent));
  app.add_option("--admin-key", options.admin_key_file, "The file that blueline-server --admin-key wrote")
      ->type_name("FILE");
  app.add_option("--password", options.player.password, "The match's password; by default BLUELINE_PASSWORD");
  app.add_flag("--spectate", options.player.profile.spectating, "Join as a spectator");
  app.add_flag("--organiser", options.organiser,
               "On leaving guests behind, ask whether to keep the host, and exit with 3 for yes");
  app.add_flag("--autoplay", options.autoplay, "Let a bot play");
  CLI::Option* const headless = app.add_flag("--headless", options.headless, "No window and no sound");
  app.add_option("--size", arguments.size, "Size of the window, in place of the settings'")->type_name("WxH");
  app.add_option("--max-fps", options.max_fps, "Frame limit, in place of vsync; 0 for none")
      ->transform(between(0, 10000));
  app.add_option("--seconds", options.seconds, "Leave after playing this long")->transform(between(0.01, 1e9));
  app.add_option("--screenshot", options.screenshot, "Save the last frame as a PNG")
      ->type_name("FILE")
      ->excludes(headless);
  app.add_option("--replay", options.replay, "Watch a match file")
      ->type_name("FILE")
      ->excludes(headless)
      ->excludes("host");
  app.add_flag("--tour", options.tour, "Take the guided tour")
      ->excludes(headless)
      ->excludes("host")
      ->excludes("--replay")
      ->excludes("--autoplay");
  app.add_flag("--json", arguments.json, "Print the totals at exit as JSON");
  bool keeps_host = false;
  const int status = run_program(app, argc, argv, [&] {
    Result<> outcome = run(options, arguments, keeps_host);
    if (!outcome && !options.headless && errors_go_unseen()) show_error_box(outcome.error());
    return outcome;
  });
  return keeps_host ? 3 : status;
}
