#include "client/app/own_host.hpp"

#include "shared/core/text.hpp"
#include "shared/os/files.hpp"
#include "shared/os/process.hpp"
#include "shared/protocol/admin_key.hpp"

namespace blueline {

Result<OwnHost> OwnHost::start(const Plan& plan, const std::string& name, const std::string& password) {
  constexpr std::string_view kReady = "join with: blueline 127.0.0.1:";
  constexpr double kStartWithinS = 15;
  const std::filesystem::path files = cache_folder() / "hosts" / fmt::format("{:x}", random_seed());
  if (const Result<> made = write_file(files / "log", "", IfExists::refuse); !made) return fail(made);
  Result<Child> process = Child::start(
      {program_folder() / "blueline-server", "--map", plan.map, "--rules", plan.rules, "--bots",
       std::to_string(plan.bots), fmt::format("--name={}'s game", name), "--admin-key", files / "admin.key"},
      {"BLUELINE_PASSWORD=" + password}, files / "log");
  if (!process) return fail(process);

  for (const double deadline_s = steady_now_s() + kStartWithinS;; sleep_until(steady_now_s() + 0.01)) {
    const bool running = process->running() && steady_now_s() < deadline_s;
    const std::string log = read_file(files / "log", 1 << 20).value_or("");
    if (!running) return fail("the host did not start: {}", printable(trim(log), 400));
    const std::size_t ready = log.find(kReady);
    if (ready == std::string::npos || !log.ends_with('\n')) continue;
    const Address address = Address::loopback(static_cast<std::uint16_t>(std::atoi(&log[ready + kReady.size()])));
    return read_admin_key(files / "admin.key").map([&](const Digest& key) {
      return OwnHost{std::move(*process), address, key};
    });
  }
}

std::optional<Digest> ticket_for(const std::string& name) {
  const std::filesystem::path path = data_folder() / "identity.key";
  // This fails, as it should, if the file is already there.
  write_file(path, hex(random_digest()) + "\n", IfExists::refuse, Readers::owner);
  const Result<Digest> identity = read_admin_key(path);
  return identity ? std::optional(sign(*identity, name)) : std::nullopt;
}

}  // namespace blueline
