#include "server/lab/sweep.hpp"

#include <atomic>
#include <mutex>
#include <thread>

namespace blueline {

Result<std::vector<DuelResult>> run_duels(std::span<const DuelSetup> setups,
                                          const std::function<void(std::size_t)>& on_progress) {
  std::vector<Result<DuelResult>> outcomes(setups.size());
  std::atomic<std::size_t> next = 0;
  std::size_t done = 0;
  std::mutex mutex;
  const auto work = [&] {
    for (std::size_t i = next++; i < setups.size(); i = next++) {
      outcomes[i] = run_duel(setups[i]);
      const std::scoped_lock lock(mutex);
      on_progress(++done);
    }
  };
  std::vector<std::jthread> workers;
  while (workers.size() < std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, setups.size()))
    workers.emplace_back(work);
  workers.clear();

  std::vector<DuelResult> results;
  for (const Result<DuelResult>& outcome : outcomes) {
    const DuelSetup& setup = setups[results.size()];
    if (!outcome)
      return fail("{} at {} wu and {} ms: {}", setup.scenario.name, setup.range_wu, setup.link.rtt_ms, outcome.error());
    results.push_back(*outcome);
  }
  return results;
}

}  // namespace blueline
