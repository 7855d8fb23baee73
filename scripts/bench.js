import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { SUITES } from "../benches/suites.js";
import { findChromium, findFirefox, installTestTools } from "./lib/browsers.js";
import { serve } from "./lib/server.js";
import { announce, fail, outputOf, root } from "./lib/shell.js";
import { buildSite } from "./lib/site.js";

const { values } = parseArgs({
  options: {
    only: { type: "string" },
    peer: { type: "string", multiple: true },
    sizes: { type: "string" },
    rounds: { type: "string" },
    firefox: { type: "boolean" },
    native: { type: "boolean" },
  },
});
const names = values.only?.split(",") ?? Object.keys(SUITES);
if (names.some((name) => !(name in SUITES))) fail(`--only takes some of ${Object.keys(SUITES).join(",")}.`);

/** The crate, built for this very processor, as a command. */
function nativeCommand() {
  announce("Compiling the native build");
  const tuned = 'build.rustflags=["-Ctarget-cpu=native"]';
  const messages = outputOf("cargo", [
    "--config",
    tuned,
    "bench",
    "--no-run",
    "--bench",
    "native",
    "--message-format=json",
  ]);
  const program = messages
    ?.split("\n")
    .map((line) => JSON.parse(line).executable)
    .findLast(Boolean);
  return program ? `"${program}" {n}` : fail("The native build failed.");
}

await buildSite({ types: false });
await installTestTools();
const commands = Object.fromEntries((values.peer ?? []).map((line, i) => [`peer ${i + 1}`, line]));
if (values.native) commands.native = nativeCommand();

const { url, close } = await serve(root);
const chromium = await (await import("playwright-core")).chromium.launch({ executablePath: await findChromium() });
const firefox = values.firefox
  ? await (await import("puppeteer-core")).launch({
      browser: "firefox",
      executablePath: findFirefox(),
      protocolTimeout: 0,
    })
  : undefined;

/** @param {{ newPage(): Promise<{ goto(url: string): Promise<unknown>, evaluate(script: string): Promise<unknown> }> }} browser */
async function openTab(browser) {
  const page = await browser.newPage();
  await page.goto(`${url}benches/index.html`);
  /** @type {import("../benches/suites.js").Tab} */
  const tab = (probe, ...args) =>
    page.evaluate(`import("${url}benches/probes.js").then(({ probes }) => probes.${probe}(${args}))`);
  return tab;
}

try {
  console.log(
    `${cpus()[0]?.model}, ${cpus().length} cores; Chromium ${chromium.version()} ${(await firefox?.version()) ?? ""}`,
  );
  console.log("A ratio is the first time on its line over the time before it, as the median of the rounds.");
  const setting = {
    tab: await openTab(chromium),
    newTab: () => openTab(chromium),
    firefox: firefox && (await openTab(firefox)),
    sizes: (values.sizes ?? "16,17,18").split(",").map(Number),
    rounds: Number(values.rounds ?? 5),
    chromium,
    commands,
    url,
  };
  for (const name of names) await SUITES[name](setting);
} finally {
  await Promise.all([chromium.close(), firefox?.close()]);
  close();
}
