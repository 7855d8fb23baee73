/** Simplified Chinese, model-written. */

const ROW_BY_ROW = "从上到下逐行放置，每行从左到右尝试能放的格子。本行试完后，撤销最后放置的皇后。";

/** @type {typeof import("../../views/predict/words.js").en} */
const zh = {
  rules: {
    marks: ROW_BY_ROW,
    scan: ROW_BY_ROW,
    sets: ROW_BY_ROW,
    bitmask: ROW_BY_ROW,
    forward: `${ROW_BY_ROW}放置后，只要有一个空行无处可放，就立即回退。`,
    fewest:
      "每次选择可选格子最少的空行，并列时取最上面的一行，再从左到右尝试。该行试完，或有空行无处可放时，撤销最后放置的皇后。数字表示放置顺序。",
    "min-conflicts": "随机选中一个有冲突的皇后，把它移到本行冲突最少的格子，也可能不动。并列时任选其一即可。",
  },
  shade: "标出受攻击的格子",
  moveOf: (move, total) => `第 ${move} 步，共 ${total} 步`,
  hits: (count) => `一次答对 ${count} 步`,
  showMove: "看答案",
  firstTryCounts: "每步以首次作答计分。",
  noMoves: "这个随机棋盘恰好是一个解，无须移动。请老师更换 seed 或 n。",

  join: (...sentences) => sentences.join(""),
  whatFirst: "第一个皇后放在哪里？",
  whatNext: "下一步怎么走？",
  newBoard: "换一个随机棋盘重新开始。",
  whereTo: (square) => `选中了${square}的皇后，它应该移到哪里？`,
  tryAgain: "请再试一次。",
  right: "✓ 正确。",
  wrong: "✗ 不对。",
  finished: (hits, total) => `完成：共 ${total} 步，一次答对 ${hits} 步。`,

  placed: (square) => `在${square}放置皇后。`,
  isSolution: "得到一个解。",
  takenBack: (square) => `回退：撤销${square}的皇后。`,
  moved: (square) => `移到${square}，这里的冲突是本行最少的。`,
  movedByLot: (square) => `冲突最少的格子不止一个，算法随机选择了${square}。`,
  why: {
    "dead-end": (row) => `第 ${row} 行无处可放，此路不通。`,
    emptied: (row) => `第 ${row} 行的格子已全部被排除，剪枝。`,
    "used-up": (row) => `第 ${row} 行已全部尝试完毕。`,
    solution: "这个解已记录，继续寻找其他解。",
  },

  stays: "还有格子没有尝试，现在不需要回退。",
  lastFirst: "只能撤销最后放置的皇后。",
  takeBackFirst: "请先撤销这一行的皇后，撤销也算一步。",
  rowTaken: (row) => `第 ${row} 行已经有皇后了。`,
  attackedBy: (square) => `该格子与${square}的皇后冲突。`,
  tried: "在当前局面下，该格子已经尝试过了。",
  leftFirst: "这里可以放，但应先尝试左边的格子。",
  topFirst: (row) => `这里没有冲突，但应从上到下逐行放置，第 ${row} 行还空着。`,
  notFewest: (row, free, fewest) => `第 ${row} 行有 ${free} 个可选格子，而另一行只有 ${fewest} 个。`,
  tieToTop: (row) => `上方有一行的可选格子与第 ${row} 行一样少，并列时应选上面的一行。`,
  keepsRow: (row) => `该皇后只能在第 ${row} 行内移动。`,
  notLeast: (count, least) => `该格子的冲突数为 ${count}，而本行的最小冲突数为 ${least}。`,
};

export default zh;
