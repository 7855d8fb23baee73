// The precompiled header, which every C++ program is given. Reading these headers takes seconds; loading it does not.

#include <bits/stdc++.h>
#include <nq-values.hpp>

// Nothing calls these. They make the build compile the templates that most solutions use, so that no run has to.
namespace __nq {

template <class T> void use_vector(std::vector<T>& items, T item, int n) {
  std::vector<T> empty, sized(n), filled(n, item), copied(items), listed{item};
  sized = filled;
  sized = {item};
  sized = std::move(empty);
  sized.push_back(item);
  sized.push_back(T(item));
  sized.emplace_back(item);
  sized.emplace_back(T(item));
  sized.pop_back();
  sized.resize(n);
  sized.resize(n, item);
  sized.assign(n, item);
  sized.clear();
  for (auto&& each : sized) each = sized[0] = sized.back();
  length(sized, false);
  give_back(sized);
}

template <class Set> void use_set(int item) {
  Set items;
  items.insert(item);
  items.insert(item + 1);
  if (items.count(item) || items.find(item) != items.end()) items.erase(item);
  give_back(items);
}

inline void use_common_types(int n) {
  std::vector<int> numbers;
  std::vector<bool> flags;
  std::vector<std::string> board;
  std::vector<std::vector<int>> grid;
  std::vector<std::vector<std::string>> boards;
  use_vector(numbers, n, n);
  use_vector(flags, true, n);
  use_vector(board, std::string(n, '.') + 'Q' + ".", n);
  use_vector(grid, numbers, n);
  use_vector(boards, board, n);
  use_set<std::set<int>>(n);
  use_set<std::unordered_set<int>>(n);
  std::cin >> n;
  std::cout << board[0] << "" << ' ' << n << std::endl;
}

}  // namespace __nq
