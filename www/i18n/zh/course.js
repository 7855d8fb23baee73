/** Simplified Chinese, model-written. */

/** @type {typeof import("../../hosts/words.js").en} */
const zh = {
  saving: "正在保存…",
  saved: (percent) => `已保存。课程平台上的得分：${percent}%。`,
  unsaved: "尚未保存。请不要关闭本页，稍后会自动重试。",
  noRoom: (parts) => `平台空间不足，未能保存${parts}，换一台设备将看不到这些内容。`,
  losses: {
    undo: "撤销记录",
    answer: "程序输出",
    program: "程序代码",
    predictions: "预测记录",
    board: "棋盘",
  },
  alone: "本页未连接到课程平台，得分不会被记录。请从课程平台打开。",
  review: "课程平台以只读方式打开了本页，现在的操作不会被记录。",
};

export default zh;
