#include "shared/handout/handout.hpp"

#include <httplib.h>

#include <atomic>

#include "shared/handout/page.hpp"
#include "shared/lan/discovery.hpp"
#include "shared/os/files.hpp"

namespace blueline {
namespace {

/// A download holds a thread, and so, for a few seconds, does each connection that a browser opens in advance.
constexpr std::size_t kThreads = 64;
constexpr std::size_t kChunkBytes = 256 << 10;
constexpr double kLookEveryS = 0.05;

enum Status { kNotFound = 404, kMethodNotAllowed = 405, kRangeNotSatisfiable = 416 };

}  // namespace

struct Handout::State {
  State(std::vector<Package> offered, Address bound, DatagramSocket for_discovery)
      : packages(std::move(offered)), address(bound), finder(std::move(for_discovery)) {}

  ~State() {
    looker = {};
    stopping = true;
    server.stop();
  }

  std::vector<Package> packages;
  Address address;
  Finder finder;
  std::mutex mutex;
  std::vector<FoundHost> hosts;
  std::atomic_int downloads = 0;
  std::atomic_bool stopping = false;
  httplib::Server server;
  std::jthread listener;
  std::jthread looker;

  void look_for_hosts(const std::stop_token& stop) {
    for (; !stop.stop_requested(); sleep_until(steady_now_s() + kLookEveryS)) {
      std::vector<FoundHost> found = finder.poll();
      const std::scoped_lock lock(mutex);
      hosts = std::move(found);
    }
  }

  /// A match on this machine is given at the address by which the guest has reached the page.
  std::vector<Advert> matches_for(const httplib::Request& request) {
    std::unique_lock lock(mutex);
    const std::vector<FoundHost> found = hosts;
    lock.unlock();
    std::vector<Advert> matches;
    for (const FoundHost& host : found) {
      Address& join_at = matches.emplace_back(host.advert).address;
      if (host.on_every_address && is_own_address(join_at.host))
        join_at.host = resolve(request.local_addr).value_or(join_at).host;
    }
    return matches;
  }

  void send(const Package& package, const httplib::Request& request, httplib::Response& response) {
    // The open file stays whole, even if a new package takes its name meanwhile.
    const std::shared_ptr<std::FILE> file = open_file(package.file);
    const long size = file && std::fseek(file.get(), 0, SEEK_END) == 0 ? std::ftell(file.get()) : 0;
    if (size <= 0) {
      response.status = kNotFound;
      return;
    }
    // Older versions of the library do not hold a range to the file's size, and this is the only place to do it for
    // them.
    auto& ranges = const_cast<httplib::Ranges&>(request.ranges);
    if (ranges.size() > 1) ranges.clear();
    if (!ranges.empty() && ranges[0].first >= size) {
      ranges.clear();
      response.status = kRangeNotSatisfiable;
      return;
    }
    if (!ranges.empty() && ranges[0].second >= size) ranges[0] = {ranges[0].first < 0 ? 0 : ranges[0].first, size - 1};

    const auto provide = [this, file, size](std::size_t offset, std::size_t left, httplib::DataSink& sink) {
      std::string chunk(std::min(left, kChunkBytes), '\0');
      const bool sent = !stopping && std::fseek(file.get(), static_cast<long>(offset), SEEK_SET) == 0 &&
                        std::fread(chunk.data(), chunk.size(), 1, file.get()) == 1 &&
                        sink.write(chunk.data(), chunk.size());
      if (sent && std::ftell(file.get()) == size) ++downloads;
      return sent;
    };
    response.set_content_provider(size, "application/octet-stream", provide);
  }

  /// A request's path is only ever compared with the packages' names, and its body is never read.
  void answer(const httplib::Request& request, httplib::Response& response) {
    const auto package = std::ranges::find(packages, request.path,
                                           [](const Package& one) { return "/" + one.file.filename().string(); });
    response.set_header("Cache-Control", "no-store");
    if (request.method != "GET" && request.method != "HEAD") {
      response.status = kMethodNotAllowed;
    } else if (request.path == "/") {
      response.set_content(handout_page(packages, matches_for(request)), "text/html; charset=utf-8");
    } else if (package != packages.end()) {
      send(*package, request, response);
    } else {
      response.status = kNotFound;
    }
  }
};

Handout::Handout(std::unique_ptr<State> state) : state_(std::move(state)) {}
Handout::Handout(Handout&&) noexcept = default;
Handout& Handout::operator=(Handout&&) noexcept = default;
Handout::~Handout() = default;

Result<Handout> Handout::start(std::vector<Package> packages, Address address) {
  if (address.host != 0 && !is_own_address(address.host))
    return fail("{} is not an address of this machine", address.host_text());
  Result<DatagramSocket> for_discovery = DatagramSocket::open({});
  if (!for_discovery) return fail(for_discovery);
  auto owned = std::make_unique<State>(std::move(packages), address, std::move(*for_discovery));
  State& state = *owned;
  httplib::Server& server = state.server;
  server.new_task_queue = [] { return new httplib::ThreadPool(kThreads); };
  server.set_keep_alive_max_count(1);
  server.set_keep_alive_timeout(2);
  // The library's own choice would share the port with another handout.
  server.set_socket_options([](socket_t socket) { allow_quick_reopening(static_cast<Socket>(socket)); });
  server.set_pre_routing_handler([&state](const httplib::Request& request, httplib::Response& response) {
    state.answer(request, response);
    return httplib::Server::HandlerResponse::Handled;
  });
  if (!server.bind_to_port(address.host_text(), address.port))
    return fail(
        "cannot listen on TCP {}; stop the program that has that port, or give blueline-lab handout another --port",
        address.text());

  state.listener = std::jthread([&server] { server.listen_after_bind(); });
  // Only a server that has begun to run can be stopped.
  while (!server.is_running()) std::this_thread::yield();
  state.looker = std::jthread([&state](const std::stop_token& stop) { state.look_for_hosts(stop); });
  return Handout(std::move(owned));
}

std::vector<std::string> Handout::urls() const {
  std::vector<std::string> urls;
  for (const Interface& one : interfaces()) {
    const Address address{one.address, state_->address.port};
    const bool is_for_guests = !address.is_loopback() || urls.empty();
    if (state_->address.host == 0 ? is_for_guests : state_->address.host == address.host)
      urls.push_back("http://" + address.text());
  }
  return urls;
}

int Handout::downloads() const { return state_->downloads; }

}  // namespace blueline
