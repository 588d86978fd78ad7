#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <future>
#include <vector>

namespace urigram::testing {

/// Calls `job(i)` for each i below `count`, in that order, on up to `jobs` other threads. Meanwhile
/// this thread calls `tick` ten times a second.
inline void in_parallel(std::size_t count, std::size_t jobs,
                        const std::function<void(std::size_t)>& job,
                        const std::function<void()>& tick = {}) {
  std::atomic<std::size_t> next = 0;
  std::vector<std::future<void>> workers(std::min(jobs, count));
  for (std::future<void>& worker : workers) {
    worker = std::async(std::launch::async, [&] {
      for (std::size_t i = next++; i < count; i = next++) job(i);
    });
  }
  for (std::future<void>& worker : workers) {
    while (tick && worker.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
      tick();
    }
    worker.get();
  }
}

}  // namespace urigram::testing
