/** Gathers submissions into one row for each student. */

import { keyOf } from "./names.js";

/** @import { Owner } from "./names.js" */
/** @import { Submission } from "./reading/files.js" */

/** @typedef {Submission & { owner: Owner }} OwnedSubmission */

/**
 * A student, or a file that is nobody's.
 * @typedef {object} Student
 * @property {string} name
 * @property {string} [id] A course site's number for them.
 * @property {OwnedSubmission[]} submissions
 */

const STUDENT_NUMBER = /\d{5,}/;

/** @param {OwnedSubmission} submission */
const signatureOf = ({ handIn, signed }) => handIn?.student ?? signed;

/** The only value that each key has, or null where it has several. @param {[string, string][]} pairs */
function onlyValues(pairs) {
  /** @type {Map<string, string | null>} */
  const values = new Map();
  for (const [key, value] of pairs) values.set(key, values.has(key) && values.get(key) !== value ? null : value);
  return values;
}

/**
 * Finds the hand-in that a file goes with: the one in the same student's folder, or the one signed with the number
 * or the name in `2021001_张三.py`. Where two students could be meant, it finds none.
 * @param {OwnedSubmission[]} submissions @returns {(key: string) => string} from an owner's key to the student's
 */
function handInFinder(submissions) {
  /** @type {[string, string][]} */
  const inFolders = [];
  /** @type {[string, string][]} */
  const halves = [];
  const signatures = new Set();
  const halvesOf = (/** @type {string} */ key) => [
    key.match(STUDENT_NUMBER)?.[0] ?? key,
    key.replace(STUDENT_NUMBER, ""),
  ];
  for (const { handIn, owner } of submissions) {
    const { key, by } = owner;
    if (handIn) signatures.add(keyOf(handIn.student));
    if (key === null || by === "site") continue;
    if (handIn && by === "folder") inFolders.push([key, keyOf(handIn.student)]);
    if (!handIn) for (const half of halvesOf(key)) halves.push([half, key]);
  }
  const [signatureInFolder, ownerOfHalf] = [onlyValues(inFolders), onlyValues(halves)];
  return (key) => {
    if (signatures.has(key)) return key;
    const half = halvesOf(key).find((half) => signatures.has(half) && ownerOfHalf.get(half) === key);
    return signatureInFolder.get(key) ?? half ?? key;
  };
}

/** A course site knows who sent a file. Without one, the name in a hand-in outranks the file's. @param {OwnedSubmission[]} submissions */
export function studentsOf(submissions) {
  const findHandIn = handInFinder(submissions);
  /** @type {Map<string | OwnedSubmission, Student>} */
  const students = new Map();
  for (const submission of submissions) {
    const { owner } = submission;
    const signature = owner.by === "site" ? undefined : signatureOf(submission);
    const key = signature ? keyOf(signature) : owner.key === null ? submission : findHandIn(owner.key);
    const student = students.get(key) ?? { name: owner.name, id: owner.id, submissions: [] };
    if (signature && !student.submissions.some(signatureOf)) student.name = signature;
    student.submissions.push(submission);
    students.set(key, student);
  }
  return [...students.values()];
}
