#include "watch.h"

#include <stdio.h>
#include <string.h>

// The part of tree-sitter's api.h that is used here; the binding links it in.
typedef struct { void *payload; void (*log)(void *payload, int type, const char *message); } TSLogger;
void ts_parser_set_logger(void *, TSLogger);

enum { PARSE_LOG };

static bool starts(const char *text, const char *prefix) { return !strncmp(text, prefix, strlen(prefix)); }

// The parser tries several readings at once. It logs where each stands and when one ends,
// and resumes one only when none is left.
static void read_log(void *payload, int type, const char *message) {
  Watch *w = payload;
  if (*w->stop || (*w->stop = --w->steps < 0) || type != PARSE_LOG) return;
  if (starts(message, "process version")) {
    strncpy(w->position, message, sizeof w->position - 1);
  } else if (starts(message, "detect_error")) {
    const char *at = strstr(w->position, "row:");
    if (at) sscanf(at, "row:%u, col:%u", &w->row, &w->column);
  } else if (starts(message, "resume version") && !(w->row < w->rows && w->tolerated[w->row])) {
    *w->stop = w->failed = true;
  }
}

void watch(void *parser, Watch *w) { ts_parser_set_logger(parser, (TSLogger){w, w ? read_log : NULL}); }
