/** Simplified Chinese, model-written. */

/** @type {typeof import("../../views/compare/words.js").en} */
const zh = {
  goal: "搜索目标",
  firstSolution: "第一个解",
  allSolutions: "所有解",
  onlyFirst: (n) => `求所有解时，n 最大为 ${n}。`,
  saveCsv: "保存 CSV",
  resume: "继续",
  measuring: "正在计算…",
  cancelled: "对比已取消。",

  toFirst: (n) => `n = ${n} 时，要找到一个解`,
  toAll: (n, found) => `n = ${n} 时，要找到全部 ${found} 个解`,
  toNone: (n) => `要确定 n = ${n} 无解`,
  atLeast: (count) => `${count}+`,
  finding: (goal, one, placed, other, otherPlaced) =>
    `${goal}，“${one}”需要放置 ${placed} 次，“${other}”需要 ${otherPlaced} 次。`,

  tableLabel: (n) => `n = ${n} 时各算法的计算量`,
  algorithm: "算法",
  measures: { placed: "放置次数", checks: "比较次数", operations: "操作数", perQueen: "平均操作数" },
  chartedMeasures: { placed: "放置次数", checks: "比较次数", operations: "操作数", perQueen: "平均操作数" },
  sameTree: "这四种算法的搜索树相同",
  otherWays: "搜索树更小，或不使用搜索树",
  openSteps: "查看分步演示",
  none: "无",
  findsOne: "只能求一个解",
  unmeasured: "未计算",
  over: (steps) => `超过 ${steps} 步`,
  references: { power: "种方案（每行一个皇后）", factorial: "种方案（每行每列各一个）" },
  meanings:
    "判断一个格子与一个皇后是否冲突，记为一次比较。一次比较，或读写一次矩阵元素、集合或掩码，记为一次操作。平均操作数 = 操作数 ÷ 放置次数。",

  charted: "图表指标",
  toFindFirst: "求一个解",
  toFindAll: "求所有解",
  chartTitle: (measure, goal) => `${goal}所需的${measure}（对数坐标）`,
  chartLabel: (measure, from, to) => `n 从 ${from} 到 ${to} 时的${measure}，对数坐标。当前 n 的数值见表格。`,
  sameTreeLine: "前四种（同一棵树）",
};

export default zh;
