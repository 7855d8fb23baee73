// What the parts of the runtime share. They are compiled once, by the build, and linked into every program.
#pragma once

#include <nq-hooks.h>

// `process.js` provides the imports, and calls the exports.
#define IMPORT(name) extern "C" __attribute__((import_module("page"), import_name(name)))
#define EXPORT(name) extern "C" __attribute__((export_name(name)))

IMPORT("enter") void __nq_page_enter(int site);
IMPORT("step") void __nq_page_step(int site);
IMPORT("exit") void __nq_page_exit();
IMPORT("checkClock") void __nq_page_check_clock();
IMPORT("returned") void __nq_page_returned(const char* json);
// Each of these ends the program.
IMPORT("fail") __attribute__((noreturn)) void __nq_page_fail(const char* kind, const char* detail);
IMPORT("indexOutsideAtSite") __attribute__((noreturn)) void __nq_page_index_outside_at_site(int site, double index);
IMPORT("indexOutsideAtLine") __attribute__((noreturn)) void __nq_page_index_outside_at_line(int line, double index);

namespace __nq {

constexpr int MAX_RANK = 3;

// The arguments of `__nq_declare`.
struct Variable {
  int id;
  const char* address;
  __nq_writer writer;
  int rank, pointer_levels;
  long sizes[MAX_RANK + 1];

  bool is_pointer(int level) const { return pointer_levels >> level & 1; }
  bool is_array() const { return rank > 0 && !is_pointer(0); }
};

// The variable with this id in the innermost call that has it, or null.
const Variable* find_variable(int id);
// The size of the array or allocation that starts at an address, or 0. With `or_scalar`, of any variable there.
long bytes_at(const void* address, bool or_scalar);
// The size that was asked of `malloc` or `new`, where that gave this address; or 0.
long bytes_allocated_at(const void* address);

}  // namespace __nq
