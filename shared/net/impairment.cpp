#include "shared/net/impairment.hpp"

#include <fmt/format.h>

#include <limits>

namespace blueline {
namespace {

/// A full queue drops packets, as a router does.
constexpr std::size_t kMaxQueued = 8192;
constexpr double kReorderDelayS = 0.025;
constexpr double kResendMarginS = 0.03;

}  // namespace

std::string describe(const LinkSettings& link) {
  std::string text = fmt::format("{:.0f} ms", link.rtt_ms);
  if (link.jitter_ms > 0) text += fmt::format(" ±{:.0f}", link.jitter_ms);
  if (link.loss_percent > 0) text += fmt::format(", {:.3g}% loss", link.loss_percent);
  return text;
}

bool Lane::loses(const LinkSettings& link) {
  const float loss = link.loss_percent / 100;
  if (link.burst_packets <= 1 || loss == 0) return random_.chance(loss);
  // Two states, with chances that keep the overall rate and give runs of the mean length.
  const float recover = 1 / link.burst_packets;
  return lost_last_ = random_.chance(lost_last_ ? 1 - recover : recover * loss / (1 - loss));
}

double Lane::delay_s(const LinkSettings& link) {
  const double held_s = random_.chance(link.reorder_percent / 100) ? kReorderDelayS : 0;
  return std::max(0.0F, link.rtt_ms / 2 + random_.uniform(-link.jitter_ms, link.jitter_ms)) / 1000.0 + held_s;
}

void Lane::enqueue(Arrival arrival) {
  const auto place = std::ranges::upper_bound(on_the_way_, arrival.at_s, {}, &Arrival::at_s);
  on_the_way_.insert(place, std::move(arrival));
}

void Lane::send(Arrival arrival, const LinkSettings& link) {
  if (loses(link) || on_the_way_.size() >= kMaxQueued) return;
  if (random_.chance(link.duplicate_percent / 100)) {
    Arrival copy = arrival;
    copy.at_s += delay_s(link);
    enqueue(std::move(copy));
  }
  arrival.at_s += delay_s(link);
  enqueue(std::move(arrival));
}

void Lane::send_reliably(Arrival arrival, const LinkSettings& link) {
  while (random_.chance(link.loss_percent / 100))
    arrival.at_s += (link.rtt_ms + 2 * link.jitter_ms) / 1000.0 + kResendMarginS;
  arrival.at_s = last_reliable_s_ = std::max(last_reliable_s_, arrival.at_s + delay_s(link));
  enqueue(std::move(arrival));
}

void Lane::collect(double now_s, std::vector<Arrival>& arrivals) {
  const auto end = std::ranges::upper_bound(on_the_way_, now_s, {}, &Arrival::at_s);
  std::move(on_the_way_.begin(), end, std::back_inserter(arrivals));
  on_the_way_.erase(on_the_way_.begin(), end);
}

double Lane::next_due_s() const {
  return on_the_way_.empty() ? std::numeric_limits<double>::infinity() : on_the_way_.front().at_s;
}

}  // namespace blueline
