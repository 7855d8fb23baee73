/** Lets the page draw. A timer would do, but a tab in the background slows timers to one a minute. */
export const nextTask = () =>
  new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resume;
    port2.postMessage(null);
  });
