// What a rewritten program calls, in C and in C++. `instrument.js` adds the calls, and `runtime/` defines them.
// This includes no other header, so that every ordinary name is left to the student.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

// Writes the value at an address as JSON.
typedef void (*__nq_writer)(const void* value);

// A site is a numbered place in the program. Those that return an int give 0, so that they fit into a condition.
int __nq_enter(int site);
void __nq_exit(int* call);
int __nq_step(int site);

// A variable has `rank` levels of arrays or pointers around the values that `writer` writes. Bit k of `pointer_levels`
// says that level k is a pointer. The `rank + 1` further arguments are sizeof(x), sizeof(x[0]) and so on.
int __nq_declare(int id, const void* address, __nq_writer writer, int rank, int pointer_levels, ...);

// Returns the index, or ends the program. A negative length is one that is not known.
long long __nq_check_index(int site, long length, long long index);
// The length of the array or allocation that starts at a pointer, or -1.
long __nq_length_at(const void* pointer, long item_size);

void __nq_write_bool(const void* value);
void __nq_write_char(const void* value);
void __nq_write_short(const void* value);
void __nq_write_int(const void* value);
void __nq_write_unsigned(const void* value);
void __nq_write_long_long(const void* value);
void __nq_write_double(const void* value);
void __nq_write_text(const char* text, long length);
void __nq_write_list(const void* items, long length, long item_size, __nq_writer writer);
void __nq_write_array(const void* items, long length, long item_size, __nq_writer writer);
void __nq_write_pointer(const void* pointer, long item_size, __nq_writer writer);
// The parts of a collection. `__nq_next_item` returns 0 once there is no room for more.
void __nq_open(const char* bracket, long length);
int __nq_next_item(void);
void __nq_close(const char* bracket);

// Hand the page what the judged function returned.
void __nq_return(const void* value, __nq_writer writer);
void __nq_return_number(long long number);
void __nq_return_boards(char*** boards, int count, const int* row_counts);

#ifdef __cplusplus
}
#define __NQ_IS_ARRAY(x) __is_array(__typeof__(x))
#else
#define __NQ_IS_ARRAY(x) (!__builtin_types_compatible_p(__typeof__(x), __typeof__(&(x)[0])))
#define __NQ_LENGTH(x, is_written) __NQ_BUILT_IN_LENGTH(x)
#define __nq_checked __nq_check_index
#define __NQ_WRITER(x) \
  _Generic((x), \
      _Bool: __nq_write_bool, \
      char: __nq_write_char, \
      unsigned char: __nq_write_char, \
      short: __nq_write_short, \
      unsigned short: __nq_write_short, \
      int: __nq_write_int, \
      long: __nq_write_int, \
      unsigned: __nq_write_unsigned, \
      unsigned long: __nq_write_unsigned, \
      long long: __nq_write_long_long, \
      unsigned long long: __nq_write_long_long, \
      double: __nq_write_double, \
      default: (__nq_writer)0)
#endif

// The length of an array, which may be variable, or of what a pointer leads to.
#define __NQ_BUILT_IN_LENGTH(x) \
  (__NQ_IS_ARRAY(x) ? (long)(sizeof(x) / sizeof((x)[0])) : __nq_length_at((const void*)(x), sizeof((x)[0])))

// A register variable has no address to show it by, and C++17 has no such variables.
#define register
