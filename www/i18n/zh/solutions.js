/** Simplified Chinese, model-written. */

/** @type {typeof import("../../views/solutions/words.js").en} */
const zh = {
  total: (figure, _, unique, given) => [
    given ? "含这些皇后的解有 " : "共 ",
    figure,
    unique ? " 个本质不同的解" : given ? " 个" : " 个解",
  ],
  seeWhy: "查看搜索过程",
  count: "开始计数",
  counting: "正在计数…",
  notCounted: "尚未计数",
  tooManyToCount: (max) => `未计数。空行超过 ${max} 行时，计算需要数小时甚至数年。`,
  timeLeft: (seconds) => (seconds < 100 ? `还需 ${Math.ceil(seconds)} 秒` : `还需 ${Math.round(seconds / 60)} 分钟`),
  solution: (number) => `第 ${number} 个解`,
  goTo: "跳转到指定的解",
  last: "最后一个解",
  random: "随机选一个解",
  sample: "其中一个解（未编号）",
  sampleExists: "有解。这是其中一个，尚未编号。",
  finding: {
    first: "正在查找第 1 个解，可能需要较长时间…",
    selected: "正在查找该解…",
    more: "正在查找更多的解…",
  },
  searchStopped: "搜索已停止。",
  stopSearch: "停止搜索",
  resumeSearch: "重新搜索",
  gallery: "所有解",
  unique: "隐藏旋转和翻转得到的解",
  symmetriesTitle: "旋转与翻转",
  classOf: (members) => `${members} 个等价的解`,
  symmetries: {
    identity: "当前棋盘",
    quarterTurn: "旋转 90°",
    halfTurn: "旋转 180°",
    threeQuarterTurn: "旋转 270°",
    mirror: "左右翻转",
    flip: "上下翻转",
    diagonal: "沿主对角线翻转",
    antiDiagonal: "沿次对角线翻转",
  },
  asText: "文本形式",
};

export default zh;
