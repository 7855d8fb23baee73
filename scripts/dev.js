import { runTool } from "./lib/shell.js";
import { addCpp, prepareSite, RSPACK } from "./lib/site.js";

await prepareSite();
addCpp();
const port = process.env.PORT ? ["--port", process.env.PORT] : [];
runTool(RSPACK, ["serve", "--mode", "development", ...port], { stdio: "inherit" });
