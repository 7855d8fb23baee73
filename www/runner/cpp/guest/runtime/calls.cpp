// The open calls and their variables. This is the hot path, so the page hears of it only while it is watching.

#include <stdarg.h>

#include "runtime.hpp"

namespace __nq {
namespace {

constexpr int STEPS_PER_CLOCK_CHECK = 50'000;
constexpr int MAX_VARIABLES = 32 * MAX_DEPTH;

struct Call {
  int site;
  int first_variable;
};

// Call 0 holds the globals.
Call calls[MAX_DEPTH + 1] = {{-1, 0}};
int depth;
// The least depth since the page last asked for it.
int least_depth;
Variable variables[MAX_VARIABLES];
int variable_count;
int steps_to_clock_check = STEPS_PER_CLOCK_CHECK;
bool is_watched;

}  // namespace

const Variable* find_variable(int id) {
  for (int index = variable_count - 1; index >= 0; index--) {
    if (variables[index].id == id) return &variables[index];
  }
  return nullptr;
}

long bytes_at(const void* address, bool or_scalar) {
  // A grid and its first row start at the same address, and a pointer may go through either: take the larger.
  long bytes = bytes_allocated_at(address);
  for (int index = 0; index < variable_count; index++) {
    const Variable& variable = variables[index];
    if (variable.address == address && (or_scalar || variable.is_array()) && variable.sizes[0] > bytes) {
      bytes = variable.sizes[0];
    }
  }
  return bytes;
}

}  // namespace __nq

using namespace __nq;

int __nq_enter(int site) {
  if (depth == MAX_DEPTH) __nq_page_fail("recursion", "");
  calls[++depth] = {site, variable_count};
  if (is_watched) __nq_page_enter(site);
  return 0;
}

void __nq_exit(int*) {
  if (is_watched) __nq_page_exit();
  variable_count = calls[depth--].first_variable;
  if (depth < least_depth) least_depth = depth;
}

int __nq_step(int site) {
  calls[depth].site = site;
  if (is_watched) __nq_page_step(site);
  if (--steps_to_clock_check == 0) {
    steps_to_clock_check = STEPS_PER_CLOCK_CHECK;
    __nq_page_check_clock();
  }
  return 0;
}

int __nq_declare(int id, const void* address, __nq_writer writer, int rank, int pointer_levels, ...) {
  Variable variable{id, static_cast<const char*>(address), writer, rank, pointer_levels};
  // Arrays are always noted, for their lengths.
  if (!is_watched && !variable.is_array()) return 0;
  va_list sizes;
  va_start(sizes, pointer_levels);
  for (int level = 0; level <= rank; level++) variable.sizes[level] = va_arg(sizes, long);
  va_end(sizes);
  // A declaration in a loop runs many times.
  int index = calls[depth].first_variable;
  while (index < variable_count && variables[index].id != id) index++;
  if (index == MAX_VARIABLES) return 0;
  if (index == variable_count) variable_count++;
  variables[index] = variable;
  return 0;
}

long __nq_length_at(const void* pointer, long item_size) {
  if (!pointer) __nq_page_fail("null-pointer", "");
  const long bytes = bytes_at(pointer, false);
  return bytes >= item_size && item_size > 0 ? bytes / item_size : -1;
}

long long __nq_check_index(int site, long length, long long index) {
  if (length < 0 || (index >= 0 && index < length)) return index;
  // An unsigned index that went below zero is shown as the negative number that was meant.
  __nq_page_index_outside_at_site(site, index >> 32 == 0 ? static_cast<int>(index) : index);
}

EXPORT("setWatched") void __nq_set_watched(bool value) { is_watched = value; }
EXPORT("depth") int __nq_depth() { return depth; }
EXPORT("siteAt") int __nq_site_at(int call) { return calls[call].site; }

EXPORT("takeLeastDepth") int __nq_take_least_depth() {
  const int least = least_depth;
  least_depth = depth;
  return least;
}
