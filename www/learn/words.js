/** The lesson's words outside its Markdown. The build writes them into the page. The Chinese is model-written. */

const en = {
  home: "N-Queens",
  manual: "Manual",
  contents: "Contents",
  done: "done",
  kept: "Your answers and your program stay on this device.",
  clear: "Clear them for the next person",
  confirmClear: "Delete your answers and your program from this device?",
  yourTurn: "Your turn",
  right: "✓",
  wrong: "✗ Not quite.",
  codeLanguage: "Your language",
  copy: "Copy",
  copied: "Copied",
  useFigure: "Use this figure",
  useFigureHelp: "Paste this into any web page.",
  queen: "queen",
  directions: "The eight directions, as (row, column).",
  tree: { placed: "queen placed", rejected: "square rejected", skipped: "never tried", solution: "solution" },
  savings: ["<i>n</i>", "Boards, without pruning", "Squares tried, with pruning", "Solutions"],
};

/** @type {typeof en} */
const zh = {
  home: "N 皇后",
  manual: "使用手册（英文）",
  contents: "目录",
  done: "已完成",
  kept: "你的答题记录和代码保存在本设备上。",
  clear: "清除记录",
  confirmClear: "要从本设备上删除你的答题记录和代码吗？",
  yourTurn: "试一试",
  right: "✓",
  wrong: "✗ 再想想。",
  codeLanguage: "选择语言",
  copy: "复制",
  copied: "已复制",
  useFigure: "引用此图",
  useFigureHelp: "把下面的代码粘贴到任意网页中即可。",
  queen: "皇后",
  directions: "八个方向，记作（行的变化，列的变化）。",
  tree: { placed: "放置皇后", rejected: "剪枝", skipped: "未访问", solution: "解" },
  savings: ["<i>n</i>", "暴力枚举的方案数", "剪枝后的尝试次数", "解的个数"],
};

export const WORDS = { en, zh };
