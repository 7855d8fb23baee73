// Puts each allocation's size in front of it, so that a pointer has a length to check and to show.
// The linker's `--wrap` sends every call of `malloc` and its kin here, those of `new` too.

#include <stdint.h>
#include <string.h>

#include "runtime.hpp"

extern "C" {
void* __real_realloc(void* block, size_t size);
void __real_free(void* block);
extern char __heap_base;
}

namespace {

struct alignas(16) Header {
  // Tells a header from bytes that only happen to lie before a pointer.
  uintptr_t seal;
  size_t size;
};

uintptr_t seal_of(const Header* header) { return ~reinterpret_cast<uintptr_t>(header); }

Header* header_of(const void* block) {
  const auto address = reinterpret_cast<uintptr_t>(block);
  const bool is_in_heap = address > reinterpret_cast<uintptr_t>(&__heap_base) + sizeof(Header) &&
                          address / 65536 < __builtin_wasm_memory_size(0);
  if (!is_in_heap || address % alignof(Header) != 0) return nullptr;
  Header* header = reinterpret_cast<Header*>(address) - 1;
  return header->seal == seal_of(header) ? header : nullptr;
}

void* allocate(Header* old, unsigned long long size) {
  if (old) old->seal = 0;
  void* memory = size < INT32_MAX ? __real_realloc(old, sizeof(Header) + size) : nullptr;
  if (!memory) __nq_page_fail("memory", "");
  auto* header = static_cast<Header*>(memory);
  *header = {seal_of(header), static_cast<size_t>(size)};
  return header + 1;
}

}  // namespace

long __nq::bytes_allocated_at(const void* address) {
  const Header* header = header_of(address);
  return header ? header->size : 0;
}

extern "C" void* __wrap_malloc(size_t size) { return allocate(nullptr, size); }

extern "C" void* __wrap_calloc(size_t count, size_t size) {
  return memset(allocate(nullptr, 1ULL * count * size), 0, count * size);
}

// A block without a header came from inside the C library.
extern "C" void* __wrap_realloc(void* block, size_t size) {
  Header* header = header_of(block);
  return header || !block ? allocate(header, size) : __real_realloc(block, size);
}

extern "C" void __wrap_free(void* block) {
  Header* header = header_of(block);
  if (header) header->seal = 0;
  __real_free(header ? header : block);
}
