/** Simplified Chinese, model-written. */

/** @import { Known } from "../../views/code/verdict-words.js" */

/** @param {string | number} value */
const number = (value) => value.toLocaleString("zh");
/** A line of code and a row of the board are both 行, so a line is always 代码第几行. @param {Known} line */
const subject = (line) => (line === null ? "程序" : `代码第 ${line} 行`);
/** @param {Known} n */
const forSize = (n) => (n === null ? "" : `n = ${n} 时，`);

/** @type {Record<string, string>} */
const PYTHON_3 = {
  print: "print x 改为 print(x)",
  xrange: "xrange 改为 range",
  raw_input: "raw_input 改为 input",
  except: "except Error, e 改为 except Error as e",
};

/** @type {Record<string, ((message: string) => string) | undefined>} */
const CPP_ERRORS = {
  "division-by-zero": () => "除数为 0。",
  "null-pointer": () => "使用了空指针。",
  "bad-memory": () => "访问了非法的内存地址。",
  abort: () => "程序调用了 abort。",
  throw: (message) => `程序抛出了异常：${message}`,
  assert: (message) => `断言失败：${message}`,
  library: (message) => `标准库报错：${message}`,
};

/** @type {typeof import("../../views/code/verdict-words.js").en} */
const zh = {
  correct: (n) => `✓ 答案正确：n = 1 到 ${n} 全部通过。`,
  correctAt: (n) => `✓ n = ${n} 测试通过。你的程序只求解这一个规模。`,
  correctFor: (sizes) => `✓ n = ${sizes.join("、")} 测试通过。`,
  oneBoard: "✓ 对每个 n，程序都找到了一个正确的解。",
  oneBoardAt: (n) => `✓ n = ${n} 时，程序找到了一个正确的解。`,
  noSearch: "不得分：程序没有搜索，直接给出了答案。",
  wrong: (n, difference) => `n = ${n} 时答案错误：${difference}。`,
  wrongForm: (n) => `就差一步：n = ${n} 的答案正确，但返回类型不对。`,
  syntaxError: (line) => `${subject(line)}有错误，无法运行。`,
  python2: "这是 Python 2 代码，本页面运行的是 Python 3。",
  error: (n, line) => `${forSize(n)}${subject(line)}运行出错。`,
  outOfTime: (n) => `${forSize(n)}程序运行超时。`,
  nothingToJudge: "没有找到可以评测的答案。",
  undecided: "输出中只有搜索过程，没有答案。",

  noAnswer: "程序没有给出答案",
  notASolution: "给出的不是合法的解",
  otherSize: (size) => `程序给出的是 n = ${size} 的解`,
  wrongCount: (given, expected) => `结果为 ${number(given)}，应为 ${number(expected)}`,
  invalidBoards: (invalid, given) =>
    given === 1 ? "给出的棋盘不是合法的解" : `${number(given)} 个棋盘中有 ${number(invalid)} 个不是合法的解`,
  missingBoards: (right, expected) => `共有 ${number(expected)} 个解，程序找到了 ${number(right)} 个`,
  repeatedBoards: (repeats) => `有 ${number(repeats)} 个棋盘重复`,

  along: { column: "同一列", row: "同一行", diagonal: "同一条主对角线（↘）", antidiagonal: "同一条次对角线（↙）" },
  missingCheck: (line, square, along, attacker) =>
    `${subject(line)}在棋盘${square}放置了皇后，它与${attacker}的皇后在${along}上。`,
  tooStrict: (square) => `${square}可以放置皇后，却被剪枝了，因此漏掉了解。`,
  missingUndo: (square, variable, holds, from) =>
    `${square}可以放置皇后，却被跳过了。${from}的皇后已经撤销，但“${variable}”中还留着它的${holds === null ? "标记" : `标记 ${holds}`}。`,
  queenStays: (variable, from) => `搜索已从${from}回退，但该皇后仍留在“${variable}”中。`,
  sharedBoard: (line, results, board) =>
    `${subject(line)}存入“${results}”的是“${board}”本身，而不是副本。继续搜索时，已保存的解也会被修改。`,
  stopsAfterSolution: "找到一个解后，搜索就在这里结束了，但题目要求所有解。",
  returnsInLoop: (line) => `${subject(line)}在循环内部就返回了，其余格子没有机会尝试。`,
  rowsAreLists: "棋盘的每一行是字符列表，而力扣要求每行是一个字符串，例如“.Q..”。",
  wantsNumber: "力扣要求返回一个整数，即解的个数。",
  wantsBoards: "力扣要求返回棋盘的列表，每个棋盘是由“.Q..”这样的字符串组成的列表。",
  keptState: (variable) =>
    `上一次调用的结果还留在${variable ? `“${variable}”` : "程序"}中。力扣会连续测试多个 n，中间不会重启程序。`,
  sharedRows: (line) => `${subject(line)}创建的棋盘，各行引用的是同一个列表。在一行放置皇后，每一行都会出现皇后。`,
  notReturned: (variable) => `搜索已经找到答案${variable ? `，并保存在“${variable}”中` : ""}，但程序没有给出它。`,
  repeats: (orders) => `同一个解被找到了 ${number(orders)} 次，只是放置皇后的顺序不同。`,

  causes: {
    "missing-check": { name: "漏判冲突", fix: "放置皇后之前，请检查行、列、主对角线和次对角线。" },
    "too-strict": { name: "剪枝过度", fix: "请检查冲突的判断条件，以及循环的起止范围。" },
    "missing-undo": { name: "回溯时未撤销", fix: "递归返回后，请撤销递归之前所做的每一处修改。" },
    "shared-board": { name: "保存解时未复制", fix: "请保存棋盘的副本。如果每一行是列表，各行也要复制。" },
    "stops-early": { name: "搜索提前结束", fix: "递归返回后，请让循环继续尝试下一个格子。" },
    "wrong-type": { name: "返回类型错误", fix: "搜索部分不用改，返回之前转换一下结果即可。" },
    "kept-state": { name: "残留上次调用的结果", fix: "请在每次调用开始时，清空结果和计数器。" },
    "shared-rows": { name: "各行共用一个列表", fix: "请用循环创建棋盘，为每一行新建一个列表。" },
    "not-returned": { name: "未返回答案", fix: "搜索结束后，请返回或输出答案。" },
    repeats: { name: "重复求解", fix: "请逐行放置：每层递归只尝试当前行的格子。" },
  },

  failures: {
    syntax: { what: (p) => p.said, fix: "请先改正这个错误。如果这一行没有问题，请检查上一行。" },
    exception: { what: (p) => CPP_ERRORS[p.name]?.(p.message) ?? p.said, fix: "" },
    bounds: {
      what: (p) => `${p.name ? `“${p.name}”的` : "数组"}下标${typeof p.index === "number" ? ` ${p.index} ` : ""}越界。`,
      fix: "请检查数组的长度和下标的取值范围。例如，row − col 可能是负数。",
    },
    python2: { what: (p) => `请把 ${PYTHON_3[p.name] ?? PYTHON_3.print}。`, fix: "" },
    import: { what: (p) => `这里没有“${p.name}”这个库。`, fix: "请改用普通的列表和循环来实现。" },
    time: { what: (p) => `程序运行 ${p.seconds} 秒后被终止。`, fix: "请检查是否有死循环或长时间的等待。" },
    recursion: { what: () => "递归层数过深。", fix: "请检查递归的终止条件，以及每次调用是否进入了下一行。" },
    output: { what: () => "输出过多，程序已被终止。", fix: "请检查是否有死循环，或删去调试输出。" },
    memory: { what: (p) => `内存超过了 ${p.megabytes} MB 的限制。`, fix: "请检查是否有过大的数组，或不断增长的列表。" },
    input: { what: () => "程序还在等待输入，但输入只有一个整数 n。", fix: "请只读入一次 n，删去其他输入。" },
    "no-program": {
      what: () => "程序没有任何输出，也没有只以 n 为参数的函数。",
      fix: "请调用搜索函数并输出答案，或者写一个以 n 为参数、返回答案的函数。",
    },
    unreadable: { what: () => "无法从输出中识别出棋盘或解的个数。", fix: "请用 Q 和点逐行输出棋盘，例如“.Q..”。" },
    crashed: { what: () => "程序意外终止。", fix: "请再运行一次。" },
  },

  speedUp: "较小的 n 都已通过，程序可能只是太慢。请在进入下一行之前，剪掉有冲突的格子。",
  printTheAnswer: "请让程序同时输出棋盘或解的个数，然后重新粘贴。",
  giveAnAnswer: "请返回或输出答案。",
  useSize: "请使用读入的 n，不要把棋盘大小写成固定值。",
  compareSearch: "请回放搜索过程，找出第一个与预期不符的步骤。",
  compareAnswer: "请手算这个规模的答案，再与程序的结果对照。",
  watchIt: "无需修改。可以回放搜索过程，看看程序是怎样找到解的。",
  writeASearch: "请用回溯等方法求出答案。直接输出常数或打表不得分。",
  traceEarnsNothing: "本练习中，粘贴输出不计分。请粘贴程序代码，并在这里运行。",
  findAll: "如果题目只要求一个解，这样就可以了。力扣 51 和 52 要求所有解，找到一个解后还需继续搜索。",
  findAllForMarks: "只求出一个解，得一半分数。要得满分，请在找到一个解后继续搜索。",
  readSize: (n) => `目前得一半分数。要得满分，请求解 n = ${n}，或从输入读取 n。`,
};

export default zh;
