// Linked into a copy of the game, this makes the system's calls on h.csv and its spare file go
// wrong in the ways that the variable FAULTS names. The linker's --wrap sends each call here, and
// keeps the real one for us. It does not reach the calls inside a shared standard library, or those
// that the C library gives another name. So each fault is in one call, and notes that it was met.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <new>
#include <string>
#include <string_view>
#include <thread>

#ifdef __GLIBC__
#define LARGE "64"  // Its calls have other names for 64-bit offsets.
#else
#define LARGE ""
#endif

int real_stat(const char* path, struct stat* status) asm("__real_stat" LARGE);
int real_open(const char* path, int flags, mode_t mode) asm("__real_open" LARGE);
off_t real_lseek(int descriptor, off_t offset, int origin) asm("__real_lseek" LARGE);
ssize_t real_read(int descriptor, void* bytes, size_t count) asm("__real_read");
ssize_t real_write(int descriptor, const void* bytes, size_t count) asm("__real_write");
int real_close(int descriptor) asm("__real_close");
int real_dup(int descriptor) asm("__real_dup");
int real_fcntl(int descriptor, int command, void* argument) asm("__real_fcntl" LARGE);
int real_fstat(int descriptor, struct stat* status) asm("__real_fstat" LARGE);
int real_fsync(int descriptor) asm("__real_fsync");
int real_ftruncate(int descriptor, off_t size) asm("__real_ftruncate" LARGE);
int real_unlink(const char* path) asm("__real_unlink");

int faulty_stat(const char* path, struct stat* status) asm("__wrap_stat" LARGE);
int faulty_open(const char* path, int flags, mode_t mode) asm("__wrap_open" LARGE);
off_t faulty_lseek(int descriptor, off_t offset, int origin) asm("__wrap_lseek" LARGE);
ssize_t faulty_read(int descriptor, void* bytes, size_t count) asm("__wrap_read");
ssize_t faulty_write(int descriptor, const void* bytes, size_t count) asm("__wrap_write");
int faulty_close(int descriptor) asm("__wrap_close");
int faulty_dup(int descriptor) asm("__wrap_dup");
int faulty_fcntl(int descriptor, int command, void* argument) asm("__wrap_fcntl" LARGE);
int faulty_fstat(int descriptor, struct stat* status) asm("__wrap_fstat" LARGE);
int faulty_fsync(int descriptor) asm("__wrap_fsync");
int faulty_ftruncate(int descriptor, off_t size) asm("__wrap_ftruncate" LARGE);
int faulty_unlink(const char* path) asm("__wrap_unlink");

namespace {

// The system's calls take no argument of ours, so what we note has to be global.
int history = -1;  // The latest descriptor that was opened to add to it.
int calls = 0;
int opens = 0;
int writes = 0;
int closes = 0;

/// Whether FAULTS names this fault. If so it counts as met, so ask this last in a condition.
bool meets(const std::string& fault) {
  const char* faults = std::getenv("FAULTS");
  const std::string names = ' ' + std::string(faults != nullptr ? faults : "") + ' ';
  if (names.find(' ' + fault + ' ') == std::string::npos) return false;
  mkdir(("met-" + fault).c_str(), 0777);  // Unlike a file, a folder takes none of the calls below.
  return true;
}

int fail_with(int error) {
  errno = error;
  return -1;
}

/// Counts a call, for the faults "only-call-N" and "from-call-N". If this one is to fail, the test
/// is told so on standard error.
bool is_due(const char* call) {
  static bool has_begun = false;
  const std::string number = std::to_string(++calls);
  has_begun = has_begun || meets("from-call-" + number);
  if (!has_begun && !meets("only-call-" + number)) return false;
  std::fprintf(stderr, "[%s fails]\n", call);
  return true;
}

/// Outlasts the deadline that follows a signal. A test asks for it once with a file named "stall".
void stall() {
  real_unlink("stall");
  std::fputs("[disk stalls]", stderr);
  std::this_thread::sleep_for(std::chrono::milliseconds(4500));
}

/// A FUSE or SMB mount may give up a slow call at any signal, despite SA_RESTART. So does usleep.
bool is_cut_short(const std::string& fault) { return meets(fault) && usleep(1'500'000) != 0; }

/// "history", "spare" or "other".
std::string kind_of(int descriptor) {
  std::array<char, 4096> target{};
  const std::string link = "/proc/self/fd/" + std::to_string(descriptor);
  if (readlink(link.c_str(), target.data(), target.size() - 1) < 0) return "other";
  const std::string_view path = target.data();
  if (path.ends_with("/h.csv")) return "history";
  return path.find("/waiting-") != std::string_view::npos ? "spare" : "other";
}

}  // namespace

int faulty_stat(const char* path, struct stat* status) {
  return is_due("stat") ? fail_with(EIO) : real_stat(path, status);
}

int faulty_open(const char* path, int flags, mode_t mode) {
  if (is_due("open")) return fail_with(EIO);
  if (std::string_view(path) == "h.csv" && access("stall", F_OK) == 0 && meets("stalls")) stall();
  const bool is_spare = std::string_view(path).find("/waiting-") != std::string_view::npos;
  if (is_spare && meets("spare-busy")) return fail_with(EBUSY);
  if (is_spare && meets("spare-refused")) return fail_with(EACCES);
  if (std::string_view(path) != "h.csv" || (flags & O_APPEND) == 0)
    return real_open(path, flags, mode);
  const bool is_first = ++opens == 1;
  if (is_first && meets("slow-and-busy")) usleep(2'100'000);
  if (opens <= 3 && meets("slow-and-busy")) return fail_with(EBUSY);
  if (is_first && meets("timed-out")) return fail_with(ETIMEDOUT);
  // Asked first, because a game that does right meets this one without failing.
  if (meets("protected") && (flags & O_CREAT) != 0) return fail_with(EACCES);
  history = real_open(path, flags, mode);
  if (is_first && meets("swapped")) std::rename("other.csv", path);
  if (is_first && meets("removed")) real_unlink(path);
  return history;
}

off_t faulty_lseek(int descriptor, off_t offset, int origin) {
  return is_due("lseek") ? fail_with(EIO) : real_lseek(descriptor, offset, origin);
}

ssize_t faulty_read(int descriptor, void* bytes, size_t count) {
  if (descriptor == STDIN_FILENO) return real_read(descriptor, bytes, count);
  if (is_due("read")) return fail_with(EIO);
  const bool is_second_block = real_lseek(descriptor, 0, SEEK_CUR) == static_cast<off_t>(count);
  if (is_second_block && meets(kind_of(descriptor) + "-read-fails")) return fail_with(EIO);
  if (writes > 0 && meets(kind_of(descriptor) + "-read-fails-in-move")) return fail_with(EIO);
  return real_read(descriptor, bytes, count);
}

ssize_t faulty_write(int descriptor, const void* bytes, size_t count) {
  if (descriptor > STDERR_FILENO && is_due("write")) return fail_with(EIO);
  if (descriptor != history) return real_write(descriptor, bytes, count);
  if (is_cut_short("slow-write")) return fail_with(EINTR);
  ++writes;
  if (writes == 2 && meets("no-memory")) throw std::bad_alloc();
  if (!meets("interrupted")) return real_write(descriptor, bytes, count);
  return writes % 2 == 1 ? fail_with(EINTR) : real_write(descriptor, bytes, (count + 1) / 2);
}

int faulty_close(int descriptor) {
  const bool is_history = descriptor == history;
  if (is_history) history = -1;
  const bool cuts = is_history && ++closes == 1 && meets("close-cuts");
  if (cuts) real_ftruncate(descriptor, real_lseek(descriptor, 0, SEEK_END) - 2);
  const int result = real_close(descriptor);  // A close that fails still closes.
  if (is_history && is_cut_short("slow-close")) return fail_with(EINTR);
  return is_due("close") || cuts ? fail_with(EDQUOT) : result;
}

/// As on a Mac, closing a descriptor tells nothing while a copy of it is open.
int faulty_dup(int descriptor) {
  const int copy = real_dup(descriptor);
  if (descriptor == history) history = copy;
  return copy;
}

int faulty_fcntl(int descriptor, int command, void* argument) {
  for (const int error : {EINVAL, ENOTSUP})
    if (command == F_OFD_SETLK && meets("newer-lock-gives-" + std::to_string(error)))
      return fail_with(error);
  const bool is_lock = command == F_OFD_SETLK || command == F_SETLK;
  if (is_lock && is_due("fcntl")) return fail_with(EIO);
  if (is_lock && meets("no-locks")) return fail_with(ENOLCK);
  return real_fcntl(descriptor, command, argument);
}

int faulty_fstat(int descriptor, struct stat* status) {
  if (is_due("fstat")) return fail_with(EIO);
  const int result = real_fstat(descriptor, status);
  if (result == 0 && status->st_size == 0 && meets("size-is-lost")) return fail_with(EIO);
  if (result == 0 && meets("other-inodes")) ++status->st_ino;
  return result;
}

int faulty_fsync(int descriptor) {
  if (is_due("fsync")) return fail_with(EIO);
  if (meets("tell-syncs")) std::fprintf(stderr, "[sync %s]", kind_of(descriptor).c_str());
  for (const int error : {EIO, EINVAL, ENOTSUP, ENOSYS, EROFS})
    if (meets("sync-gives-" + std::to_string(error))) return fail_with(error);
  return real_fsync(descriptor);
}

int faulty_ftruncate(int descriptor, off_t size) {
  if (is_due("ftruncate") || meets("no-cuts")) return fail_with(EIO);
  if (kind_of(descriptor) != "spare") return real_ftruncate(descriptor, size);
  if (meets("no-cuts-in-spare")) return fail_with(EIO);
  const int result = real_ftruncate(descriptor, size);
  // The file server empties the spare file, but says that it has not.
  return meets("reply-is-lost") ? fail_with(EIO) : result;
}

int faulty_unlink(const char* path) {
  if (is_due("unlink") || meets("no-removals")) return fail_with(EIO);
  if (meets("tell-removals")) std::fputs("[remove]", stderr);
  return real_unlink(path);
}
