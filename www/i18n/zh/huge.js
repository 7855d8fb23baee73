/** Simplified Chinese, model-written. */

/** @type {typeof import("../../views/huge/words.js").en} */
const zh = {
  oneOfMany: "其中一个解",
  another: "换一个",
  zoomIn: "放大",
  zoomOut: "缩小",
  wholeBoard: "整个棋盘",
  queenOfRow: "跳转到行",
  nearestQueen: (squares) => `最近的皇后：相距 ${squares} 格`,
  inView: (rows, columns) => `可见范围：第 ${rows} 行，第 ${columns} 列。`,
  thinned: (stride) => `每 ${stride} 个皇后只显示一个，放大可查看更多。`,
  hugeHelp:
    "缩放：双指捏合，或按住 Ctrl 滚动。平移：拖动，或按方向键。点击皇后可选中它，按 Page Up、Page Down 可逐行查看。",
};

export default zh;
