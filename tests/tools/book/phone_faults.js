// Measures an open page of the book. Each function lists what a reader on a phone would run into.
window.phoneFaults = (() => {
  const FINGER = 44;
  const LEGIBLE = 11;
  const MATPLOTLIB_TEXT = (10 * 100) / 72; // 10 pt at 100 dots an inch
  const NUMBER = /\d+(?:[.,]\d+)*/g;

  const main = document.querySelector("main");
  const box = (thing) => thing.getBoundingClientRect();
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    box(element).height > 1 &&
    !element.closest(".ba-spoken");
  const all = (selector, root = main) => [...root.querySelectorAll(selector)].filter(isSeen);
  const words = (element) =>
    (element.ariaLabel || element.alt || element.textContent).replace(/\s+/g, " ").slice(0, 40);
  const name = (element) => `${element.localName}.${element.classList} "${words(element)}"`;

  function texts(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) found.push(walker.currentNode);
    return found.filter((text) => text.data.trim() && isSeen(text.parentElement));
  }

  const controls = (root) =>
    all("*", root).filter((each) => each.onclick || each.matches("button, input, select"));

  function smallTargets() {
    const isInSentence = (link) =>
      getComputedStyle(link).display === "inline" &&
      link.parentElement.textContent.trim() !== link.textContent.trim();
    const links = all("a, summary").filter((link) => !isInSentence(link));
    // The cells of a row share its width, so a long row leaves each of them less.
    const room = (target) =>
      target.matches("th, td") && target.parentElement.cells.length > 7 ? 0.75 * FINGER : FINGER;
    const reach = (target) =>
      target.matches("a") && getComputedStyle(target, "::after").position === "absolute"
        ? target.offsetParent
        : (target.closest("label:has([type=checkbox], [type=radio])") ?? target);
    return [...controls(main), ...links].flatMap((target) => {
      const { width, height } = box(reach(target));
      const isSmall = Math.round(height) < FINGER || Math.round(width) < room(target);
      return isSmall ? `${name(target)} is ${width.toFixed()} × ${height.toFixed()} px` : [];
    });
  }

  function tinyText() {
    const drawn = (element) => {
      const { a, b } = element.getScreenCTM?.() ?? { a: 1, b: 0 };
      return Number.parseFloat(getComputedStyle(element).fontSize) * Math.hypot(a, b);
    };
    const drawnWidth = (image) =>
      Number.parseFloat(getComputedStyle(image).getPropertyValue("--drawn-width"));
    const inPicture = (image) =>
      (MATPLOTLIB_TEXT * box(image).width) / (drawnWidth(image) || image.naturalWidth);
    const sizes = [
      ...texts(main).map(({ parentElement }) => [parentElement, drawn(parentElement)]),
      ...all("figure img").map((image) => [image, inPicture(image)]),
    ];
    return sizes
      .filter(([element, size]) => size < LEGIBLE && !element.closest("math"))
      .map(([element, size]) => `${name(element)} has ${size.toFixed(1)} px text`);
  }

  function hiddenSideways() {
    const scrollers = all("*").filter((each) =>
      /auto|scroll/.test(getComputedStyle(each).overflowX),
    );
    return [document.documentElement, ...scrollers]
      .filter((each) => each.scrollWidth > each.clientWidth + 1 && !each.matches("textarea, input"))
      .map((each) => `${name(each)} hides ${each.scrollWidth - each.clientWidth} px`);
  }

  /** Every number in a widget, by the element that shows it. An axis's ticks are no result. */
  function numbersIn(widget) {
    const numbers = new Map();
    for (const { data, parentElement: element } of texts(widget)) {
      if (element.closest(".ba-axis, .ba-goals, .ba-hint, .ba-title")) continue;
      numbers.set(element, [...(numbers.get(element) ?? []), ...(data.match(NUMBER) ?? [])]);
    }
    return numbers;
  }

  function isInView(element) {
    const { left, top, width, height } = box(element);
    const cover = (y) => document.elementFromPoint(left + width / 2, y);
    const pinned = (each) =>
      each && (getComputedStyle(each).position === "sticky" ? each : pinned(each.parentElement));
    const isClear = (y) => cover(y) && (pinned(cover(y))?.contains(element) ?? true);
    return isClear(top + 2) && isClear(top + height - 2);
  }

  /** Whether some scrolling shows both, clear of the bar and of anything else that is pinned. */
  function fitTogether(...pair) {
    if (pair.every(isInView)) return true;
    pair[0].closest(".ba").scrollIntoView(); // Here nothing is pinned to the top yet.
    const [first, last] = pair.toSorted((a, b) => box(a).bottom - box(b).bottom);
    last.scrollIntoView({ block: "end" });
    for (let step = 0; step < 50 && !isInView(last); step++) scrollBy(0, 4);
    return isInView(first) && isInView(last);
  }

  function operate(control) {
    if (control.matches("select")) {
      control.selectedIndex = (control.selectedIndex + 1) % control.length;
      control.dispatchEvent(new Event("change"));
    } else if (control.matches("input")) {
      control.value = Number(control.value) > Number(control.min) ? control.min : control.max;
      control.dispatchEvent(new Event("input"));
    } else if (control.matches("svg")) {
      const { left, top, width, height } = box(control);
      const place = { clientX: left + 0.4 * width, clientY: top + 0.4 * height };
      control.dispatchEvent(new PointerEvent("pointerup", { pointerType: "touch", ...place }));
    } else control.click();
  }

  /** Works every control. A number that changes may be shown twice: one copy in view is enough. */
  function farNumbers() {
    // A tool in the head may put the other controls away, so it comes last.
    const isTool = (control) => Number(control.matches(".ba-head *"));
    const inTurn = (widget) => controls(widget).sort((a, b) => isTool(a) - isTool(b));
    return all(".cell .ba").flatMap((widget) =>
      [...all(".ba-draggable", widget), ...inTurn(widget)].flatMap((control) => {
        const before = numbersIn(widget);
        if (control.isConnected) operate(control);
        if (!control.isConnected || !isSeen(control)) return [];
        const changed = [...numbersIn(widget)]
          .map(([place, now]) => [place, now.filter((n, i) => before.get(place)?.[i] !== n)])
          .filter(([, numbers]) => numbers.length);
        const near = changed.flatMap(([place, now]) => (fitTogether(control, place) ? now : []));
        const far = changed.filter(([, numbers]) => numbers.some((n) => !near.includes(n)));
        return far.slice(-1).map(([place]) => {
          const span = Math.max(
            box(place).bottom - box(control).top,
            box(control).bottom - box(place).top,
          );
          return `${name(control)} changes "${words(place)}", ${span.toFixed()} px away`;
        });
      }),
    );
  }

  return { smallTargets, tinyText, hiddenSideways, farNumbers };
})();
