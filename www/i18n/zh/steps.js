/** Simplified Chinese, model-written. */

const ROW_BY_ROW = "逐行放置皇后，每行从左到右依次尝试。";

/** @type {typeof import("../../views/steps/words.js").en} */
const zh = {
  lesson: "演示内容",
  lessons: { attack: "1. 攻击范围", search: "2. 搜索", compare: "3. 对比" },
  details: "显示代码",
  algorithm: "算法",
  nameWithTerm: ({ name, term }) => (term ? `${name}（${term}）` : name),
  about: "算法简介",
  idea: "思路",
  cost: "复杂度",
  reseed: "换一个随机棋盘",
  noQueens: "分步演示从空棋盘开始，不使用给定的皇后。",

  guess: {
    toggle: "猜下一步",
    question: "下一步怎么走？点空格放置皇后，或点皇后将它撤销。",
    whereTo: (square) => `选中了${square}的皇后，它应该移到哪里？`,
    right: "✓ 正确。",
    wrong: "✗ 不对。",
    finished: "这是最后一步。",
    show: "看答案",
    restart: "重新开始",
  },

  attacks: (square, count) => `${square}的皇后能攻击 ${count} 个格子。点击任意格子可以移动它。`,
  vectors: "八个方向（行，列）",
  vectorsTab: "方向",
  toSearch: "继续：回溯搜索",

  codeLanguage: "编程语言",
  problem: "题目",
  problems: { 51: "求所有解（力扣 51）", 52: "求解的个数（力扣 52）" },
  counters: {
    tested: "尝试次数",
    checks: "比较次数",
    placed: "放置次数",
    found: "解的个数",
    board: "已用棋盘",
    moves: "移动次数",
    total: "冲突对数",
  },

  algorithms: {
    scan: {
      name: "逐个比较皇后",
      term: "",
      state: "各行皇后的列号",
      start: `${ROW_BY_ROW}每个格子都要与上方的皇后逐个比较。`,
      idea: "只记录每行皇后的列号。判断一个格子能否放置时，把它与上方的皇后逐个比较，一旦同列或同对角线就剪枝。",
      cost: "放置和撤销都是 O(1)，但判断一个格子最多要比较 n 次，因此每个节点的时间复杂度为 O(n²)。",
    },
    marks: {
      name: "标记攻击范围",
      term: "",
      state: "标记矩阵",
      start: `${ROW_BY_ROW}每放一个皇后，就标记它能攻击的格子。`,
      idea: "用一个 n × n 的矩阵记录受攻击的格子。每放一个皇后，就沿八个方向标记为 1。同一个格子可能被多个皇后攻击，回退时不能直接清零，所以要在放置前备份矩阵，回退时再恢复。",
      cost: "判断一个格子只需 O(1)，但每次放置都要复制矩阵，因此每个节点的时间复杂度为 O(n²)，空间复杂度为 O(n³)。",
    },
    sets: {
      name: "用集合记录占用",
      term: "",
      state: "已占用的列和对角线",
      start: `${ROW_BY_ROW}用三个集合记录已被占用的列和对角线。`,
      idea: "同一条主对角线（↘）上的格子 row − col 相等，同一条次对角线（↙）上的格子 row + col 相等。因此，用三个集合就能记录被占用的列和对角线。回退时，从集合中删除该皇后的三个值即可。",
      cost: "判断一个格子只需查询三次集合，每个节点的时间复杂度为 O(n)。搜索树没有变化，只是判断更快了。",
    },
    bitmask: {
      name: "用二进制位记录占用",
      term: "位运算",
      state: "掩码",
      start: "逐行放置皇后。用三个掩码一次算出本行所有能放的位置。",
      idea: "用三个整数记录当前行受攻击的列，每列对应一个二进制位。进入下一行时，两个对角线掩码各移一位。free & -free 取出最低位的 1，因此不会尝试受攻击的格子。",
      cost: "每个节点只需 O(1) 次位运算。掩码按值传递，回退时无须恢复。搜索树没有变化。",
    },
    forward: {
      name: "提前发现死路",
      term: "前向检查",
      state: "各行的可选列",
      start: "初始时，每行的所有格子都可选。每放一个皇后，就排除它能攻击的格子。",
      idea: "为每个空行记录可选的列。每放一个皇后，就排除它能攻击的格子。只要有一行无处可放，就立即回退。",
      cost: "每个节点最多比较 n² 次，但剪枝更早，搜索树更小。",
    },
    fewest: {
      name: "先填选择最少的行",
      term: "最少剩余值",
      state: "各行的可选列",
      start: "每放一个皇后，就排除它能攻击的格子，然后优先处理可选格子最少的行。",
      idea: "在前向检查的基础上，每次选择可选格子最少的行，并列时取最上面的一行。这样，错误的选择会更早暴露。这称为最少剩余值（MRV）启发式。",
      cost: "每个节点的开销与前向检查相近，但搜索树更小。棋盘较大时，往往能更快地找到第一个解。",
    },
    "min-conflicts": {
      name: "逐步修复随机棋盘",
      term: "最小冲突",
      state: "该行的冲突数",
      start: "这不是回溯算法：先随机摆满棋盘，再每次移动一个皇后来减少冲突。",
      idea: "先在每行随机放一个皇后。每次选一个有冲突的皇后，把它移到本行冲突最少的格子，并列时随机选择。移动次数过多就重新开始。",
      cost: "即使棋盘很大，所需的移动次数也不多。但它只能找到一个解，可能陷入局部最优，也无法证明无解。",
    },
  },

  join: (...sentences) => sentences.join(""),
  columnList: (columns) => `第 ${columns.join("、")} 列`,
  lines: { column: "同一列", diagonal: "同一条主对角线（↘）", antidiagonal: "同一条次对角线（↙）" },
  solution: (number) => `每行都已放置皇后，得到第 ${number} 个解。`,
  over: (found) => `搜索结束，共 ${found} 个解。`,
  why: {
    deadEnd: (row) => `第 ${row} 行无处可放，此路不通。`,
    emptied: (row) => `第 ${row} 行的格子已全部被排除，此路不通。`,
    usedUp: (row) => `第 ${row} 行已全部尝试完毕。`,
    solution: "这个解已记录，继续寻找其他解。",
  },

  marks: {
    free: (square) => `尝试${square}：没有被标记，可以放置。`,
    attacked: (square, queen) => `尝试${square}：与${queen}的皇后冲突。`,
    place: (square) => `在${square}放置皇后，并标记它能攻击的格子。`,
    undo: (square) => `回退：撤销${square}的皇后，恢复标记。`,
  },
  scan: {
    first: (square) => `尝试${square}：上方没有皇后，可以放置。`,
    free: (square, checks) => `尝试${square}：与上方的 ${checks} 个皇后都不冲突，可以放置。`,
    attacked: (square, check, queen, line) => `尝试${square}：第 ${check} 次比较发现，它与${queen}的皇后在${line}上。`,
    place: (square) => `在${square}放置皇后，把列号加入数组。`,
    undo: (square) => `回退：撤销${square}的皇后，从数组中删除它的列号。`,
    key: "✓ 不冲突，✗ 冲突",
  },
  sets: {
    free: (square, column, sum, difference) =>
      `尝试${square}：${column} 不在 columns 中，${sum} 不在 sums 中，${difference} 不在 diffs 中，可以放置。`,
    attacked: (square, key, set, queen) => `尝试${square}：${key} 已在 ${set} 中，与${queen}的皇后冲突。`,
    place: (square, column, sum, difference) =>
      `在${square}放置皇后：把 ${column} 加入 columns，${sum} 加入 sums，${difference} 加入 diffs。`,
    undo: (square) => `回退：撤销${square}的皇后，从集合中删除它的三个值。`,
  },
  bitmask: {
    free: (row, columns) => `由三个掩码可知，第 ${row} 行可以放在${columns}。`,
    none: (row) => `第 ${row} 行的每一列都受到攻击，free 为 0。`,
    place: (square) => `取出最低位的 1，在${square}放置皇后。把这一位加入掩码，两个对角线掩码各移一位。`,
    undo: (square) => `回退：撤销${square}的皇后。本行的掩码没有变，无须恢复。`,
    key: (row) => `第 ${row} 行的掩码，最低位在左。`,
    lastKey: "所有行都已放置。",
  },
  forward: {
    place: (square) => `在${square}放置皇后。接下来，在每个空行中排除它能攻击的格子。`,
    placeLast: (square) => `在${square}放置皇后。已经没有空行了。`,
    struck: (row, columns) => `排除第 ${row} 行的${columns}。`,
    untouched: (row) => `第 ${row} 行没有需要排除的格子。`,
    left: (count) => `该行还剩 ${count} 个可选格子。`,
    emptied: "该行已无处可放，剪枝。",
    deeper: "每个空行都还有可选格子，继续递归。",
    undo: (square) => `回退：撤销${square}的皇后，恢复被它排除的格子。`,
  },
  fewest: {
    choose: (row, count) => `第 ${row} 行的可选格子最少（${count} 个），先处理这一行。`,
  },
  repair: {
    scatter: "在每行随机放一个皇后。",
    restart: (board) => `移动次数过多，换第 ${board} 个随机棋盘重新开始。`,
    pairs: (total) => `现在有 ${total} 对皇后互相攻击。`,
    pick: (square, count) => `随机选一个有冲突的皇后：它在${square}，冲突数为 ${count}。`,
    move: (square, count) => `把它移到${square}，这里的冲突数为 ${count}，是本行最少的。`,
    stay: (square, count) => `它留在${square}，这里的冲突数为 ${count}，已是本行最少的。`,
    solved: "所有皇后互不攻击，得到一个解。",
    giveUp: (boards) => `尝试了 ${boards} 个随机棋盘仍未成功，算法放弃。这并不能证明无解。`,
    key: "选中皇后后，这里显示它所在行每个格子的冲突数。",
    rowKey: (row) => `第 ${row} 行每个格子受到几个皇后的攻击。`,
    tab: "图表",
    chart: "冲突对数的变化",
    chartText: (total, steps) => `${steps} 步之后，有 ${total} 对皇后互相攻击`,
    axis: "步数",
  },
};

export default zh;
