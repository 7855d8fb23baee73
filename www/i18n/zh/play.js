/** Simplified Chinese, model-written. */

/** @type {typeof import("../../views/play/words.js").en} */
const zh = {
  playHelp: (n) =>
    `放置 ${n} 个皇后，使任意两个都不在同一行、同一列或同一条对角线上。点击格子放置皇后，再点一次撤销，也可以拖动。`,
  queensPlaced: (placed, n) => `已放置 ${placed} / ${n}`,
  toGo: (queens) => (queens === 0 ? "皇后已全部放置。" : `还差 ${queens} 个皇后。`),
  tool: "操作方式",
  placeQueens: "放置皇后",
  crossSquares: "排除格子",
  hintsLeft: (hints) => `剩余 ${hints} 次提示。使用提示后得分减半。`,
  newPuzzle: "换一题",
  emptyBoard: "空棋盘",
  hint: "提示",
  finish: "自动补全",
  shade: "标出受攻击的格子",
  completable: "当前局面有解。",
  ways: (ways) => `还有 ${ways} 种解法。`,
  deadEnd: "当前局面无解，需要回退。",
  clashing: (pairs) => `有 ${pairs} 对皇后互相攻击。`,
  solved: "✓ 完成了！",
  solvedWithHelp: "✓ 借助提示完成了。",
  locked: "这个皇后是题目给定的，不能移动。",
  hintPlace: (square) => `把皇后放在${square}，可以得到解。`,
  hintLift: (square) => `请撤销${square}的皇后。`,
};

export default zh;
