/** Pyodide's files lie outside its wasm memory, so what a program did to them is undone separately. */

/** @typedef {import("pyodide").PyodideAPI["FS"]} FileSystem */

const STANDARD_STREAMS = 3;

/** Every path with a text that changes when its file does. A folder comes after what it holds. @param {FileSystem} fs @returns {[string, string][]} */
function listFiles(fs, folder = "") {
  /** @type {string[]} */
  const names = fs.readdir(`${folder}/`);
  return names.flatMap((name) => {
    const path = `${folder}/${name}`;
    if ([".", ".."].includes(name) || path === "/proc") return [];
    const { mode, size, mtime } = fs.lstat(path);
    /** @type {[string, string]} */
    const entry = [path, fs.isFile(mode) ? `${mode} ${size} ${Number(mtime)}` : `${mode}`];
    return fs.isDir(mode) ? [...listFiles(fs, path), entry] : [entry];
  });
}

/** @param {FileSystem} fs @returns {any[]} */
const openFiles = (fs) => Reflect.get(fs, "streams").slice(STANDARD_STREAMS).filter(Boolean);

/**
 * Notes the files as they are now. The function that it returns removes whatever has been added since, and says
 * whether that has put everything back.
 * @param {FileSystem} fs
 */
export function saveFiles(fs) {
  const [saved, open, folder] = [new Map(listFiles(fs)), openFiles(fs), fs.cwd()];
  return () => {
    fs.chdir(folder);
    for (const file of openFiles(fs).filter((each) => !open.includes(each))) fs.close(file);
    for (const [path] of listFiles(fs).filter(([each]) => !saved.has(each))) {
      if (fs.isDir(fs.lstat(path).mode)) fs.rmdir(path);
      else fs.unlink(path);
    }
    const now = listFiles(fs);
    const isUnchanged = now.length === saved.size && now.every(([path, state]) => saved.get(path) === state);
    return isUnchanged && openFiles(fs).length === open.length;
  };
}
