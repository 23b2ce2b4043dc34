#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A Watch reads a parser's log, which alone tells where a text was first rejected, and stops the parser there.
typedef struct {
  // tolerated has a flag for each row in which errors are left to tree-sitter.
  bool *tolerated;
  uint32_t rows;
  // steps is how many more messages the parser may log.
  int64_t steps;
  // row and column are the end of the last token before the failure.
  bool failed;
  uint32_t row, column;

  // stop is the parser's cancellation flag, and position the last message that gave one.
  size_t *stop;
  char position[96];
} Watch;

// watch starts to read a parser's log or, given no Watch, ends that.
void watch(void *parser, Watch *);
