#include "client/tour/tour.hpp"

#include "client/input/mouse_poll.hpp"
#include "shared/bot/steering.hpp"
#include "tests/support/hosted.hpp"

namespace blueline {
namespace {

/// A player who does what each lesson says, and nothing else.
struct Pupil : Hosting {
  Pupil() : Hosting(load_map("range").value()) {
    pupil.local->frame_s = 1 / kArticleFps;
    pupil.local->driver = [this, play = pupil.local->driver](Player& player) {
      play(player);
      tour.advance(player, inspecting);
    };
    pupil.script = [this](const Presence& self, Intent& intent) {
      if (const std::optional<Seat> seat = tour.target(self)) {
        const Pose target = self.scene()[*seat];
        intent.turn_deg = turn_towards(self, tour.lesson().lead_marker ? led_aim(self, target, Part::body)
                                                                       : unit(centre(target) - eye(self.pose())));
      }
    };
  }

  /// Plays until the lesson with this title is over, and gives its result.
  std::string learn(std::string_view title) {
    REQUIRE(tour.lesson().title == title);
    for (int step = 0; step < 600 && tour.lesson().title == title; ++step) serve(0.1);
    REQUIRE(tour.lesson().title != title);
    return tour.result();
  }

  Tour tour;
  bool inspecting = false;
  Puppet& pupil = join({.profile = {.wants_reports = true}, .admin_key = kAdminKey}, std::nullopt);
};

TEST_CASE_FIXTURE(Pupil, "each lesson of the tour waits for its deed, and reports what the game did") {
  const auto waits = [this] {
    const std::size_t index = tour.index();
    pupil.intent.fire = false;
    serve(2);
    CHECK(tour.index() == index);
    CHECK_FALSE(mentions(tour.task(Bindings::defaults(BodyKind::foot)), "{"));
  };
  const auto shoot = [&](std::string_view title) {
    waits();
    pupil.intent.fire = true;
    return learn(title);
  };
  CHECK(mentions(shoot("Halo 2's rifle"), "A hit"));
  waits();
  pupil.player().command("rules h3");
  CHECK(mentions(learn("Change games"), "180 wu"));
  CHECK(mentions(shoot("Halo 3's rifle"), "A miss by 0."));
  CHECK(mentions(shoot("Lead him"), "A hit"));
  waits();
  pupil.player().profile().link.rtt_ms = 150;
  learn("Add latency");
  CHECK(mentions(shoot("Get denied"), "Denied"));
  for (const char* title : {"Ask why", "Every bullet is explained"}) {
    waits();
    inspecting = !inspecting;
    learn(title);
  }
  waits();
  for (int press = 0; press < 2; ++press) pupil.player().command("model next");
  learn("Change the hit model");
  CHECK(mentions(shoot("The same shots, guarded"), "denied 0."));
}

TEST_CASE_FIXTURE(Pupil,
                  "the tour's slow mouse turns a ship at 94 degrees a second without the buffer, and 150 with it") {
  while (!tour.lesson().buffer_s) tour.skip();
  MousePoll mouse;
  mouse.imitated_hz = kArticleMouseHz;
  pupil.local->driver = [&](Player& player) {
    const Vec2 turn_deg = mouse.pass({300 / kArticleFps, 0}, 1, 1.0 / kArticleFps);
    player.act({.turn_deg = turn_deg}, {tour.lesson().buffer_s.value_or(0)});
    tour.advance(player, false);
  };
  const auto best_deg_per_s = [this](std::string_view title) { return std::stod(learn(title).substr(19)); };
  CHECK(within(best_deg_per_s("Descent's mouse fault"), 94, 3));
  CHECK(within(best_deg_per_s("The cure"), 150, 1));
  CHECK(mentions(tour.result(), "Without the buffer it reached 9"));
  CHECK_FALSE(tour.skip());
}

TEST_CASE_FIXTURE(Pupil, "a stray change of rules during a lesson is taken back") {
  serve(2);
  pupil.player().command("rules h3");
  serve(2);
  CHECK(pupil.self().edition().preset == "h2");
}

}  // namespace
}  // namespace blueline
