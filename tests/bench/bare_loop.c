// The baseline for piped guesses: prompt, flush, read, reply.
#include <stdio.h>

int main(void) {
  char line[64];
  for (;;) {
    fputs("Pick a number: ", stdout);
    fflush(stdout);
    if (fgets(line, sizeof line, stdin) == NULL) return 0;
    fputs("You are too LOW:\n", stdout);
  }
}
