// A small editor for Python: a plain text area, which every phone's keyboard and reader knows.
const INDENT = "    ";
// A keyboard that is left to itself would capitalise, correct and curl what is typed.
export const VERBATIM = {
  autocapitalize: "none",
  autocomplete: "off",
  autocorrect: "off",
  spellcheck: "false",
  translate: "no",
};
const STRAIGHT = { "“": '"', "”": '"', "‘": "'", "’": "'", "\u00a0": " " };

/** Strings are always text. An attribute named `on…` is a handler. */
export function element(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else made.setAttribute(name, value);
  }
  made.append(...children.flat().filter(Boolean));
  return made;
}

/** Gives {root, value, show(code)}. onEdit hears the learner's changes, but not show's. */
export function createEditor({ words, onEdit, onSubmit }) {
  const area = element("textarea", { ...VERBATIM, "aria-label": words.editor, rows: 1 });
  // An unseen copy of the text gives the area its height, and each line its number.
  const lines = element("div.lines", { "aria-hidden": "true" });
  const numberLines = () =>
    lines.replaceChildren(...area.value.split("\n").map((line) => element("div", {}, line)));
  const lineStart = () => area.value.slice(0, area.selectionStart).lastIndexOf("\n") + 1;
  const beforeCaret = () => area.value.slice(lineStart(), area.selectionStart);

  // The one way to change a text area that keeps its undo history.
  function type(text) {
    area.focus();
    document.execCommand(text ? "insertText" : "delete", false, text);
  }

  /** Indents or outdents whole lines, since a thumb can't put the caret just so. */
  function shift(change) {
    const { value, selectionStart, selectionEnd } = area;
    const start = lineStart();
    const end = `${value}\n`.indexOf("\n", Math.max(selectionEnd - 1, selectionStart));
    const old = value.slice(start, end);
    const shifted = old.split("\n").map(change).join("\n");
    if (shifted === old) return;
    area.setSelectionRange(start, end);
    type(shifted);
    const moved = Math.max(start, selectionEnd + shifted.length - old.length);
    area.setSelectionRange(selectionStart === selectionEnd ? moved : start, moved);
  }
  const indent = () => shift((line) => INDENT + line);
  const outdent = () => shift((line) => line.replace(/^( {1,4}|\t)/, ""));

  // Phones send no reliable key codes, so Enter and Backspace are known by what they would do.
  area.addEventListener("beforeinput", (event) => {
    const before = beforeCaret();
    const isCaret = area.selectionStart === area.selectionEnd;
    if (!event.cancelable || event.isComposing) return;
    if (event.inputType === "insertLineBreak") {
      event.preventDefault();
      type(`\n${before.match(/^\s*/)[0]}${/:\s*$/.test(before) ? INDENT : ""}`);
    } else if (event.inputType === "deleteContentBackward" && isCaret && /^( {4})+$/.test(before)) {
      event.preventDefault();
      outdent();
    }
  });

  function changed(event) {
    const straight = area.value.replace(/[“”‘’\u00a0]/g, (sign) => STRAIGHT[sign]);
    if (straight !== area.value && !event.isComposing) {
      const { selectionStart, selectionEnd } = area;
      area.value = straight;
      area.setSelectionRange(selectionStart, selectionEnd);
    }
    numberLines();
    onEdit();
  }
  area.addEventListener("input", changed);
  area.addEventListener("compositionend", changed);

  let isLeaving = false; // After Esc, Tab moves on, so the keyboard is never trapped here.
  area.addEventListener("keydown", (event) => {
    if (event.isComposing || event.key === "Shift") return;
    if (event.key === "Tab" && !isLeaving) {
      event.preventDefault();
      (event.shiftKey ? outdent : indent)();
    } else if (event.key === "Enter" && (event.shiftKey || event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      onSubmit();
    }
    isLeaving = event.key === "Escape";
  });

  // A tap on a blank selects it, so that typing replaces it.
  area.addEventListener("click", () => {
    const { value, selectionStart, selectionEnd } = area;
    const blank = value.indexOf("...", selectionStart - 3);
    if (selectionStart === selectionEnd && blank >= 0 && blank <= selectionStart) {
      area.setSelectionRange(blank, blank + 3);
    }
  });

  const key = (sign, onclick, label = sign) => {
    const onmousedown = (event) => event.preventDefault(); // Keeps the phone's keyboard up.
    return element("button", { "aria-label": label, tabindex: -1, onclick, onmousedown }, sign);
  };
  const keys = element(
    "div.keys",
    {},
    key("⇤", outdent, words.outdent),
    key("⇥", indent, words.indent),
    [..."()[]=_"].map((sign) => key(sign, () => type(sign))),
  );
  const sheet = element("div.sheet", {}, lines, area);
  return {
    root: element("div.editor", {}, keys, sheet, element("p.aside", {}, words.shortcuts)),
    get value() {
      return area.value;
    },
    show(code) {
      if (area.value !== code) area.value = code;
      numberLines();
    },
  };
}
