export { published } from "../../benches/published.js";
export { seeded } from "../../benches/seeded.js";
