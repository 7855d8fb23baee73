/** Simplified Chinese, model-written. */

/** @type {typeof import("../../views/saving/words.js").en} */
const zh = {
  savePng: "保存为 PNG",
  saveSvg: "保存为 SVG",
  saveText: "保存为文本",
  saveColumns: "保存列号列表",
  saveAll: "将所有解保存为 JSON",
  saveFirst: (max) => `将前 ${max} 个解保存为 JSON`,
  saveFigure: "保存打印用图…",
  saveSearch: "保存插图或动画…",
  saving: "正在保存…",
  nothingSaved: "没有保存成功？此网站可能禁止下载。",
  showFile: "在这里显示",
  saveImage: "右键点击图片即可保存或复制。",

  figureTitle: "保存插图",
  kind: "保存内容",
  kinds: { board: "棋盘", tree: "搜索树", stretch: "动画" },
  preview: "预览",
  style: "样式",
  asOnScreen: "与屏幕一致",
  blackAndWhite: "黑白",
  labels: "坐标",
  noLabels: "无",

  extent: "绘制范围",
  wholeSearch: "整棵树",
  toFirstSolution: "到第一个解",
  toStep: (step) => `到第 ${step} 步`,
  treeKey: (boards) => `共 ${boards} 个棋盘。叉号表示死路，对勾表示一个解。`,
  folded: "搜索树太宽，无法完整绘制。三角形表示省略的子树，并标有其中的节点数和解的个数。",

  ends: { from: "起始步", to: "结束步" },
  speed: "GIF 每秒步数",
  captioned: "附上每一步的说明",
  frameHeading: (step) => `第 ${step} 步`,
  frames: (frames, max, length) => `共 ${frames} 帧，上限为 ${max} 帧。搜索在第 ${length} 步结束。`,
  badFirstStep: (max) => `起始步必须是 0 到 ${max} 之间的整数。`,
  badLastStep: (min, max) => `结束步必须是 ${min} 到 ${max} 之间的整数。`,
  tooManyFrames: (max, last) => `动画最多 ${max} 帧，请把结束步改为不超过 ${last} 的数。`,
  saveGif: "保存为 GIF",
  saveZip: "各帧打包为 ZIP",
};

export default zh;
