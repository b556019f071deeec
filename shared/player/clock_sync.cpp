#include "shared/player/clock_sync.hpp"

#include "shared/protocol/client_messages.hpp"

namespace blueline {
namespace {

/// Not a whole number, so that no snapshot falls on a period's edge, where rounding would decide.
constexpr double kPeriodTicks = 3.75;
constexpr std::size_t kPeriodsKept = 32;
/// This many periods in a row, all well under the target, mean that the link has changed.
constexpr std::ptrdiff_t kPeriodsToForget = 5;
constexpr double kWellUnderS = 0.06;
constexpr double kSlewRate = 0.05;
constexpr double kJumpUpTicks = 2;
constexpr double kJumpDownS = 0.25;

constexpr double kCommandMarginS = 0.004;
/// With the tick between snapshots, this makes two ticks of interpolation on a clean link.
constexpr double kViewMarginTicks = 1;
/// A longer gap is an outage or a stall, which no delay should be sized for.
constexpr double kOutageS = 0.1;
/// A snapshot that is this much older than the newest will not come any more.
constexpr double kLostAfterS = 0.15;
/// A client that is starting up stalls, which only ever lengthens a sample. So of the first few, the least is taken.
constexpr int kFirstEchoes = 8;

void ease(float& value, double sample, float rate) { value += (static_cast<float>(sample) - value) * rate; }

}  // namespace

void SteeredOffset::add(double sample, double now_ticks) {
  if (worst_by_period_.empty()) value_ = target_ = sample;
  if (worst_by_period_.empty() || now_ticks >= period_ends_) {
    if (worst_by_period_.size() == kPeriodsKept) worst_by_period_.erase(worst_by_period_.begin());
    worst_by_period_.push_back(sample);
    period_ends_ = now_ticks + kPeriodTicks;
    std::array<double, 3> worst{};
    std::ranges::partial_sort_copy(worst_by_period_, worst, std::greater{});
    target_ = worst[std::min(worst.size() - 1, worst_by_period_.size() / 4)];
  }
  worst_by_period_.back() = std::max(worst_by_period_.back(), sample);
}

void SteeredOffset::advance(double elapsed_ticks, int tick_hz) {
  if (std::ssize(worst_by_period_) > kPeriodsToForget) {
    const auto recent = worst_by_period_.end() - kPeriodsToForget;
    if (*std::max_element(recent, worst_by_period_.end()) < target_ - kWellUnderS * tick_hz)
      worst_by_period_.erase(worst_by_period_.begin(), recent);
  }
  const double error = target_ - value_;
  const bool jump = error > kJumpUpTicks || error < -kJumpDownS * tick_hz;
  value_ += jump ? error : std::clamp(error, -kSlewRate * elapsed_ticks, kSlewRate * elapsed_ticks);
}

ClockSync::ClockSync(int tick_hz, double rtt_s)
    : tick_hz_(tick_hz), quality_{.rtt_ms = static_cast<float>(rtt_s * 1000)} {}

void ClockSync::on_input_sent(Serial sequence, double now_s) { sent_[sequence % sent_.size()] = {sequence, now_s}; }

void ClockSync::on_snapshot(const Sample& sample) {
  arrived_.claim(sample.tick) = true;
  if (!newest_) {
    counted_through_ = sample.tick;
    const double arrived_ticks = sample.arrived_s * tick_hz_;
    command_offset_.add(static_cast<double>(sample.tick) - arrived_ticks + quality_.rtt_ms / 1000.0 * tick_hz_ + 2,
                        arrived_ticks);
  } else if (sample.tick <= newest_->tick) {
    return;
  }
  fresh_gap_ = std::max(fresh_gap_, newest_ ? sample.tick - newest_->tick : 1);
  newest_ = sample;
}

// Only a frame's last snapshot is measured: a transport knows the arrival of its last datagram best.
void ClockSync::measure(double frame_s) {
  const Sample& sample = *newest_;
  const double arrived_ticks = sample.arrived_s * tick_hz_;
  const double outage_ticks = kOutageS * tick_hz_;
  const double lateness = arrived_ticks - static_cast<double>(sample.tick);
  const auto gap = static_cast<double>(fresh_gap_);
  view_offset_.add(lateness + (gap < outage_ticks ? gap : 1) + kViewMarginTicks, arrived_ticks);
  ease(quality_.view_delay_ms, (view_offset_.value() - lateness) * 1000 / tick_hz_, measured() ? 0.05F : 1);

  if (!sample.input || sample.held_ticks > std::min(outage_ticks, 7.5)) return;
  const Sent& sent = sent_[*sample.input % sent_.size()];
  if (sent.sequence != *sample.input || sent.at_s < 0) return;
  // A command is ready up to a frame before it is sent. An input that the host held for over a tick had no successor.
  const double reached_host = static_cast<double>(sample.tick) - sample.held_ticks;
  const double wait_ticks =
      std::max<double>(std::min(frame_s, kOutageS) * tick_hz_, sample.held_ticks >= 1 ? sample.held_ticks : 0);
  command_offset_.add(reached_host - (sent.at_s - kCommandMarginS) * tick_hz_ + wait_ticks, arrived_ticks);

  const double rtt_ms =
      std::max(0.0, (sample.arrived_s - sent.at_s - sample.held_ticks / static_cast<double>(tick_hz_)) * 1000);
  if (echoes_ < kFirstEchoes) {
    if (echoes_ == 0 || rtt_ms < quality_.rtt_ms) quality_.rtt_ms = static_cast<float>(rtt_ms);
    ++echoes_;
    return;
  }
  ease(quality_.rtt_ms, rtt_ms, 0.05F);
  ease(quality_.jitter_ms, std::abs(rtt_ms - quality_.rtt_ms), 0.05F);
}

void ClockSync::count_loss() {
  const Tick settled = newest_->tick - static_cast<Tick>(kLostAfterS * tick_hz_);
  counted_through_ = std::max(counted_through_, settled - 200);
  while (counted_through_ < settled)
    ease(quality_.loss_percent, arrived_.find(++counted_through_) != nullptr ? 0 : 100, 0.005F);
}

void ClockSync::advance(double now_s) {
  const double frame_s = now_s_ < 0 ? 0 : now_s - now_s_;
  now_s_ = now_s;
  if (fresh_gap_ > 0) {
    measure(frame_s);
    count_loss();
    fresh_gap_ = 0;
  }
  command_offset_.advance(frame_s * tick_hz_, tick_hz_);
  view_offset_.advance(frame_s * tick_hz_, tick_hz_);
  command_moment_ = round_moment(now_s * tick_hz_ + command_offset_.value());
  const auto newest = static_cast<Moment>(newest_->tick);
  const Moment wanted = std::max(view_moment_, now_s * tick_hz_ - view_offset_.value());
  view_moment_ = round_moment(std::clamp(wanted, newest - double{kMaxViewDelayS} * tick_hz_, newest));
}

}  // namespace blueline
