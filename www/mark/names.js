/**
 * Tells whose a file is from its path.
 *
 * A course site's own naming decides, where there is one. Otherwise the student is the first name on the path that
 * is neither a word for the work, such as `week3` or `main`, nor a folder of several students.
 */

import { extensionOf } from "./reading/file-kinds.js";

/**
 * @typedef {object} Owner
 * @property {string} name
 * @property {string | null} key The same for all of one student's files. Null where the path names nobody.
 * @property {"site" | "folder" | "file"} by What gave the name.
 * @property {string} [id] The course site's number for them.
 */

/** `Li Wei_1234_assignsubmission_file_` */
const MOODLE = /^(?<name>.+?)_(?<id>\d+)_assignsubmission_/;
/** `Week 3_liwei_attempt_2025-03-01-10-00-00_main.py` */
const BLACKBOARD = /_(?<name>[^_]+)_attempt_\d{4}(-\d\d){5}/;
/** `liwei_LATE_1234_567890_main.py`, or `liwei_1234_text.html` */
const CANVAS = /^(?<name>[^\s_]+)_(?:LATE_|late_)?(?<id>\d+)_(\d{4,}_|text\.html$)/;

/** Words that name the work or the class, with any small number after them. */
const WORK_WORDS = new RegExp(
  `(?<![\\p{L}\\d])(${[
    "(n|8|eight)?[ _-]?queens?|backtrack(ing)?|leetcode|solutions?|solver?|answers?|programs?|code",
    "main|index|app|src|source|tests?|utils?|helpers?|board|project|untitled|output|readme|report",
    "homework|hw|assignment|lab|week|task|exercise|submissions?|hand-?ins?|downloads|files|archive|new folder",
    "class|section|group|students|late|final|copy|v(?=\\d)|python|py|javascript|js|cpp|c\\+\\+|java",
  ].join("|")})([ _-]?\\d{1,2})?(?![\\p{L}\\d])`,
  "gu",
);
const CHINESE_WORK_WORDS =
  /([n八8]?皇后(问题)?|回溯法?|作业|实验报告|实验|源?代码|程序|副本|最终版|未命名|新建文件夹)[一二三四五六七八九十]?(\d(?!\d))?|第.{1,2}[周次章组]|[^\s_-]+班(?![^\s_-])/g;
/** What a browser or a chat adds to a second file of one name. */
const COPY_NUMBER = /\s*[(（]\d{1,2}[)）]$/;

/** A folder with this many differently named things in it is taken for a class, and not for one student's project. */
const CLASS_SIZE = 4;
/** It takes this many for a folder that is itself one of a class's worth. */
const INNER_CLASS_SIZE = 12;

/** A name without the differences of case, width and spacing that typing it twice may give. @param {string} name */
export const keyOf = (name) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?!^)[\s_,-]+/g, "");

/** @param {string} name of a file or a zip */
function stemOf(name) {
  const extension = extensionOf(name);
  const stem = extension ? name.slice(0, -extension.length - 1) : name;
  return stem.replace(/\.(py|js|cpp|c)$/i, "").replace(COPY_NUMBER, "");
}

/** What is left of a name to tell a student by. @param {string} name */
function personIn(name) {
  const words = name.normalize("NFKC").toLowerCase().replace(WORK_WORDS, " ").replace(CHINESE_WORK_WORDS, " ");
  return /[\p{L}\d]/u.test(words) ? keyOf(words.replace(/^\s[\s_-]*/, "")) : "";
}

/** A path's names as they are shown. A folder's may have a dot in it. @param {string[]} path */
const namesOn = (path) =>
  path.map((name, i) => (i === path.length - 1 || extensionOf(name) === "zip" ? stemOf(name) : name));

/** @param {string[]} path @param {number} length */
const folderAt = (path, length) => path.slice(0, length).join("/");

/** @param {Map<string, Set<string>>} sets @param {string} key @param {string} value */
const addTo = (sets, key, value) => sets.set(key, (sets.get(key) ?? new Set()).add(value));

/** The folders and zips that hold several students. @param {string[][]} paths */
function classFoldersOf(paths) {
  /** @type {Map<string, Set<string>>} */
  const peopleIn = new Map();
  /** @type {Map<string, Set<string>>} */
  const foldersWith = new Map();
  for (const path of paths) {
    const people = namesOn(path).map(personIn);
    for (let length = 0; length < path.length; length++) {
      // `CS201/week3/Li Wei.py` counts as Li Wei in CS201, and `Li Wei/Li Wei.py` as nobody in Li Wei.
      const person = people.slice(length).find((other) => other !== "" && other !== people[length - 1]);
      if (!person) continue;
      addTo(peopleIn, folderAt(path, length), person);
      if (person === people[length]) addTo(foldersWith, person, folderAt(path, length));
    }
  }
  /** @param {string} folder */
  const holdsAll = (folder) => paths.every((path) => `${path.join("/")}/`.startsWith(`${folder}/`));
  /** @param {[string, Set<string>]} entry */
  function isClass([folder, people]) {
    // A name that several folders have is one that the teacher asked for.
    const own = [...people].filter((person) => (foldersWith.get(person)?.size ?? 0) < 3);
    const numbered = new Set(own.map((person) => person.match(/\d{6,}/)?.[0]).filter(Boolean));
    const neighbours = peopleIn.get(folder.replace(/\/?[^/]*$/, ""))?.size ?? 0;
    const size = neighbours >= CLASS_SIZE ? INNER_CLASS_SIZE : CLASS_SIZE;
    return own.length >= size || numbered.size > 1 || (own.length > 1 && holdsAll(folder));
  }
  const classes = [...peopleIn].filter(isClass).map(([folder]) => folder.split("/"));
  // What holds a class is no student either.
  return new Set(classes.flatMap((path) => path.map((_, i) => folderAt(path, i + 1))));
}

/** @param {string[]} path @param {RegExp} pattern */
const matchOn = (path, pattern) => path.map((name) => name.match(pattern)?.groups).find(Boolean);

/** `lab_2025_1234_liwei.py` looks like Canvas's naming too, but then every file has the same first word. @param {string[][]} paths */
function isFromCanvas(paths) {
  const names = new Set(paths.map((path) => matchOn(path, CANVAS)?.name).filter(Boolean));
  return names.size > 1 || paths.some((path) => /^submissions( ?\(\d+\))?\.zip$/.test(path[0]));
}

/**
 * @param {string[][]} workPaths those of the hand-ins and programs that were added together
 * @returns {(path: string[]) => Owner} for these, and for any other file that came with them
 */
export function ownersAmong(workPaths) {
  const classFolders = classFoldersOf(workPaths);
  const sites = isFromCanvas(workPaths) ? [MOODLE, BLACKBOARD, CANVAS] : [MOODLE, BLACKBOARD];
  return (path) => {
    const account = sites.map((site) => matchOn(path, site)).find(Boolean);
    if (account) return { name: account.name, id: account.id, key: `${account.name}/${account.id}`, by: "site" };
    const names = namesOn(path);
    const index = names.findIndex((name, i) => personIn(name) !== "" && !classFolders.has(folderAt(path, i + 1)));
    if (index < 0) return { name: path.join("/"), key: null, by: "file" };
    return { name: names[index], key: personIn(names[index]), by: index < path.length - 1 ? "folder" : "file" };
  };
}
