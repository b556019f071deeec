#include "shared/os/child.hpp"

#include <uv.h>

#include <array>
#include <csignal>
#include <map>
#include <span>

#include "shared/os/clock.hpp"

namespace blueline {
namespace {

/// A child that has not stopped this long after being asked to is killed.
constexpr double kStopWithinS = 10;

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  std::ranges::transform(strings, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

/// This process's variables and `more`, as NAME=VALUE.
std::vector<std::string> environment_with(std::span<const std::pair<std::string, std::string>> more) {
  std::map<std::string, std::string> values(more.begin(), more.end());
  uv_env_item_t* own = nullptr;
  int count = 0;
  uv_os_environ(&own, &count);
  for (const uv_env_item_t& variable : std::span(own, count)) values.emplace(variable.name, variable.value);
  uv_os_free_environ(own, count);
  std::vector<std::string> lines;
  lines.reserve(values.size());
  for (const auto& [name, value] : values) lines.push_back(fmt::format("{}={}", name, value));
  return lines;
}

void close_file(uv_file file) {
  uv_fs_t request;
  if (file >= 0) uv_fs_close(nullptr, &request, file, nullptr);
}

}  // namespace

struct Child::State {
  uv_loop_t loop{};
  uv_process_t process{};
  uv_file input = -1;
  std::string stop_line;
  bool ours = false;  ///< it has started, and has neither ended nor been let go

  bool running() {
    uv_run(&loop, UV_RUN_NOWAIT);
    return ours;
  }

  void tell(std::string line) const {
    line += '\n';
    uv_fs_t request;
    const uv_buf_t bytes = uv_buf_init(line.data(), line.size());
    uv_fs_write(nullptr, &request, input, &bytes, 1, -1, nullptr);
  }

  void stop() {
    tell(stop_line);
    for (const double deadline_s = steady_now_s() + kStopWithinS; running() && steady_now_s() < deadline_s;)
      sleep_until(steady_now_s() + 0.005);
    if (running()) uv_process_kill(&process, SIGKILL);
  }

  ~State() {
    if (running()) stop();
    close_file(input);
    uv_close(reinterpret_cast<uv_handle_t*>(&process), nullptr);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
  }
};

Child::Child(std::unique_ptr<State> state) : state_(std::move(state)) {}
Child::Child(Child&&) noexcept = default;
Child& Child::operator=(Child&&) noexcept = default;
Child::~Child() = default;

Result<Child> Child::start(Launch launch) {
  const auto failure = [&](int error) { return fail("cannot start {}: {}", launch.command[0], uv_strerror(error)); };
  uv_disable_stdio_inheritance();
  std::array<uv_file, 2> pipe{};
  if (const int error = uv_pipe(pipe.data(), 0, 0); error != 0) return failure(error);
  uv_fs_t request;
  const uv_file log = uv_fs_open(nullptr, &request, launch.log.string().c_str(), UV_FS_O_WRONLY, 0, nullptr);
  uv_fs_req_cleanup(&request);

  std::array<uv_stdio_container_t, 3> streams{
      {{UV_INHERIT_FD, {.fd = pipe[0]}}, {UV_INHERIT_FD, {.fd = log}}, {UV_INHERIT_FD, {.fd = log}}}};
  std::vector<std::string> variables = environment_with(launch.variables);
  std::vector<char*> variable_pointers = pointers_to(variables);
  std::vector<char*> argument_pointers = pointers_to(launch.command);
  const uv_process_options_t options{
      .exit_cb = [](uv_process_t* process, std::int64_t, int) { static_cast<State*>(process->data)->ours = false; },
      .file = argument_pointers[0],
      .args = argument_pointers.data(),
      .env = variable_pointers.data(),
      // Detached, it has no console window, and outlives the terminal if it is let go.
      .flags = UV_PROCESS_DETACHED,
      .stdio_count = streams.size(),
      .stdio = streams.data()};

  auto state = std::make_unique<State>();
  uv_loop_init(&state->loop);
  const int error = uv_spawn(&state->loop, &state->process, &options);
  state->process.data = state.get();
  state->input = pipe[1];
  state->stop_line = launch.stop_line;
  state->ours = error == 0;
  close_file(pipe[0]);
  close_file(log);
  if (error != 0) return failure(log < 0 ? log : error);
  return Child(std::move(state));
}

bool Child::running() { return state_->running(); }

void Child::tell(const std::string& line) { state_->tell(line); }

int Child::let_go() {
  state_->ours = false;
  return state_->process.pid;
}

}  // namespace blueline
