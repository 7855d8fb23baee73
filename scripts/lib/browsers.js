/** Finds the browsers and compilers that the tests drive, and installs those that it can. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { announce, fail, outputOf, root, tryRun, which } from "./shell.js";

export async function findChromium() {
  const installed =
    process.env.CHROMIUM ?? which("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");
  const own = (await import("playwright-core")).chromium.executablePath();
  return installed ?? (existsSync(own) ? own : undefined);
}

export const findFirefox = () => process.env.FIREFOX ?? which("firefox-esr", "firefox");
export const findWebKitDriver = () => which("xvfb-run") && which("WebKitWebDriver");

/** @param {string[]} packages */
function installFromDebian(packages) {
  const asRoot = process.getuid?.() === 0;
  // Only CI may use sudo: a user's own machine is not ours to change.
  if (packages.length === 0 || !which("apt-get") || !(asRoot || process.env.CI)) return;
  announce(`Installing ${packages.join(", ")}`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  for (const args of [["update"], ["install", "-y", "--no-install-recommends", ...packages]]) {
    if (asRoot) tryRun("apt-get", args, { env });
    else tryRun("sudo", ["-n", "apt-get", ...args], { env });
  }
}

/** Chromium always; in CI, where nothing may be skipped, the other browsers and the compilers too. */
export async function installTestTools() {
  const wanted = {
    "chromium-headless-shell fonts-noto-cjk": await findChromium(),
    ...(process.env.CI && {
      "firefox-esr": findFirefox(),
      "webkit2gtk-driver xvfb xauth": findWebKitDriver(),
      "g++": which("g++"),
      "default-jdk-headless": which("javac"),
      "python3 python3-venv": outputOf("python3", ["-c", "import ensurepip; print(1)"]),
    }),
  };
  installFromDebian(Object.entries(wanted).flatMap(([packages, found]) => (found ? [] : packages.split(" "))));
  if (await findChromium()) return;
  announce("Downloading Chromium");
  tryRun(process.execPath, [join(root, "node_modules/playwright-core/cli.js"), "install", "chromium"]);
  if (!(await findChromium())) fail("The tests need Chromium or Chrome. Install it, or set CHROMIUM to its path.");
}
