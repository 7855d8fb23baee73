import { html, nothing, svg } from "lit";
import { pressKey } from "../shared/controls.js";
import "../shared/picture.js";
import { Component, fields } from "../shared/view.js";
import { latestPath } from "./search.js";
import { layOut, squareOf } from "./tree-layout.js";
import { boardFace, edgePath, roundFace, sign } from "./tree-shapes.js";
import { measure, nodesAcross } from "./tree-sizes.js";
import { wordsOf } from "./words.js";

/** @import { Search, TreeNode } from "./search.js" */
/** @import { PlacedNode } from "./tree-layout.js" */
/** @import { TreeSizes } from "./tree-sizes.js" */

const BASE_FONT_PIXELS = 16;

/** The search tree, as far as it has grown. Each node is a queen placed, and a click on it goes to that step. */
export class Tree extends Component {
  static properties = fields("axes", "search", "step", "ahead", "go", "pointed");
  #width = 0;
  #height = 0;
  /** @type {ReturnType<typeof layOut>} */
  #layout = { placedNodes: [], rootX: 0.5, pitch: 1, isWhole: false };
  /** What the layout was made for. @type {unknown[]} */
  #laidOutFor = [];
  #resizes = new ResizeObserver(([entry]) => {
    const { width = 0, height = 0 } = entry?.contentRect ?? {};
    // A hidden tree may have no computed font size, as in a closed tab of the host page.
    const scale = width > 0 ? Number.parseFloat(getComputedStyle(this).fontSize) / BASE_FONT_PIXELS : 1;
    this.#width = width / scale;
    this.#height = height / scale;
    this.requestUpdate();
  });

  constructor() {
    super();
    /** @type {import("../shared/axes.js").Axes} */
    this.axes = /** @type {any} */ (undefined);
    /** @type {Search} */
    this.search = { n: 1, length: 0 };
    this.step = 0;
    /** Whether nodes still to come are shown too. */
    this.ahead = false;
    /** @type {(step: number) => void} */
    this.go = () => {};
    /** The step that places the node under the mouse. @type {number | undefined} */
    this.pointed = undefined;
  }

  connectedCallback() {
    super.connectedCallback();
    this.updateComplete.then(() => {
      const drawing = this.querySelector(".tree");
      if (drawing && this.isConnected) this.#resizes.observe(drawing);
    });
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  get #box() {
    return { width: this.#width, height: this.#height, anyRow: this.search.anyRow ?? false };
  }

  willUpdate() {
    const path = latestPath(this.search, this.step);
    const room = nodesAcross(this.#box);
    const inputs = [this.search, path.at(-1)?.place, room];
    if (inputs.every((input, i) => input === this.#laidOutFor[i])) return;
    this.#laidOutFor = inputs;
    this.#layout = layOut(this.search, path, room);
  }

  /** Choosing a solution's node shows the solution. @param {TreeNode} node */
  #stepOf(node) {
    return node.solved ?? node.place;
  }

  keys() {
    const steps = this.#layout.placedNodes.map(({ node }) => this.#stepOf(node));
    const visit = (/** @type {number | undefined} */ step) => () => this.go(step ?? this.step);
    return {
      ArrowUp: visit(steps.filter((step) => step < this.step).at(-1)),
      ArrowDown: visit(steps.find((step) => step > this.step)),
    };
  }

  /** @param {TreeNode} node */
  #phase({ place, undo }) {
    if (this.step < place) return "ahead";
    if (this.step < undo) return "open";
    return this.step === undo ? "lifted" : "past";
  }

  /** Whether to show yet that a node is a dead end or a solution. @param {TreeNode} node */
  #isOutcomeKnown(node) {
    return this.ahead || this.step >= (node.solved ?? node.undo);
  }

  /** @param {TreeNode} node */
  #describe(node) {
    const t = wordsOf(this.ui);
    const square = this.axes.square(squareOf(node));
    if (!this.#isOutcomeKnown(node)) return t.openNode(square);
    if (node.solved !== undefined) return t.solvedNode(square);
    return node.nodes === 1
      ? t.deadNode(square)
      : t.searchedNode(square, t.number(node.nodes - 1), t.number(node.solutions));
  }

  /** @param {TreeNode} node */
  #label(node) {
    const { axes } = this;
    const [row, column] = squareOf(node);
    if (!this.search.anyRow) return axes.column(column);
    return axes.labels === "chess" ? axes.square([row, column]) : `${axes.row(row)},${axes.column(column)}`;
  }

  /** @param {PlacedNode} placed @param {TreeSizes} sizes */
  #signs({ node, folded }, { height, level }) {
    if (!this.#isOutcomeKnown(node)) return nothing;
    const scale = Math.min(1.15, Math.max(0.6, (level - height) / 15));
    const y = height / 2 + 6.5 * scale;
    if (node.solved !== undefined) return sign("solved", 0, y, scale * 1.15);
    if (node.nodes === 1) return sign("dead", 0, y, scale);
    if (!folded) return nothing;
    return [
      sign("folded", 0, y - scale, scale),
      node.solutions > 0 ? sign("solved", 10 * scale, y - scale, scale * 0.85) : nothing,
    ];
  }

  /** The inner, empty title keeps the browser's tooltip off the small board. @param {PlacedNode} placed @param {TreeSizes} sizes @param {boolean} current */
  #node(placed, sizes, current) {
    const { node } = placed;
    const { boards, width, height } = sizes;
    const label = this.#label(node);
    const face = boards ? boardFace(label, height, this.search.n, node.queens) : roundFace(label, width, height);
    return svg`<g id="node-${node.place}" role="option" aria-selected=${current}
        class="node ${this.#phase(node)} ${boards ? "" : "round"} ${current ? "current" : ""}"
        transform="translate(${sizes.x(placed.x)} ${sizes.y(placed.depth)})"
        @click=${() => this.go(this.#stepOf(node))}
        @pointerenter=${(/** @type {PointerEvent} */ event) => this.#point(event, node.place)}
        @pointerleave=${(/** @type {PointerEvent} */ event) => this.#point(event, undefined)}>
      <title>${this.#describe(node)}</title>
      <g aria-hidden="true"><title></title>${face}${this.#signs(placed, sizes)}</g>
    </g>`;
  }

  /** A touch is a click, so it gets no preview. @param {PointerEvent} event @param {number | undefined} place */
  #point(event, place) {
    this.pointed = event.pointerType === "touch" ? undefined : place;
  }

  /** @param {PlacedNode} placed @param {TreeSizes} sizes */
  #edge(placed, sizes) {
    return svg`<path class="edge ${this.#phase(placed.node)}" d=${edgePath(placed, sizes)} />`;
  }

  /** Labels each level of the tree with its row of the board. @param {TreeSizes} sizes */
  #levels(sizes) {
    if (this.search.anyRow) return nothing;
    return Array.from({ length: this.search.n }, (_, row) => {
      const y = sizes.y(row + 1);
      return svg`<g class="level"><text x="11" y=${y} font-size="11">${this.axes.row(row)}</text>
        <line x1=${sizes.left} x2=${sizes.x(1)} y1=${y} y2=${y} /></g>`;
    });
  }

  /** The board of the node under the mouse, on whichever side has more room. @param {PlacedNode} placed @param {TreeSizes} sizes */
  #preview({ node, x, depth }, sizes) {
    const share = sizes.x(x) / this.#width;
    const gap = sizes.width / this.#width;
    const across = share < 0.5 ? `left:${(share + gap) * 100}%` : `right:${(1 - share + gap) * 100}%`;
    const down = (sizes.y(depth) / this.#height) * 100;
    const figure = { n: this.search.n, queens: node.queens, framed: squareOf(node), shade: node.solved === undefined };
    return html`<div class="peek" aria-hidden="true" .style=${`${across};top:${down}%;translate:0 -${down}%`}>
      <n-queens-picture .ui=${this.ui} .figure=${figure}></n-queens-picture>
      <p>${this.#describe(node)}</p>
    </div>`;
  }

  #legend() {
    const t = wordsOf(this.ui);
    const samples = /** @type {const} */ ([
      ["path", svg`<path class="edge open" d="M-5 5L5-5" />`],
      ["takenBack", svg`<circle class="taken-back" r="5" />`],
      ["past", svg`<circle class="past" r="5" />`],
      ["ahead", svg`<circle class="ahead" r="5" />`],
      ["dead", sign("dead")],
      ["solved", sign("solved")],
      ["folded", sign("folded")],
    ]);
    const unused = [this.#layout.isWhole && "folded", !this.ahead && "ahead"];
    const needed = samples.filter(([name]) => !unused.includes(name));
    return html`<p class="legend" aria-hidden="true">${needed.map(
      ([name, sample]) => html`<span><svg viewBox="-6 -6 12 12">${sample}</svg>${t.treeLegend[name]}</span>`,
    )}</p>`;
  }

  render() {
    const { placedNodes, rootX, pitch } = this.#layout;
    const levels = Math.max(this.search.n, ...placedNodes.map(({ depth }) => depth));
    const sizes = measure(this.#box, this.search.n, levels, pitch);
    const shown = this.#width > 0 ? placedNodes.filter(({ node }) => this.ahead || node.place <= this.step) : [];
    const open = shown.filter(({ node }) => this.#phase(node) === "open");
    const current = open.at(-1);
    // Draw the current path's edges last, on top of any that they overlap.
    const edges = [...shown.filter((placed) => !open.includes(placed)), ...open];
    const pointed = shown.find(({ node }) => node.place === this.pointed);
    return html`<div class="tree" role="listbox" tabindex="0" aria-label=${wordsOf(this.ui).panels.tree}
        aria-activedescendant=${current ? `node-${current.node.place}` : nothing}
        @keydown=${(/** @type {KeyboardEvent} */ event) => pressKey(event, this.keys())}>
        <svg role="presentation" viewBox="0 0 ${this.#width} ${this.#height}">
          <g role="option" aria-selected=${!current} aria-label=${wordsOf(this.ui).root} class="node" @click=${() => this.go(0)}>
            <circle class="root" cx=${sizes.x(rootX)} cy=${sizes.y(0)} r="4.5" />
          </g>
          <g aria-hidden="true">${this.#levels(sizes)}${edges.map((placed) => this.#edge(placed, sizes))}</g>
          ${shown.map((placed) => this.#node(placed, sizes, placed === current))}
        </svg>
        ${pointed ? this.#preview(pointed, sizes) : nothing}
      </div>
      ${this.#legend()}`;
  }
}

customElements.define("n-queens-tree", Tree);
