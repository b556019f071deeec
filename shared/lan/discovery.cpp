#include "shared/lan/discovery.hpp"

#include "shared/os/clock.hpp"
#include "shared/os/sockets.hpp"

namespace blueline {
namespace {

constexpr int kProbesPerTick = 16;
constexpr double kProbeEveryS = 1;
constexpr double kForgetAfterS = 3.5;
constexpr std::size_t kMaxHosts = 256;

Inbox<Datagram> inbox_of(const DatagramSocket& socket, int limit) {
  return {{socket.handle()}, static_cast<std::size_t>(limit), [&socket, limit](std::vector<Datagram>& datagrams) {
            socket.receive(limit, datagrams);
          }};
}

}  // namespace

Responder::Responder(DatagramSocket socket) : socket_(std::move(socket)), inbox_(inbox_of(socket_, kProbesPerTick)) {}

void Responder::answer(const std::function<Advert()>& describe) {
  std::vector<Datagram> datagrams;
  inbox_.take(datagrams);
  for (const Datagram& datagram : datagrams) {
    const std::optional<std::uint32_t> probe = decode_probe(datagram.bytes);
    if (!probe) continue;
    Advert advert = describe();
    advert.probe = *probe;
    advert.held_ms = static_cast<int>((steady_now_s() - datagram.at_s) * 1000);
    socket_.send(datagram.from, encode(std::move(advert)));
  }
}

Finder::Finder(DatagramSocket socket) : socket_(std::move(socket)), inbox_(inbox_of(socket_, kMaxHosts)) {}

std::vector<FoundHost> Finder::poll() {
  std::vector<Datagram> datagrams;
  inbox_.take(datagrams);
  for (const Datagram& datagram : datagrams) {
    std::optional<Advert> advert = decode_advert(datagram.bytes);
    if (!advert || advert->probe != probe_ || (hosts_.size() >= kMaxHosts && !hosts_.contains(advert->instance)))
      continue;
    FoundHost& host = hosts_[advert->instance];
    if (host.advert.probe == probe_) continue;  // it has answered on another interface too
    const bool on_every_address = advert->address.host == 0;
    if (on_every_address) advert->address.host = datagram.from.host;
    host = {*advert, std::max(0, static_cast<int>((datagram.at_s - probed_s_) * 1000) - advert->held_ms), datagram.at_s,
            on_every_address};
  }

  const double now_s = steady_now_s();
  if (now_s - probed_s_ >= kProbeEveryS) {
    probed_s_ = now_s;
    ++probe_;
    if (next_interfaces_.valid()) interfaces_ = next_interfaces_.get();
    for (const Interface& one : interfaces_) socket_.send({one.broadcast, kDiscoveryPort}, encode_probe(probe_));
    next_interfaces_ = std::async(std::launch::async, interfaces);
  }
  std::erase_if(hosts_, [&](const auto& entry) { return now_s - entry.second.heard_s > kForgetAfterS; });
  std::vector<FoundHost> found;
  found.reserve(hosts_.size());
  for (const auto& [instance, host] : hosts_) found.push_back(host);
  std::ranges::stable_sort(found, {}, [](const FoundHost& host) { return host.advert.name; });
  return found;
}

}  // namespace blueline
