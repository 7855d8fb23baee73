/** The secondary actions: sharing, saving, language and theme. */

import { html, nothing } from "lit";
import { siteUrl } from "#files";
import { LANGUAGE_TAGS, LANGUAGES } from "../i18n/languages.js";
import { lessonAddress } from "../state/link.js";
import { button, icon, pressKey, segments } from "../views/shared/controls.js";
import { Component, fields } from "../views/shared/view.js";
import { WorkMenu } from "./work-menu.js";

/** @import { View } from "../views/shared/view.js" */

export class Menu extends Component {
  static properties = fields("view", "canShare", "open", "sharing");
  /** The Save items, from the first time that the menu opens. @type {import("../views/saving/saving.js").Saving | undefined} */
  #saving;
  #work = new WorkMenu(this);
  /** What a view can save changes when any piece of it renders. */
  #followView = () => this.open && this.requestUpdate();

  constructor() {
    super();
    /** @type {View | undefined} */
    this.view = undefined;
    this.canShare = false;
    this.open = false;
    this.sharing = false;
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#setOpen(false);
    this.sharing = false;
  }

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    if (!changed.has("view")) return;
    changed.get("view")?.removeEventListener("rendered", this.#followView);
    this.view?.addEventListener("rendered", this.#followView);
  }

  /** @param {boolean} open */
  #setOpen(open) {
    this.open = open;
    this.#work.reset();
    if (open) addEventListener("pointerdown", this.#closeIfOutside);
    else removeEventListener("pointerdown", this.#closeIfOutside);
    if (open && !this.#saving) this.#loadSaving().catch(this.ui.report);
  }

  async #loadSaving() {
    const { Saving } = await this.ui.load(() => import("../views/saving/saving.js"));
    this.#saving ??= new Saving(this);
    this.requestUpdate();
  }

  #close = () => {
    this.#setOpen(false);
    this.querySelector("button")?.focus();
  };

  /** @param {Event} event */
  #closeIfOutside = (event) => {
    if (!event.composedPath().includes(this)) this.#setOpen(false);
  };

  /** @param {FocusEvent} event */
  #closeIfLeft({ relatedTarget }) {
    if (relatedTarget instanceof Node && !this.contains(relatedTarget)) this.#setOpen(false);
  }

  /** @param {KeyboardEvent} event */
  #closeOnEscape(event) {
    if (this.open) pressKey(event, { Escape: this.#close });
  }

  async #share() {
    this.#close();
    await this.ui.load(() => import("../views/share/share.js"));
    this.sharing = true;
  }

  /** Only our own site is sure to have these pages. */
  #pageLinks() {
    const { t, state } = this.ui;
    if (!this.canShare || !siteUrl("./")) return nothing;
    return html`<p class="pages"><a href=${lessonAddress(state)}>${t.learn}</a><a href="manual/index.html">${t.manual}</a></p>`;
  }

  #items() {
    const { t, act, look, ready } = this.ui;
    const languages = LANGUAGE_TAGS.map((tag) => /** @type {const} */ ([tag, LANGUAGES[tag].name]));
    const themes = /** @type {const} */ ([
      ["light", t.light],
      ["dark", t.dark],
    ]);
    return html`<div class="menu" aria-busy=${!this.#saving}>
      ${segments(t.language, languages, t.tag, (lang) => act({ lang }))}
      ${segments(t.theme, themes, look.dark ? "dark" : "light", (theme) => act({ theme }))}
      ${this.canShare ? button(t.share, () => this.#share().catch(this.ui.report)) : nothing}
      ${this.#saving?.items(ready ? this.view?.subject() : undefined, this.#close)}
      ${this.#work.items(this.#close)}${this.#pageLinks()}
    </div>`;
  }

  #shareDialog() {
    const close = () => {
      this.sharing = false;
    };
    return html`<n-queens-share .ui=${this.ui} .close=${close}></n-queens-share>`;
  }

  render() {
    const { t } = this.ui;
    return html`<div @focusout=${this.#closeIfLeft} @keydown=${this.#closeOnEscape}>
        <button type="button" class="square" aria-label=${t.menu} title=${t.menu} aria-expanded=${this.open}
          @click=${() => this.#setOpen(!this.open)}>${icon("more")}</button>
        ${this.open ? this.#items() : nothing}
      </div>
      ${this.#saving?.notices()}
      ${this.sharing ? this.#shareDialog() : nothing}`;
  }
}

customElements.define("n-queens-menu", Menu);
