/** A browser with no screen: tabs, their histories and storage, and a clock. One tab at a time owns the globals. */

function storage(onChange = () => {}) {
  const entries = {};
  const methods = {
    getItem: (key) => entries[key] ?? null,
    setItem(key, text) {
      if (entries[key] !== text) onChange(key);
      entries[key] = text;
    },
    removeItem(key) {
      if (key in entries) onChange(key);
      delete entries[key];
    },
  };
  return Object.setPrototypeOf(entries, methods);
}

export class FakeBrowser {
  now = Date.UTC(2026, 0, 1);
  onLine = true;
  tabs = [];
  #timers = new Set();
  /** The page whose script is running. */
  #page;
  localStorage = storage((key) => {
    const others = this.tabs.map(({ page }) => page).filter((page) => page && page !== this.#page);
    for (const page of others) this.later(page, 0, () => this.fire(page, "storage", { key }));
  });

  newTab() {
    const tab = { sessionStorage: storage(), entries: [], index: -1, page: undefined };
    this.tabs.push(tab);
    return tab;
  }

  /** Follows a link, or with no address loads the present entry again. `start` is the page's script. */
  load(tab, start, href) {
    this.unload(tab);
    if (href) tab.entries.splice(++tab.index, Infinity, { href, state: null });
    const page = { tab, events: new EventTarget(), globals: {} };
    tab.page = page;
    Object.assign(
      page,
      this.run(page, () => start(page)),
    );
  }

  unload(tab) {
    if (tab.page) this.fire(tab.page, "pagehide");
    tab.page = undefined;
  }

  fire(page, type, fields) {
    this.run(page, () => page.events.dispatchEvent(Object.assign(new Event(type), fields)));
  }

  /** With no page, the action runs whichever pages have closed. */
  later(page, ms, action) {
    const timer = { page, at: this.now + Math.max(0, ms), action };
    this.#timers.add(timer);
    return timer;
  }

  wait(ms) {
    const end = this.now + ms;
    for (;;) {
      const [timer] = [...this.#timers].filter(({ at }) => at <= end).sort((one, other) => one.at - other.at);
      if (!timer) break;
      this.#timers.delete(timer);
      this.now = timer.at;
      if (!timer.page) timer.action();
      else if (timer.page === timer.page.tab.page) this.run(timer.page, timer.action);
    }
    this.now = end;
  }

  /** Runs a script of a page. */
  run(page, script) {
    const outer = this.#page;
    const globals = this.#globalsOf(page);
    const before = Object.keys(globals).map((name) => [name, Object.getOwnPropertyDescriptor(globalThis, name)]);
    const realNow = Date.now;
    for (const [name, value] of Object.entries(globals))
      Object.defineProperty(globalThis, name, { value, configurable: true });
    Date.now = () => this.now;
    this.#page = page;
    try {
      return script();
    } finally {
      this.#page = outer;
      Date.now = realNow;
      for (const [name, descriptor] of before) {
        if (descriptor) Object.defineProperty(globalThis, name, descriptor);
        else delete globalThis[name];
      }
    }
  }

  #globalsOf(page) {
    const { tab, events } = page;
    const entry = () => tab.entries[tab.index];
    const written = (state, query) => ({ href: new URL(query, entry().href).href, state });
    const listeners = {
      addEventListener: events.addEventListener.bind(events),
      removeEventListener: events.removeEventListener.bind(events),
    };
    const window = {};
    window.parent = window;
    return {
      ...listeners,
      window,
      document: listeners,
      navigator: { onLine: this.onLine },
      localStorage: this.localStorage,
      sessionStorage: tab.sessionStorage,
      location: new Proxy({}, { get: (_, name) => new URL(entry().href)[name] }),
      history: {
        get state() {
          return entry().state;
        },
        pushState: (state, _, query) =>
          tab.entries.splice(tab.index + 1, Infinity, written(state, query)) && tab.index++,
        replaceState: (state, _, query) => Object.assign(entry(), written(state, query)),
      },
      setTimeout: (action, ms) => this.later(page, ms, action),
      clearTimeout: (timer) => this.#timers.delete(timer),
      top: window,
      parent: window,
      ...page.globals,
    };
  }
}
