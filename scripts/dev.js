import { runTool } from "./lib/shell.js";
import { prepareSite, RSPACK } from "./lib/site.js";

await prepareSite();
const port = process.env.PORT ? ["--port", process.env.PORT] : [];
runTool(RSPACK, ["serve", "--mode", "development", ...port], { stdio: "inherit" });
