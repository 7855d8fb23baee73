import { vocabulary } from "../../i18n/index.js";
import { fault, say, some } from "../../i18n/phrases.js";

export const en = {
  untitled: "Assignment",
  kinds: {
    play: "Solve a puzzle",
    predict: "Predict a search",
    output: "Hand in your program's output",
    code: "Write the program",
  },
  points: say((points) => some(points, "point")),

  yourName: "Your name or student number",
  nameHelp: "It picks your own tasks, and your teacher sees it. Write it the same way each time.",
  nameMissing: "Type your name or student number first.",
  start: "Start",
  continueAs: say((name) => `Continue as ${name}`),
  lastWorked: say((time) => `Their work was left on this device at ${time}.`),
  goOn: "Started on another device?",
  openHandIn: "Open a hand-in file…",
  pasteHandIn: "Or paste the hand-in's text here",

  taskList: "Tasks",
  notYou: "Not you?",
  earned: say((earned, points) => `${earned} of ${points}`),
  tasksLeft: say((tasks) => (tasks === 0 ? "Every task is done." : `${some(tasks, "task")} left.`)),

  handIn: "Hand in",
  handInHelp: "Send your teacher the file or the text. Either one also lets you go on later, on any device.",
  handInInCourse: "Your course already gets your marks. Hand in a file only if your teacher asks for one.",
  saveFile: "Save the file",
  saved: say((name) => `${name} is in your downloads. Now send it to your teacher.`),
  asText: "Or copy this text into a chat",
  tooLongForChat: "This text is too long for most chats. Send the file.",

  errors: {
    "no-hand-in": fault(() => "There is no hand-in in that. A hand-in's text has NQUEENS-HAND-IN in it."),
    "damaged-hand-in": fault(() => "That hand-in is damaged or cut short, so nothing was opened."),
    "newer-hand-in": fault(() => "That hand-in is from a newer version of this page, so nothing was opened."),
    "huge-hand-in": fault(() => "That is too large to be a hand-in, so nothing was opened."),
    "other-assignment": fault((p) => `That hand-in is for another assignment, “${p.text}”, so nothing was opened.`),
    "other-student": fault(() => "That hand-in has another student's name on it, so nothing was opened."),
  },
};

export const wordsOf = vocabulary("assignment", en);
