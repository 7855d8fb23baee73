/** Simplified Chinese, model-written. */

/** @type {typeof import("../../views/assignment/words.js").en} */
const zh = {
  untitled: "作业",
  kinds: {
    play: "补全棋盘",
    predict: "预测搜索过程",
    output: "提交程序输出",
    code: "编写程序",
  },
  points: (points) => `${points} 分`,

  yourName: "姓名或学号",
  nameHelp: "题目会按它生成，老师也会看到它。每次请填写一致。",
  nameMissing: "请先填写姓名或学号。",
  start: "开始",
  continueAs: (name) => `以 ${name} 的身份继续`,
  lastWorked: (time) => `本机保存有这位同学在 ${time} 的作答。`,
  goOn: "已在其他设备上做过？",
  openHandIn: "打开作业文件…",
  pasteHandIn: "或在此粘贴作业文本",

  taskList: "题目",
  notYou: "不是你？",
  earned: (earned, points) => `${earned} / ${points} 分`,
  tasksLeft: (tasks) => (tasks === 0 ? "全部完成。" : `还剩 ${tasks} 题。`),

  handIn: "交作业",
  handInHelp: "把文件或文本发给老师。之后也可以用它在任何设备上继续作答。",
  handInInCourse: "得分已自动提交到课程平台。只有老师要求时才需要交文件。",
  saveFile: "保存文件",
  saved: (name) => `已下载 ${name}，请把它发给老师。`,
  asText: "或把这段文本复制到聊天中",
  tooLongForChat: "这段文本超出了多数聊天软件的长度限制，请发送文件。",

  errors: {
    "no-hand-in": () => "其中没有作业。作业文本中含有 NQUEENS-HAND-IN 字样。",
    "damaged-hand-in": () => "这份作业已损坏或不完整，未能打开。",
    "newer-hand-in": () => "这份作业来自更新的版本，未能打开。",
    "huge-hand-in": () => "文件过大，不是作业文件，未能打开。",
    "other-assignment": (p) => `这是另一次作业“${p.text}”的文件，未能打开。`,
    "other-student": () => "这份作业上是其他同学的名字，未能打开。",
  },
};

export default zh;
