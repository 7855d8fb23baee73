// The hooks that need a C++ type: how to write a value, and how long a container is.
#pragma once

#include <bitset>
#include <nq-hooks.h>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace __nq {

template <class T> constexpr __nq_writer writer_for();
// Null for a type that is not shown.
template <class T> constexpr __nq_writer writer = writer_for<std::remove_cvref_t<T>>();

template <class T> concept Shown = writer<T> != nullptr;
template <class T> concept Container = requires(const T& items) { items.begin(); items.size(); } && Shown<typename T::value_type>;
template <class T> concept Contiguous = Container<T> && requires(const T& items) { items.data(); };
template <class T> concept Adaptor = Shown<typename T::container_type>;
template <class T> concept Pair = Shown<typename T::first_type> && Shown<typename T::second_type>;
template <class T> concept Bitset = requires(const T& bits) { bits.to_ullong(); };
template <class T> concept Array = std::is_bounded_array_v<T> && Shown<std::remove_extent_t<T>>;
template <class T> concept Pointer = std::is_pointer_v<T> && Shown<std::remove_pointer_t<T>>;

template <class T> void write_item(const T& item) {
  if (__nq_next_item()) writer<T>(&item);
}

template <class T> void write(const void* address) {
  const T& value = *static_cast<const T*>(address);
  if constexpr (Array<T>) {
    __nq_write_array(value, std::extent_v<T>, sizeof(value[0]), writer<decltype(value[0])>);
  } else if constexpr (Pointer<T>) {
    __nq_write_pointer(value, sizeof(*value), writer<decltype(*value)>);
  } else if constexpr (std::is_same_v<T, std::string>) {
    __nq_write_text(value.data(), value.size());
  } else if constexpr (Contiguous<T>) {
    __nq_write_list(value.data(), value.size(), sizeof(typename T::value_type), writer<typename T::value_type>);
  } else if constexpr (Container<T>) {
    constexpr bool is_map = requires { typename T::mapped_type; };
    constexpr bool has_keys = requires { typename T::key_type; };
    __nq_open(is_map ? "{\"map\":[" : has_keys ? "{\"set\":[" : "[", value.size());
    for (const typename T::value_type& item : value) {
      if (!__nq_next_item()) break;
      writer<typename T::value_type>(&item);
    }
    __nq_close(has_keys ? "]}" : "]");
  } else if constexpr (Adaptor<T>) {
    // A stack or a queue keeps its items in the protected member `c`.
    struct Opened : T {
      static const auto& items(const T& adaptor) { return adaptor.*&Opened::c; }
    };
    writer<typename T::container_type>(&Opened::items(value));
  } else if constexpr (Pair<T>) {
    __nq_open("[", 2);
    write_item(value.first);
    write_item(value.second);
    __nq_close("]");
  } else {
    constexpr long length = T().size() < 256 ? T().size() : 256;
    char bits[length];
    for (long index = 0; index < length; index++) bits[index] = value[index];
    __nq_write_array(bits, length, 1, __nq_write_char);
  }
}

template <class T> constexpr __nq_writer writer_for() {
  if constexpr (std::is_same_v<T, bool>) return __nq_write_bool;
  else if constexpr (std::is_same_v<T, double>) return __nq_write_double;
  else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
    if (sizeof(T) == 4) return std::is_unsigned_v<T> ? __nq_write_unsigned : __nq_write_int;
    return sizeof(T) == 1 ? __nq_write_char : sizeof(T) == 2 ? __nq_write_short : __nq_write_long_long;
  } else if constexpr (Array<T> || Pointer<T> || Container<T> || Adaptor<T> || Pair<T> || Bitset<T>) return write<T>;
  else return nullptr;
}

// How many indices a value accepts, or -1 where that is not known or it takes keys.
template <class T> long length(const T& value, bool is_written) {
  if constexpr (std::is_bounded_array_v<T>) return std::extent_v<T>;
  else if constexpr (Pointer<T>) return __nq_length_at(value, sizeof(*value));
  // The zero that ends a string may be read.
  else if constexpr (std::is_same_v<T, std::string>) return value.size() + !is_written;
  else if constexpr (requires { typename T::key_type; }) return -1;
  else if constexpr (Bitset<T> || requires { typename T::size_type; value.size(); }) return value.size();
  else return -1;
}

template <class T> void give_back(const T& value) { __nq_return(&value, writer<T>); }

// Passes for `char**` or `const char**`, whichever `main` takes.
struct Arguments {
  char** items;
  template <class T> operator T**() const { return (T**)items; }
};

}  // namespace __nq

template <class Index> Index __nq_checked(int site, long length, Index index) {
  if constexpr (std::is_integral_v<Index>) __nq_check_index(site, length, index);
  return index;
}

#define __NQ_WRITER(x) ::__nq::writer<__typeof__(x)>
#define __NQ_LENGTH(x, is_written) ::__nq::length(x, is_written)
