// Connects a widget's draw(view) to its model, in Jupyter or on a plain page.
import { patch } from "./dom.js";

const OWN_KEYS = /^(Arrow\w+|Home|End|Enter| )$/;
const SUPPRESS = "data-lm-suppress-shortcuts";

/**
 * Calls draw(view) now and after every change. The view has:
 *   state, set(changes)         the traits, shared with Python
 *   local, setLocal(changes)    what only this copy on screen needs to remember
 *   t(english, chinese)         the text in the widget's language
 *   memo(name, inputs, compute) compute(), done again only when one of the inputs changes
 *   root                        the widget's element
 *   model                       for custom messages to Python
 *   isOnPage                    whether it is on a plain page, not in a notebook
 *   isProjected                 whether it is on a slide, to be read from the back of a room
 */
export function mount(host, model, draw, createKeeper) {
  const root = host.appendChild(createRoot());
  root.classList.toggle("ba-projected", model.isProjected === true);
  let isPaused = false;
  // One redraw covers several traits set together, and handlers that the redraw itself sets off.
  const paused = (action) => {
    const wasPaused = isPaused;
    isPaused = true;
    try {
      action();
    } finally {
      isPaused = wasPaused;
    }
  };
  const redraw = () => {
    root.lang = model.get("language");
    if (!isPaused) paused(() => patch(root, keeper?.around(view, draw(view)) ?? [draw(view)]));
  };
  const keeper = createKeeper?.(model, root, redraw);
  const latest = (name) => {
    if (name in unsent) return unsent[name];
    return keeper?.traits.has(name) ? keeper.traits.get(name) : model.get(name);
  };
  // Python hears of a change after the paint, so that a local kernel can't slow the paint down.
  // Until then it stays out of the model, where the echo of an earlier change could undo it.
  let unsent = {};
  const send = () => {
    const changes = Object.entries(unsent);
    unsent = {};
    paused(() => changes.forEach(([name, value]) => model.set(name, value)));
    if (changes.length) model.save_changes();
  };
  const view = {
    root,
    model,
    isOnPage: model.isOnPage === true,
    isProjected: model.isProjected === true,
    state: new Proxy({}, { get: (_, name) => latest(name) }),
    local: {},
    memo: createMemo(),
    t: (english, chinese) => (model.get("language") === "zh-TW" ? chinese : english),
    set(changes) {
      keeper?.hold(changes, view.state);
      Object.assign(unsent, changes);
      redraw();
      // A page has no kernel to wait for, and a covered window gets no frames.
      if (view.isOnPage) send();
      else requestAnimationFrame(() => setTimeout(send));
      model.onUse?.(changes, {});
    },
    setLocal(changes) {
      Object.assign(view.local, changes);
      redraw();
      model.onUse?.({}, changes);
    },
  };
  model.onMount?.(view, redraw);
  // On the window, to come before JupyterLab, which leaves keys alone on an element marked so.
  const shareKeys = (event) => {
    if (!root.contains(event.target)) return;
    event.target.toggleAttribute(SUPPRESS, !savesOrRuns(event));
    // An input method takes Escape to drop the word that is being composed.
    if (event.key === "Escape" && !event.isComposing && !view.isOnPage) leave(event.target);
  };
  addEventListener("keydown", shareKeys, true);
  model.on("change", redraw);
  redraw();
  return () => {
    removeEventListener("keydown", shareKeys, true);
    model.off("change", redraw);
    keeper?.stop();
  };
}

/** JupyterLab is in command mode while a cell itself has the focus. */
function leave(control) {
  control.blur();
  control.closest(".jp-Cell")?.focus({ preventScroll: true });
}

/** Ctrl+S, Shift+Enter and their kin belong to the notebook. All other keys are the widget's. */
function savesOrRuns({ key, code, ctrlKey, metaKey, shiftKey, altKey }) {
  const isCommand = ctrlKey || metaKey;
  if (key === "Enter") return isCommand || shiftKey || altKey;
  return isCommand && (code === "KeyS" || key.toLowerCase() === "s");
}

function createRoot() {
  const root = document.createElement("div");
  root.className = "ba";
  // A slide deck must not turn its page while someone works a control.
  root.setAttribute("data-prevent-swipe", "");
  root.addEventListener("keydown", (event) => {
    if (OWN_KEYS.test(event.key) && !event.shiftKey && !savesOrRuns(event)) event.stopPropagation();
  });
  return root;
}

function createMemo() {
  const known = new Map();
  return (name, inputs, compute) => {
    const last = known.get(name);
    if (!last || inputs.some((input, index) => input !== last.inputs[index])) {
      known.set(name, { inputs, result: compute() });
    }
    return known.get(name).result;
  };
}
