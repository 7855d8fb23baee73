/** Saves a range of steps as an animated GIF, or as a zip of its frames. It yields often, so the page stays responsive. */

import { strToU8, Zip, ZipPassThrough } from "fflate";
import { applyPalette, GIFEncoder, quantize } from "gifenc/dist/gifenc.esm.js";
import { openTrace } from "../../engine/traces.js";
import { blankContext, pngOf, withStyleSuffix } from "./drawings.js";
import { nameOf } from "./file-names.js";
import { FrameLayout } from "./frames.js";

/** @import { Algorithm } from "../../engine/algorithms.js" */
/** @import { Tracer } from "../../engine/traces.js" */
/** @import { Progress } from "./exports.js" */
/** @import { FrameStyle, StepContent } from "./frames.js" */

/**
 * @typedef {object} AnimationOptions
 * @property {number} n
 * @property {Algorithm} algorithm
 * @property {number} seed
 * @property {number} from
 * @property {number} to
 * @property {(trace: Tracer, step: number) => StepContent} contentAt
 * @property {FrameStyle} style
 * @property {number} stepsPerSecond
 */

/** The last frame stays this long, so that the start of the loop can be seen. */
const LAST_FRAME_MS = 2000;
const GIF_COLORS = 256;
/** The zip's frames are for slides and print, so they are sharper than the GIF's. */
const ZIP_SCALE = 2;

/** Uses a message, because browsers throttle timers in a hidden tab. @param {AbortSignal} signal */
async function yieldToBrowser(signal) {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  signal.throwIfAborted();
}

/** Opens its own trace, so the user can leave the view while this runs. @param {AnimationOptions} options @param {AbortSignal} signal */
async function layOutFrames({ n, algorithm, seed, from, to, contentAt, style }, signal) {
  const trace = openTrace(n, algorithm, seed);
  const layout = new FrameLayout(style);
  const sentences = [];
  try {
    for (let step = from; step <= to; step++) {
      await yieldToBrowser(signal);
      const content = contentAt(trace, step);
      layout.add(content);
      sentences.push(`${step}\t${content.sentence}\n`);
    }
  } finally {
    trace.free();
  }
  return { drawings: layout.drawings(), sentences: sentences.join("") };
}

/** @param {AnimationOptions} options */
function animationName({ n, algorithm, seed, from, to, style }) {
  const run = algorithm === "min-conflicts" ? [algorithm, "seed", seed] : [algorithm];
  return withStyleSuffix(nameOf(n, ...run, "steps", from, "to", to), style);
}

/** @param {AnimationOptions} options @param {Progress} progress */
export async function gifFile(options, { signal, onProgress }) {
  const { drawings } = await layOutFrames(options, signal);
  const { width, height } = drawings[0];
  const context = blankContext(width, height);
  const gif = GIFEncoder();
  for (const [i, drawing] of drawings.entries()) {
    onProgress(i / drawings.length);
    drawing.paint(context, width);
    const pixels = context.getImageData(0, 0, width, height).data;
    await yieldToBrowser(signal);
    const palette = quantize(pixels, GIF_COLORS);
    await yieldToBrowser(signal);
    const indices = applyPalette(pixels, palette);
    await yieldToBrowser(signal);
    const delay = i === drawings.length - 1 ? LAST_FRAME_MS : 1000 / options.stepsPerSecond;
    gif.writeFrame(indices, width, height, { palette, delay });
    await yieldToBrowser(signal);
  }
  gif.finish();
  return new File([gif.bytesView()], `${animationName(options)}.gif`, { type: "image/gif" });
}

/** A PNG for each step, and `steps.txt` with their sentences. @param {AnimationOptions} options @param {Progress} progress */
export async function zipFile(options, { signal, onProgress }) {
  const { drawings, sentences } = await layOutFrames(options, signal);
  const context = blankContext(drawings[0].width * ZIP_SCALE, drawings[0].height * ZIP_SCALE);
  /** @type {Blob[]} */
  const parts = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    parts.push(new Blob([/** @type {BlobPart} */ (bytes)]));
  });
  /** @param {string} name @param {Uint8Array} bytes */
  const add = (name, bytes) => {
    const entry = new ZipPassThrough(name);
    zip.add(entry);
    entry.push(bytes, true);
  };
  for (const [i, drawing] of drawings.entries()) {
    onProgress(i / drawings.length);
    drawing.paint(context, context.canvas.width);
    const png = await pngOf(context.canvas);
    const step = String(options.from + i).padStart(String(options.to).length, "0");
    add(`step-${step}.png`, new Uint8Array(await png.arrayBuffer()));
    signal.throwIfAborted();
  }
  add("steps.txt", strToU8(sentences));
  zip.end();
  return new File(parts, `${animationName(options)}.zip`, { type: "application/zip" });
}
