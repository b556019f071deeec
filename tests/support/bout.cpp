#include "tests/support/bout.hpp"

#include "shared/bot/steering.hpp"
#include "shared/core/text.hpp"
#include "shared/os/files.hpp"

namespace blueline {
namespace {

void play(Puppet& puppet, Player& player, Tick now) {
  const Presence& self = player.presence();
  Intent intent = puppet.intent;
  puppet.intent.select.reset();
  puppet.intent.reload = puppet.intent.next_zoom = false;
  if (const std::optional<Pose> target = puppet.aims_at ? opponent(self) : std::nullopt)
    intent.turn_deg = turn_towards(self, led_aim(self, *target, *puppet.aims_at));
  if (puppet.script) puppet.script(self, intent);
  player.act(intent);
  puppet.cues.insert(puppet.cues.end(), player.cues().begin(), player.cues().end());

  for (Packet& packet : player.outbox()) {
    if (!puppet.tamper || packet.delivery != Delivery::unreliable) continue;
    ClientMessage message = decode_client_message(packet.bytes, now).value();
    puppet.tamper(std::get<Input>(message));
    packet.bytes = encode(message);
  }
}

}  // namespace

const RuleBook& book() {
  static const RuleBook instance(model_names());
  return instance;
}

Rules rules_of(const std::string& preset, std::string_view assignments) {
  return load_rules(book(), preset, words(assignments)).value();
}

const Verdict& verdict_of(const BulletReport& report, std::string_view model) {
  return report.verdicts.at(std::ranges::find(models(), model, &Model::name) - models().begin());
}

Bout::Bout(const HostConfig& config, double start_s) : stage(config, start_s) {
  stage.game().observer().on_report = [this](const BulletReport& report) { reports.push_back(report); };
  stage.game().observer().on_kill = [this](const Kill& kill) { kills.push_back(kill); };
}

Puppet& Bout::join(PlayerConfig config, const std::optional<Reservation>& reservation) {
  Puppet& puppet = puppets.emplace_back();
  puppet.local = &stage.add(
      std::move(config), [this, &puppet](Player& player) { play(puppet, player, stage.game().now()); }, reservation);
  return puppet;
}

Puppet& Bout::join(const std::optional<Spawn>& post, LinkSettings link, BodyKind body) {
  return join({.profile = {.body = body, .link = link, .wants_reports = true}}, Reservation{Role::person, post});
}

void Bout::shoot(Puppet& shooter, double wait_s) {
  shooter.intent.fire = true;
  for (const double frame_due_s = shooter.local->next_frame_s; shooter.local->next_frame_s == frame_due_s;)
    stage.step();
  shooter.intent.fire = false;
  run(wait_s);
}

std::function<void(Input&)> on_shots(std::function<void(WeaponUse&)> edit) {
  return [edit = std::move(edit)](Input& input) {
    for (Action& action : input.actions) {
      if (WeaponUse* use = std::get_if<WeaponUse>(&action); use != nullptr && use->deed.kind == Deed::Kind::fire)
        edit(*use);
    }
  };
}

Scratch::Scratch() : path(std::filesystem::temp_directory_path() / fmt::format("blueline-test-{:x}", random_seed())) {
  std::filesystem::create_directory(path);
}

Scratch::~Scratch() { std::filesystem::remove_all(path); }

std::filesystem::path Scratch::write(const std::string& name, std::string_view text) const {
  REQUIRE(write_file(path / name, text, IfExists::replace).has_value());
  return path / name;
}

std::string Scratch::read(const std::string& name) const { return read_file(path / name, 1 << 20).value(); }

}  // namespace blueline
