// Writes a program's values as the JSON that `src/judge/program/data.rs` reads.

#include <stdio.h>
#include <string.h>

#include "runtime.hpp"

using namespace __nq;

namespace {

// Room for every board of the largest size, many times over.
constexpr long CAPACITY = 4 << 20;
// How far to look into a huge array: along its only dimension, and along each of several.
constexpr long LIST_WINDOW = 2048, GRID_WINDOW = 32;

char json[CAPACITY + 1];
long used, limit, board_size;
// Of the outermost collection, or -1.
long outer_length;
int open_collections;

bool is_full() { return used > limit; }

void put(char symbol) {
  if (used < CAPACITY) json[used] = symbol;
  used++;
}

void put(const char* text) {
  while (*text) put(*text++);
}

void put_number(long long number) {
  if (number < 0) put('-');
  const long long rest = number / 10, digit = number % 10;
  if (rest != 0) put_number(rest < 0 ? -rest : rest);
  put(static_cast<char>('0' + (digit < 0 ? -digit : digit)));
}

void start(long most_bytes) {
  used = open_collections = 0;
  outer_length = -1;
  limit = most_bytes;
}

// Null for a value that did not fit.
const char* finish() {
  if (is_full()) return nullptr;
  json[used] = 0;
  return json;
}

// Arrays are declared far longer than the board needs. This is how much of one to show: what the board can use, and
// then all but the repeats of its last item.
long shown_length(const char* items, long length, long item_size, bool has_rows) {
  const bool is_in_grid = has_rows || open_collections > 0;
  const long window = is_in_grid ? GRID_WINDOW : LIST_WINDOW;
  const long usable = is_in_grid ? board_size + 1 : 2 * board_size + 1;
  if (!is_in_grid && length == board_size * board_size) return length;
  if (length > window) length = window;
  const auto repeats = [&](long index) {
    return memcmp(items + index * item_size, items + (index - 1) * item_size, item_size < 256 ? item_size : 256) == 0;
  };
  while (length > usable && repeats(length - 1)) length--;
  return length;
}

template <class WriteItem> void write_items(const char* items, long length, long shown, long item_size, WriteItem write) {
  __nq_open("[", length);
  for (long index = 0; index < shown && __nq_next_item(); index++) write(items + index * item_size);
  __nq_close("]");
}

void write_level(const Variable& variable, int level, const char* address) {
  if (level == variable.rank) return variable.writer(address);
  long bytes = variable.sizes[level];
  if (variable.is_pointer(level)) {
    address = *reinterpret_cast<const char* const*>(address);
    bytes = bytes_at(address, true);
  }
  const long item_size = variable.sizes[level + 1];
  if (item_size == 0 || bytes < item_size) return put("null");
  const long length = bytes / item_size;
  const long shown = shown_length(address, length, item_size, level + 1 < variable.rank);
  write_items(address, length, shown, item_size, [&](const char* item) { write_level(variable, level + 1, item); });
}

template <class T> T read(const void* value) { return *static_cast<const T*>(value); }

}  // namespace

void __nq_open(const char* bracket, long length) {
  if (open_collections++ == 0) outer_length = length;
  put(bracket);
}

int __nq_next_item() {
  if (is_full()) return 0;
  if (json[used - 1] != '[') put(',');
  return 1;
}

void __nq_close(const char* bracket) {
  open_collections--;
  put(bracket);
}

void __nq_write_bool(const void* value) { put(read<char>(value) ? "true" : "false"); }
void __nq_write_short(const void* value) { put_number(read<short>(value)); }
void __nq_write_int(const void* value) { put_number(read<int>(value)); }
void __nq_write_unsigned(const void* value) { put_number(read<unsigned>(value)); }
void __nq_write_long_long(const void* value) { put_number(read<long long>(value)); }

void __nq_write_double(const void* value) {
  const double number = read<double>(value);
  if (!__builtin_isfinite(number)) return put("null");
  char text[32];
  snprintf(text, sizeof text, "%.15g", number);
  put(text);
}

// A char that cannot be printed is being used as a small number.
void __nq_write_char(const void* value) {
  const char symbol = read<char>(value);
  if (symbol >= ' ' && symbol <= '~') __nq_write_text(&symbol, 1);
  else put_number(symbol);
}

void __nq_write_text(const char* text, long length) {
  put('"');
  for (long index = 0; index < length && !is_full(); index++) {
    const unsigned char byte = text[index];
    if (byte < ' ' || byte == '"' || byte == '\\') {
      put("\\u00");
      put("0123456789abcdef"[byte / 16]);
      put("0123456789abcdef"[byte % 16]);
    } else {
      put(text[index]);
    }
  }
  put('"');
}

void __nq_write_list(const void* items, long length, long item_size, __nq_writer writer) {
  write_items(static_cast<const char*>(items), length, length, item_size, writer);
}

void __nq_write_array(const void* array, long length, long item_size, __nq_writer writer) {
  const auto* items = static_cast<const char*>(array);
  write_items(items, length, shown_length(items, length, item_size, false), item_size, writer);
}

void __nq_write_pointer(const void* pointer, long item_size, __nq_writer writer) {
  const long length = bytes_at(pointer, true) / item_size;
  if (length == 0) put("null");
  else __nq_write_array(pointer, length, item_size, writer);
}

void __nq_return(const void* value, __nq_writer writer) {
  if (!writer) return;
  start(CAPACITY);
  writer(value);
  __nq_page_returned(finish());
}

void __nq_return_number(long long number) { __nq_return(&number, __nq_write_long_long); }

void __nq_return_boards(char*** boards, int count, const int* row_counts) {
  if (count > 0 && !(boards && row_counts)) __nq_page_fail("null-pointer", "");
  start(CAPACITY);
  __nq_open("[", count);
  for (int board = 0; board < count && __nq_next_item(); board++) {
    __nq_write_list(boards[board], row_counts[board], sizeof(char*), [](const void* row) {
      __nq_write_text(read<char*>(row), strlen(read<char*>(row)));
    });
  }
  __nq_close("]");
  __nq_page_returned(finish());
}

// The JSON of a variable: empty if it is not shown, and null if it is longer than `most_bytes`.
EXPORT("writeVariable") const char* __nq_write_variable(int id, int n, long most_bytes) {
  const Variable* variable = find_variable(id);
  board_size = n;
  start(most_bytes);
  if (variable && variable->writer) write_level(*variable, 0, variable->address);
  return finish();
}

// The whole length of the collection that was written last, or -1 for another value.
EXPORT("lastLength") long __nq_last_length() { return outer_length; }
