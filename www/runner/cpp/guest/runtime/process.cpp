// Starts and ends a program, and tells the page of the ways in which one can fail.

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <__verbose_abort>

#include "runtime.hpp"

// `driver.js` writes these for each program.
extern "C" void __nq_declare_globals();
extern "C" void __nq_call_entry(int entry, int n, int argc, char** argv);

EXPORT("declareGlobals") void __nq_start() { __nq_declare_globals(); }

EXPORT("call") void __nq_call(int entry, int n, bool passes_argument) {
  char name[] = "program", size[12];
  snprintf(size, sizeof size, "%d", n);
  char* arguments[] = {name, passes_argument ? size : nullptr, nullptr};
  __nq_call_entry(entry, n, 1 + passes_argument, arguments);
}

EXPORT("flush") void __nq_flush() { fflush(stdout); }
EXPORT("finish") void __nq_finish() { exit(0); }

// The stack lies first in memory and grows down, so its pointer wraps around once it is used up.
EXPORT("isStackUsedUp") bool __nq_is_stack_used_up() { return reinterpret_cast<intptr_t>(__builtin_frame_address(0)) < 4096; }

extern "C" void abort() { __nq_page_fail("abort", ""); }
extern "C" void __assert_fail(const char* condition, const char*, int, const char*) { __nq_page_fail("assert", condition); }

void std::__libcpp_verbose_abort(const char* format, ...) noexcept {
  static char message[512];
  va_list details;
  va_start(details, format);
  vsnprintf(message, sizeof message, format, details);
  __nq_page_fail("library", message);
}

// This libc++ cannot unwind, so `try` compiles but every `throw` ends the program.
struct TypeInfo {
  const void* vtable;
  const char* name;
};
extern "C" void* __cxa_allocate_exception(size_t size) { return malloc(size); }
extern "C" void __cxa_free_exception(void*) {}
extern "C" void __cxa_throw(void*, TypeInfo* type, void*) { __nq_page_fail("throw", type->name); }
extern "C" void __cxa_rethrow() { __nq_page_fail("throw", ""); }

// What `-fsanitize=array-bounds` passes. It finds the indices that the rewriting did not reach.
struct IndexType {
  uint16_t kind;
  // Twice the logarithm of its bits, plus one if it is signed.
  uint16_t info;
};
struct OutOfBounds {
  const char* file;
  int line, column;
  const void* array_type;
  const IndexType* index_type;
};
extern "C" void __ubsan_handle_out_of_bounds_abort(const OutOfBounds* place, intptr_t index) {
  const bool is_passed_by_address = 1 << place->index_type->info / 2 > 32;
  const bool is_in_header = strncmp(place->file, "/usr/", 5) == 0;
  const double value = is_passed_by_address ? *reinterpret_cast<long long*>(index) : index;
  __nq_page_index_outside_at_line(is_in_header ? 0 : place->line, value);
}
