/** Turns `docs/` and the changelog into the pages of `dist/manual/`. A broken link in them fails the build. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { Marked } from "marked";
import { getHeadingList, gfmHeadingId } from "marked-gfm-heading-id";
import { scrolling } from "./markdown.js";
import { root } from "./shell.js";

/** The list of pages, by their names in `docs/`. A page that is not named here comes after those for teachers. */
const GROUPS = {
  "For students": ["using", "lesson", "steps", "algorithms", "code", "check", "cpp"],
  "For teachers": ["teaching", "assignments", "marking", "figures", "recipes"],
  "For programmers": ["embedding", "library", "running", "performance", "architecture", "extending", "changelog"],
};
const HOME = "using";

/** @typedef {{ from: string, href: string, path: string, heading: string }} Link Paths are from the project's root. */

/** @param {string} path of a Markdown file */
const nameOf = (path) => posix.basename(path, ".md").toLowerCase();

/** @param {string} name */
const fileOf = (name) => (name === HOME ? "index.html" : `${name}.html`);

/** @param {string} path @param {string} markdown */
function render(path, markdown) {
  /** @type {Link[]} */
  const links = [];
  /** @type {Link[]} */
  const images = [];
  const marked = new Marked(gfmHeadingId(), scrolling, {
    walkTokens(token) {
      if ((token.type !== "link" && token.type !== "image") || /^\w+:/.test(token.href)) return;
      const [file, heading = ""] = token.href.split("#");
      const target = file ? posix.join(posix.dirname(path), file) : path;
      (token.type === "link" ? links : images).push({ from: path, href: token.href, path: target, heading });
      token.href = token.type === "link" ? fileOf(nameOf(target)) + (heading && `#${heading}`) : posix.basename(target);
    },
  });
  const html = marked.parse(markdown, { async: false });
  const headings = getHeadingList();
  const name = nameOf(path);
  const title = headings[0]?.text.replace(/<.*?>/g, "") ?? name;
  return { path, name, html, links, images, title, ids: headings.map(({ id }) => id) };
}

/** @typedef {ReturnType<typeof render>} Page */

/** @param {Page[]} pages @param {string} folder */
function checkLinks(pages, folder) {
  const leadsSomewhere = (/** @type {Link} */ { path, heading }) =>
    pages.some((page) => page.path === path && (!heading || page.ids.includes(decodeURIComponent(heading))));
  const broken = pages.flatMap(({ links, images }) => [
    ...links.filter((link) => !leadsSomewhere(link)),
    ...images.filter(({ path }) => !existsSync(join(folder, path))),
  ]);
  if (broken.length === 0) return;
  const list = broken.map(({ from, href }) => `  ${from}: ${href}`).join("\n");
  throw new Error(`These links lead to no page, heading or image of the manual:\n${list}`);
}

/** @param {Page[]} pages @param {Page} current */
function navigation(pages, current) {
  const named = Object.values(GROUPS).flat();
  const others = pages.map(({ name }) => name).filter((name) => !named.includes(name));
  const groups = { ...GROUPS, "For teachers": [...GROUPS["For teachers"], ...others] };
  const item = (/** @type {Page} */ { name, title }) =>
    `<li><a href="${fileOf(name)}"${name === current.name ? ' aria-current="page"' : ""}>${title}</a></li>`;
  const items = (/** @type {string[]} */ names) =>
    names.flatMap((name) => pages.filter((page) => page.name === name).map(item));
  return Object.entries(groups)
    .map(([group, names]) => `<p>${group}</p><ul>${items(names).join("")}</ul>`)
    .join("");
}

/** @param {string} title @param {string} navigation @param {string} content @param {string} version */
const layout = (title, navigation, content, version) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · N-Queens manual</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="../manual.css?v=${version}">
</head>
<body>
<header class="site"><a href="../">N-Queens</a> <a href="../learn.html">Learn backtracking</a></header>
<nav aria-label="Manual">${navigation}</nav>
<main>${content}</main>
</body>
</html>
`;

/**
 * @param {string} version of the build
 * @param {(file: string) => void} watch hears of each file that is read
 * @param {string} [folder] which holds `docs/`
 * @returns {Map<string, string | Uint8Array>} by path in `dist/`
 */
export function manualFiles(version, watch, folder = root) {
  /** @param {string} path */
  function read(path) {
    watch(join(folder, path));
    return readFileSync(join(folder, path));
  }
  const docs = readdirSync(join(folder, "docs")).filter((file) => file.endsWith(".md"));
  const paths = [...docs.map((file) => `docs/${file}`), "CHANGELOG.md"];
  const pages = paths.map((path) => render(path, read(path).toString()));
  checkLinks(pages, folder);

  const files = new Map();
  for (const page of pages) {
    const html = layout(page.title, navigation(pages, page), page.html, version);
    files.set(`manual/${fileOf(page.name)}`, html);
    for (const { path } of page.images) files.set(`manual/${posix.basename(path)}`, read(path));
  }
  return files;
}
