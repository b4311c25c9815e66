// Times taps inside the page, where the driver's own delays do not count.
window.addStopwatch = (selectors) => {
  const findKey = (label) =>
    [...document.querySelectorAll(selectors.keys)].find((key) => key.textContent.trim() === label);
  const shown = () => document.querySelector(selectors.answer)?.textContent.trim();
  const shows = (answer) => shown() === answer;
  // The app marks what is out of date until the server's reply is in the page.
  const isAnswered = (answer) => shows(answer) && !document.querySelector(".is-stale");
  const nextFrame = () => new Promise(requestAnimationFrame);

  function middleOf(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }

  const until = (test) =>
    new Promise((resolve, reject) => {
      const observer = new MutationObserver(look);
      const timer = setTimeout(() => reject(new Error(`Stuck on “${shown()}”`)), 60000);
      function look() {
        if (!test()) return;
        observer.disconnect();
        clearTimeout(timer);
        resolve(performance.now());
      }
      observer.observe(document, {
        subtree: true,
        childList: true,
        characterData: true,
        attributeFilter: ["class"],
      });
      look();
    });

  // A message posted from a frame's callback is delivered once that frame has been painted.
  async function painted() {
    await nextFrame();
    const { port1, port2 } = new MessageChannel();
    port2.postMessage(null);
    await new Promise((resolve) => (port1.onmessage = resolve));
    return performance.now();
  }

  // The baseline has no cards, so there the first thing drawn is the answer.
  function isDrawn({ cards, answer }) {
    if (!selectors.cards) return shows(answer);
    const drawn = [...document.querySelectorAll(selectors.cards)].filter(
      (card) => card.shadowRoot?.querySelector("svg") && card.checkVisibility(),
    );
    return drawn.map((card) => card.getAttribute("code")).join() === cards.join();
  }

  async function countFrames(tap) {
    for (let frames = 1; frames < 1000; frames += 1) {
      await nextFrame();
      if (isDrawn(tap)) return frames;
    }
    throw new Error("The card was never drawn.");
  }

  async function time(tap) {
    const { timeStamp } = await new Promise((resolve) =>
      addEventListener("click", resolve, { capture: true, once: true }),
    );
    const frames = countFrames(tap);
    // The page's own handlers come first, so that the old answer is not taken for the new.
    await new Promise((resolve) => addEventListener("click", resolve, { once: true }));
    const reply = until(() => isAnswered(tap.answer));
    const text = (await until(() => shows(tap.answer))) - timeStamp;
    const paint = (await painted()) - timeStamp;
    return { text, paint, reply: (await reply) - timeStamp, frames: await frames };
  }

  window.stopwatch = {
    async aim(tap) {
      await until(() => findKey(tap.key));
      const key = findKey(tap.key);
      if (!key.contains(document.elementFromPoint(...middleOf(key)))) {
        key.scrollIntoView({ block: "center" });
      }
      await painted();
      this.timing = time(tap);
      return middleOf(key);
    },
    async tapAtOnce(tap) {
      await until(() => findKey(tap.key));
      findKey(tap.key).click();
      await until(() => isAnswered(tap.answer));
    },
  };
}
