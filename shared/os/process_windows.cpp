#include <fcntl.h>
#include <io.h>
#include <windows.h>
// These need windows.h first.
#include <mmsystem.h>
#include <shellapi.h>

#include <atomic>
#include <bit>
#include <cstdio>
#include <span>

#include "shared/os/process.hpp"
#include "shared/os/text_windows.hpp"

namespace blueline {
namespace {

std::atomic_bool stop_signalled = false;

bool is_connected(std::FILE* stream) {
  const int descriptor = _fileno(stream);
  return descriptor >= 0 && _get_osfhandle(descriptor) > 0;
}

/// A program with a window is given no console, so that a double click opens none. It borrows its parent's for each
/// stream that has not been redirected. A host started from the menu has both redirected, and so outlives that console.
void connect_output() {
  const bool borrows = (!is_connected(stdout) || !is_connected(stderr)) && AttachConsole(ATTACH_PARENT_PROCESS) != 0;
  for (std::FILE* stream : {stdout, stderr}) {
    if (!is_connected(stream)) std::freopen(borrows ? "CONOUT$" : "NUL", "w+", stream);
    // Output is the same bytes as on Linux; an export's line ends are its own.
    _setmode(_fileno(stream), _O_BINARY);
  }
  std::setvbuf(stderr, nullptr, _IONBF, 0);
  // The code page belongs to the console, which outlives the program.
  static const UINT code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] {
    std::fflush(stdout);
    SetConsoleOutputCP(code_page);
  });
}

/// Waits on sockets end at a timer interrupt, so ask for one each millisecond. Windows 11 would ignore that, and slow
/// the processor, for a program whose window is hidden or which has none, as a host has not.
void ask_for_steady_timing() {
  timeBeginPeriod(1);
  constexpr ULONG kIgnoreTimerResolution = 4;
  // Windows 10 refuses a request with the bit that it does not know.
  for (const ULONG more : {kIgnoreTimerResolution, ULONG{0}}) {
    PROCESS_POWER_THROTTLING_STATE never{PROCESS_POWER_THROTTLING_CURRENT_VERSION,
                                         PROCESS_POWER_THROTTLING_EXECUTION_SPEED | more, 0};
    if (SetProcessInformation(GetCurrentProcess(), ProcessPowerThrottling, &never, sizeof never) != 0) return;
  }
}

BOOL WINAPI on_console_event(DWORD event) {
  stop_signalled = true;
  // After any event but a key, Windows ends the process as soon as this returns. Main ends it first, in good order.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

bool had_nowhere_for_errors = false;

}  // namespace

std::vector<std::string> begin_program(int /*argc*/, char** /*argv*/) {
  const bool redirected = is_connected(stderr);
  connect_output();
  had_nowhere_for_errors = !redirected && !errors_go_to_terminal();
  ask_for_steady_timing();

  // main's own arguments have been through a code page, which lacks most characters.
  int count = 0;
  wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (const wchar_t* argument : std::span(wide, count).subspan(1)) arguments.push_back(from_wide(argument));
  LocalFree(wide);
  return arguments;
}

bool has_display() { return true; }

bool errors_go_to_terminal() {
  DWORD mode = 0;
  return GetConsoleMode(std::bit_cast<HANDLE>(_get_osfhandle(_fileno(stderr))), &mode) != 0;
}

bool errors_go_unseen() { return had_nowhere_for_errors; }

void catch_stop_signals() { SetConsoleCtrlHandler(on_console_event, TRUE); }

bool stop_requested() { return stop_signalled; }

std::string stop_command(int process_id) { return "taskkill /f /pid " + std::to_string(process_id); }

}  // namespace blueline
