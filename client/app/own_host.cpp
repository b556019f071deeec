#include "client/app/own_host.hpp"

#include "shared/core/text.hpp"
#include "shared/os/clock.hpp"
#include "shared/os/files.hpp"
#include "shared/os/process.hpp"
#include "shared/os/sockets.hpp"
#include "shared/protocol/admin_key.hpp"

namespace blueline {

namespace {

/// A new file, so that a host that was left running keeps its own. Windows does not let that one be replaced.
Result<std::filesystem::path> new_log(std::string_view name) {
  constexpr int kMaxHosts = 8;
  Result<> made;
  for (int number = 1; number <= kMaxHosts; ++number) {
    const std::filesystem::path path =
        cache_folder() / fmt::format("{}{}.log", name, number > 1 ? std::to_string(number) : "");
    made = write_file(path, "", IfExists::replace, Readers::owner);
    if (made) return path;
  }
  return fail(made);
}

Result<OwnHost> start(std::vector<std::string> command, const std::string& password, std::string_view log_name) {
  constexpr std::string_view kReady = "join with: blueline 127.0.0.1:";
  constexpr double kStartWithinS = 15;

  const Result<std::filesystem::path> log_file = new_log(log_name);
  if (!log_file) return fail(log_file);
  // If this client crashes, nobody may know that its host is there.
  command.emplace_back("--until-idle=180");
  command.insert(command.begin(), (program_folder() / "blueline-server").string());
  Result<Child> process = Child::start({command, {{"BLUELINE_PASSWORD", password}}, *log_file, "quit"});
  if (!process) return fail(process);

  for (const double deadline_s = steady_now_s() + kStartWithinS;; sleep_until(steady_now_s() + 0.01)) {
    const bool running = process->running() && steady_now_s() < deadline_s;
    const std::string log = read_file(*log_file, 1 << 20).value_or("");
    if (!running && trim(log).empty())
      return fail("the host wrote nothing to {}; is that disk full?", log_file->string());
    if (!running) return fail("the host did not start: {}", printable(trim(log), 400));
    const std::size_t ready = log.find(kReady);
    if (ready == std::string::npos || !log.ends_with('\n')) continue;
    const Address address = Address::loopback(static_cast<std::uint16_t>(std::atoi(&log[ready + kReady.size()])));
    return OwnHost{std::move(*process), address};
  }
}

}  // namespace

Result<OwnHost> OwnHost::for_lan(const Plan& plan, const std::string& name) {
  return start({"--map", plan.map, "--rules", plan.rules, "--bots", std::to_string(plan.bots),
                fmt::format("--name={}'s game", name)},
               plan.host_password, "host");
}

Result<OwnHost> OwnHost::for_tour() {
  const std::filesystem::path key_file = cache_folder() / fmt::format("tour-{}.key", dated_name());
  Result<OwnHost> host = start({"--bind", "127.0.0.1", "--map", "range", "--rules", "h2", "--set", "time_limit=0",
                                "--no-record", "--until-empty", "--admin-key", key_file.string()},
                               "", "tour");
  const Result<Digest> written = read_admin_key(key_file);
  std::error_code never_made;
  std::filesystem::remove(key_file, never_made);
  if (!host) return host;
  return written.map([&](const Digest& key) { return OwnHost{std::move(host->process), host->address, key}; });
}

std::optional<Digest> own_admin_key(Address host) {
  Result<Digest> key = read_admin_key(usual_admin_key_path(host));
  if (!key) key = read_admin_key(usual_admin_key_path({0, host.port}));
  return key && is_own_address(host.host) ? std::optional(*key) : std::nullopt;
}

}  // namespace blueline
