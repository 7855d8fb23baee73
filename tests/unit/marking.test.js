import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import Papa from "papaparse";
import { toCsv } from "../../www/mark/csv.js";
import { ownersAmong } from "../../www/mark/names.js";
import { Allowance, MAX_AT_ONCE } from "../../www/mark/reading/allowance.js";
import { studentsOf } from "../../www/mark/students.js";

/** Each student's name, with how many files they have if that is not 1. `path: name` is a hand-in with that name in it. */
function studentsIn(...files) {
  const submissions = files.map((file) => {
    const [path, student] = file.split(": ");
    return { path: path.split("/"), ...(student && { handIn: { student } }) };
  });
  const ownerOf = ownersAmong(submissions.map(({ path }) => path));
  const students = studentsOf(submissions.map((submission) => ({ ...submission, owner: ownerOf(submission.path) })));
  return students.map(({ name, submissions: { length } }) => (length > 1 ? `${name} × ${length}` : name)).join(", ");
}

const LAYOUTS = [
  ["Ada, Li Wei", "Ada.py", "Li Wei.cpp"],
  ["Ada, Bo", "CS201.zip/Ada.py", "CS201.zip/Bo.py"],
  ["Ada", "week3.zip/Ada.py"],
  ["Ada × 2", "Ada.zip/main.py", "Ada.zip/utils.py"],
  ["Ada", "Ada/Ada.py"],
  ["Ada × 4, Bo, Cy, Di", ...[..."wxyz"].map((name) => `Ada/${name}.py`), "Bo.py", "Cy.py", "Di.py"],
  ["Ada, J. Bo, Cy", "CS201/Ada/main.py", "CS201/J. Bo/queens/src/main.cpp", "CS201/Cy.zip/Cy/八皇后.py"],
  ["Ada × 2, Bo", "x/Ada/first.py", "x/Ada/second.py", "x/Bo.py"],
  ["Ada, Bo, Cy", "all/section 1/Ada.py", "all/section 1/Bo.py", "all/section 2/Cy.py"],
  ["A, B, C, D, Ed", ...[..."ABCD"].map((name) => `all/Monday/${name}.py`), "all/Ed/try.py"],
  ["张三, 李四, 班超", "作业.zip/计科1班/张三.cpp", "作业.zip/计科1班/李四.cpp", "作业.zip/计科2班/班超.cpp"],
  ["2021001_张三 × 2, 2021002_张三", "2021001_张三.c", "2021001-张三-八皇后(1).c", "2021002_张三.c"],
  ["Ada × 4", "Ada.py", "ada (2).py", "Ada_v2.py", "ADA - Copy.py.txt"],
  ["student1, student2, s_1, s_2", "student1.py", "student2.py", "s_1.py", "s_2.py"],
  ["main.py, main (1).py, hw_01/main.py", "main.py", "main (1).py", "hw_01/main.py"],
  ["=Ada, -Ada, Ada", "=Ada.py", "-Ada.py", "Ada.py"],
  ["Li Wei, Li Wei", "a.zip/Li Wei_1_assignsubmission_file_/a.py", "a.zip/Li Wei_2_assignsubmission_file_b.py"],
  ["ada × 2, bo", "x/ada_11_5001_a.py", "x/ada_11_5002_b.py", "x/bo_LATE_12_5003_work.zip/main.py"],
  ["lab_2025_1001_ada, lab_2025_1002_bo", "lab_2025_1001_ada.py", "lab_2025_1002_bo.py"],
  ["ada1", "Week 3_ada1_attempt_2025-03-01-10-00-00_main.py"],
  ["Li Wei × 3", "li_wei.py", "x.txt: Li Wei", "y.txt: li  wei"],
  ["Li Wei, Li Wei Ming", "x.txt: Li Wei", "Li Wei Ming.py"],
  ["张三 × 2", "x.txt: 张三", "2021001_张三.cpp"],
  ["张三, 2021001_张三, 2021002_张三", "x.txt: 张三", "2021001_张三.cpp", "2021002_张三.cpp"],
  ["2021001 × 2, Bo", "x/Ada/work.txt: 2021001", "x/Ada/main.py", "x/Bo/main.py"],
  ["Ada, Bo", "Bo.txt: Ada", "Bo.py"],
];

test("files are gathered by student", () => {
  for (const [students, ...files] of LAYOUTS) assert.equal(studentsIn(...files), students);
});

test("a zip has a share of the limits, and what it holds counts toward the whole", () => {
  const whole = new Allowance();
  const quarter = { files: MAX_AT_ONCE.files / 4, bytes: 0 };
  const ranOut = (allowance) => (error) => error.allowance === allowance;
  const bomb = new Allowance(whole);
  assert.throws(() => bomb.spend({ files: 1, bytes: MAX_AT_ONCE.bytes }), ranOut(bomb));
  for (let zips = 0; zips < 4; zips++) new Allowance(whole).spend(quarter);
  assert.throws(() => new Allowance(whole).spend(quarter), ranOut(whole));
});

test("a spreadsheet keeps any name as text", () => {
  const cellsOf = (name) => Papa.parse(toCsv([[name, 50, null]]), { delimiter: ",", newline: "\r\n" }).data[0];
  const unit = fc.constantFrom(...'=+-@＝,;"\t\n 张a1');
  const property = fc.property(fc.string({ unit, minLength: 1 }), (name) => {
    const [cell, ...rest] = cellsOf(name);
    assert.deepEqual(rest, ["50", ""]);
    assert.doesNotMatch(cell, /^\s*[=+\-@＝]/);
    assert.ok([name, `'${name}`, `${name}\t`].includes(cell));
  });
  fc.assert(property, { seed: 23, numRuns: 500 });
  assert.deepEqual(
    ["2021001", "007", "202100100123"].map((name) => cellsOf(name)[0]),
    ["2021001", "007\t", "202100100123\t"],
  );
});
