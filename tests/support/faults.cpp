// Linked into a copy of the game, this makes the system's calls on h.csv go wrong in the way that
// the variable FAULT names. The linker's --wrap sends each call here, and keeps the real one for
// us.
#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#ifdef __GLIBC__
#define LARGE "64"  // Its calls have other names for 64-bit offsets.
#else
#define LARGE ""
#endif

int real_open(const char* path, int flags, mode_t mode) asm("__real_open" LARGE);
ssize_t real_write(int descriptor, const void* bytes, size_t count) asm("__real_write");
int real_close(int descriptor) asm("__real_close");
int real_ftruncate(int descriptor, off_t size) asm("__real_ftruncate" LARGE);
int real_unlink(const char* path) asm("__real_unlink");

int faulty_open(const char* path, int flags, mode_t mode) asm("__wrap_open" LARGE);
ssize_t faulty_write(int descriptor, const void* bytes, size_t count) asm("__wrap_write");
int faulty_close(int descriptor) asm("__wrap_close");
int faulty_ftruncate(int descriptor, off_t size) asm("__wrap_ftruncate" LARGE);
int faulty_unlink(const char* path) asm("__wrap_unlink");

namespace {

// The system's calls take no argument of ours, so what we note has to be global.
int history = -1;
int opens = 0;
int writes = 0;
int closes = 0;

bool fault_is(std::string_view name) {
  const char* fault = std::getenv("FAULT");
  return fault != nullptr && name == fault;
}

int fail_with(int error) {
  errno = error;
  return -1;
}

}  // namespace

int faulty_open(const char* path, int flags, mode_t mode) {
  if (std::string_view(path) != "h.csv" || (flags & O_APPEND) == 0)
    return real_open(path, flags, mode);
  const bool is_first = ++opens == 1;
  if (fault_is("slow-and-busy") && is_first) usleep(2'100'000);
  if (fault_is("slow-and-busy") && opens <= 3) return fail_with(EBUSY);
  if (fault_is("timed-out") && is_first) return fail_with(ETIMEDOUT);
  if (fault_is("protected") && (flags & O_CREAT) != 0) return fail_with(EACCES);
  history = real_open(path, flags, mode);
  if (fault_is("swapped") && is_first) std::rename("other.csv", path);
  return history;
}

ssize_t faulty_write(int descriptor, const void* bytes, size_t count) {
  if (descriptor != history || !fault_is("interrupted"))
    return real_write(descriptor, bytes, count);
  return ++writes % 2 == 1 ? fail_with(EINTR) : real_write(descriptor, bytes, (count + 1) / 2);
}

int faulty_close(int descriptor) {
  if (descriptor != history) return real_close(descriptor);
  history = -1;
  const bool cuts = fault_is("close-cuts");
  if (++closes > 1 || !(cuts || fault_is("close-fails"))) return real_close(descriptor);
  if (cuts) real_ftruncate(descriptor, lseek(descriptor, 0, SEEK_END) - 2);
  real_close(descriptor);
  return fail_with(EDQUOT);
}

int faulty_ftruncate(int descriptor, off_t size) {
  return fault_is("undeletable") ? fail_with(EIO) : real_ftruncate(descriptor, size);
}

int faulty_unlink(const char* path) {
  return fault_is("undeletable") ? fail_with(EIO) : real_unlink(path);
}
