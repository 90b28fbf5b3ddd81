// Times whole processes, from fork to exit, with pipes on both sides. tests/bench/run starts it.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

struct Job {
  std::vector<std::string> command;
  std::string input = {};
  int thousands = 0;  ///< If not 0, the input is sent this many thousand times.
};

struct Cost {
  double seconds = 0;
  double peak_megabytes = 0;
};

void send(int descriptor, const std::string& text) {
  if (write(descriptor, text.data(), text.size()) != std::ssize(text)) _exit(1);
}

[[noreturn]] void feed(int descriptor, const Job& job) {
  std::string block;
  for (int copy = 0; copy < 1000; ++copy) block += job.input;
  for (int copy = 0; copy < job.thousands; ++copy) send(descriptor, block);
  _exit(0);
}

Cost measure(Job job) {
  std::vector<char*> argv;
  for (std::string& word : job.command) argv.push_back(word.data());
  argv.push_back(nullptr);
  std::array<int, 2> in{};
  std::array<int, 2> out{};
  if (pipe(in.data()) != 0) throw std::runtime_error("no pipe");
  if (job.thousands == 0)
    send(in[1], job.input);
  else if (fork() == 0)
    feed(in[1], job);
  close(in[1]);
  if (pipe(out.data()) != 0) throw std::runtime_error("no pipe");

  const auto start = std::chrono::steady_clock::now();
  const pid_t child = fork();
  if (child == 0) {
    dup2(in[0], STDIN_FILENO);
    dup2(out[1], STDOUT_FILENO);
    execv(argv[0], argv.data());
    _exit(127);
  }
  close(in[0]);
  close(out[1]);
  static std::array<char, 65'536> discarded;
  while (read(out[0], discarded.data(), discarded.size()) > 0) {
  }
  int status = 0;
  rusage usage{};
  wait4(child, &status, 0, &usage);
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  close(out[0]);
  if (status != 0) throw std::runtime_error(job.command[0] + " failed");
  wait(nullptr);  // The feeder, if there was one.
  return {taken.count(), static_cast<double>(usage.ru_maxrss) * 1024 / 1e6};
}

/// The seconds that rounds cost which have to wait in a spare file.
struct Waiting {
  double keeping;
  double moving;
};

double median_of(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

/// Each job's median time and highest peak. They take turns, so that noise hits them alike.
std::vector<Cost> compare(const std::vector<Job>& jobs, std::size_t runs) {
  std::vector<std::vector<double>> times(jobs.size());
  std::vector<Cost> costs(jobs.size());
  for (std::size_t run = 0; run < runs; ++run)
    for (std::size_t job = 0; job < jobs.size(); ++job) {
      const Cost cost = measure(jobs[job]);
      times[job].push_back(cost.seconds);
      costs[job].peak_megabytes = std::max(costs[job].peak_megabytes, cost.peak_megabytes);
    }
  for (std::size_t job = 0; job < jobs.size(); ++job) costs[job].seconds = median_of(times[job]);
  return costs;
}

Job stats_on(const std::string& name, int rounds, const char* date = "2026-12-25") {
  constexpr std::array rows{"classic,,1,80,,won,4", "custom,hard,1,1000,9,lost,9",
                            "custom,,-5,5,4,won,2", "memory,easy,,,,lost,6",
                            "daily-2026-12-24,medium,1,80,10,won,7"};
  std::ofstream file(name);
  file << "date,game,difficulty,min,max,attempts,result,score\n";
  for (int round = 0; round < rounds; round += 5)
    for (const char* row : rows) file << date << ',' << row << '\n';
  return {{"./number_guesser", "stats", "--history", name}};
}

Job stats_on_different_names(int games) {
  std::ofstream file("names.csv");
  for (int game = 0; game < games; ++game) file << "2026-12-25,game" << game << ",,,,,won,1\n";
  return {{"./number_guesser", "stats", "--history", "names.csv"}};
}

bool meets_targets() {
  bool all_met = true;
  const auto report = [](const char* what, double value) {
    std::printf("%-52s %8.3f\n", what, value);
  };
  const auto check = [&](const char* what, double value, double target) {
    std::printf("%-52s %8.3f  %s %g\n", what, value, value <= target ? "within" : "MISSES", target);
    all_met = all_met && value <= target;
  };
  const std::vector<std::string> game{"./number_guesser", "--secret", "60"};

  const auto launch = compare({{game, "60\nn\n"}, {{"./empty"}}, {{"./empty_static"}}}, 2001);
  report("Launch, win, exit (ms)", launch[0].seconds * 1000);
  check("  times an empty C program", launch[0].seconds / launch[1].seconds, 1.15);
  report("  times an empty static C program", launch[0].seconds / launch[2].seconds);

  const auto guesses = compare({{game, "40\n", 1000}, {{"./bare_loop"}, "40\n", 1000}}, 9);
  report("A million piped guesses (s)", guesses[0].seconds);
  report("  times a bare C loop", guesses[0].seconds / guesses[1].seconds);
  std::puts("    (no target: the loop is mostly system calls, whose time varies from run to run)");
  check("  peak memory (MB)", guesses[0].peak_megabytes, 1.8);
  check("  peak memory over ten million (MB)", measure({game, "40\n", 10'000}).peak_megabytes, 1.8);

  const Job hard_round{{"./number_guesser", "liar", "--difficulty", "hard", "--seed", "1"},
                       "40\n20\n60\n30\n50\n10\n70\n25\n45\n65\nn\n"};
  const Cost hard = compare({hard_round}, 101)[0];
  check("A hard liar round with its review (s)", hard.seconds, 0.1);
  check("  peak memory (MB)", hard.peak_megabytes, 5);

  const Job million = stats_on("million.csv", 1'000'000);
  const Job respelt = stats_on("respelt.csv", 1'000'000, "25-Dec-26 10:30");
  const Job daily{{"./number_guesser", "daily", "--history", million.command.back()}, "quit\n"};
  const auto stats = compare({million, stats_on("tenth.csv", 100'000), daily, respelt}, 9);
  check("stats on a million rounds (s)", stats[0].seconds, 1);
  check("  times stats on 100,000 (10 is linear)", stats[0].seconds / stats[1].seconds, 12);
  check("  peak memory (MB)", stats[0].peak_megabytes, 64);
  check("  with respelt dates (s)", stats[3].seconds, 1);
  check("daily on those rounds, to its first prompt (s)", stats[2].seconds, 1);
  check("  peak memory (MB)", stats[2].peak_megabytes, 64);
  check("stats on a million names of games, peak (MB)",
        measure(stats_on_different_names(1'000'000)).peak_megabytes, 64);

  const auto saves = [](const std::string& file, int thousands) {
    return Job{{"./number_guesser", "custom", "--min=5", "--max=5", "--history", file},
               "5\ny\n",
               thousands};
  };
  check("The first save to those rounds (s)",
        compare({saves(million.command.back(), 0)}, 9)[0].seconds, 1);
  std::remove("few.csv");
  std::remove("many.csv");
  const auto sitting = compare({saves("few.csv", 6), saves("many.csv", 60)}, 3);
  report("60,000 rounds saved in one sitting (s)", sitting[1].seconds);
  check("  times 6,000 (10 is linear)", sitting[1].seconds / sitting[0].seconds, 12);

  // No row fits the file blocked.csv, and each sitting leaves its rounds waiting.
  const auto keep_and_move = [&](int thousands) {
    std::vector<double> keeping;
    std::vector<double> moving;
    for (int run = 0; run < 5; ++run) {
      std::ofstream("blocked.csv") << "name,mark\n";
      keeping.push_back(measure(saves("blocked.csv", thousands)).seconds);
      std::remove("blocked.csv");
      moving.push_back(measure(saves("blocked.csv", 0)).seconds);
    }
    return Waiting{median_of(keeping), median_of(moving)};
  };
  const Waiting few = keep_and_move(6);
  const Waiting many = keep_and_move(60);
  report("60,000 rounds kept in a spare file (s)", many.keeping);
  check("  times 6,000 (10 is linear)", many.keeping / few.keeping, 12);
  report("Those rounds moved in (s)", many.moving);
  check("  times 6,000 (10 is linear)", many.moving / few.moving, 12);

// The usual history's spare file has a name that is known beforehand.
#ifdef __APPLE__
  const std::filesystem::path data = "Library/Application Support/number_guesser";
#else
  const std::filesystem::path data = ".local/share/number_guesser";
#endif
  std::filesystem::remove(data / "history.csv");
  std::filesystem::rename(million.command.back(), data / "waiting.csv");
  const Cost move = measure(saves((data / "history.csv").string(), 0));
  if (std::filesystem::exists(data / "waiting.csv")) throw std::runtime_error("nothing was moved");
  report("A million waiting rounds moved in (s)", move.seconds);
  check("  peak memory (MB)", move.peak_megabytes, 5);
  return all_met;
}

}  // namespace

int main() {
  try {
    return meets_targets() ? 0 : 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "benchmark: %s\n", error.what());
    return 2;
  }
}
