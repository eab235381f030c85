// Widgets describe their elements with h(); patch() then changes only what differs,
// so focus, a drag in progress and CSS transitions all survive a redraw.

const SVG = "http://www.w3.org/2000/svg";
const LIVE_PROPERTIES = new Set(["value", "checked"]);

/**
 * h("div.ba-row", {attributes}?, ...children). Strings are always text, never markup.
 * `onclick` and the like are handlers. `class` may be a list, `style` an object.
 * A new `key` makes a new element. An attribute or child that is null or false is left out.
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const props = rest[0]?.constructor === Object && !rest[0].tag ? { ...rest.shift() } : {};
  props.class = [classes, props.class].flat().filter(Boolean).join(" ") || null;
  if (props.style) props.style = styleText(props.style);
  return { tag, props, children: rest.flat(Infinity).map(asNode) };
}

const styleText = (style) =>
  Object.entries(style)
    .map(([name, value]) => `${name}:${value}`)
    .join(";");

// An absent child keeps its place as empty text, so that its siblings keep their elements.
const asNode = (child) => (child?.tag ? child : child === false ? "" : String(child ?? ""));

/** Makes the children of `parent` match `nodes`. */
export function patch(parent, nodes) {
  const elements = [...parent.childNodes];
  elements.slice(nodes.length).forEach((element) => element.remove());
  nodes.forEach((node, index) => {
    const element = elements[index];
    if (!element) parent.append(create(parent, node));
    else if (isSameKind(element.drawn, node)) update(element, node);
    else element.replaceWith(create(parent, node));
  });
}

const isSameKind = (a, b) => a?.tag === b.tag && a?.props?.key === b.props?.key;

function create(parent, node) {
  if (!node.tag) return update(document.createTextNode(""), node);
  const isSvg = node.tag === "svg" || parent.namespaceURI === SVG;
  const element = isSvg
    ? document.createElementNS(SVG, node.tag)
    : document.createElement(node.tag);
  if (node.tag === "button") takeOnePress(element);
  return update(element, node);
}

// A press may bring up the next question, or another button, under the pointer or the focus. The
// second half of a double click, or a held key, is not meant for that. `data-repeats` takes both.
function takeOnePress(button) {
  const ignoreRepeat = (event) => {
    const isRepeat = event.type === "click" ? event.detail > 1 : event.repeat && event.key === "Enter";
    if (!isRepeat || button.hasAttribute("data-repeats")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of ["click", "keydown"]) button.addEventListener(type, ignoreRepeat);
}

function update(element, node) {
  const before = element.drawn;
  if (before === node) return element;
  element.drawn = node;
  if (!node.tag) return Object.assign(element, { data: node });
  const old = before?.props ?? {};
  const changed = Object.keys({ ...old, ...node.props }).filter((n) => old[n] !== node.props[n]);
  for (const name of changed) setAttribute(element, name, node.props[name]);
  patch(element, node.children);
  // Last, since a value only holds once the input's range or the select's options are there.
  if (changed.includes("checked")) element.checked = node.props.checked;
  if ("value" in node.props) setValue(element, String(node.props.value));
  return element;
}

function setAttribute(element, name, value) {
  if (name === "key" || LIVE_PROPERTIES.has(name)) return;
  if (name.startsWith("on")) element[name] = value || null;
  else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
  else if (value == null || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : value);
}

function setValue(element, value) {
  // Rewriting "2." as "2", or a refused entry, would pull the text from under the typist.
  const isBeingTyped =
    element.type === "number" &&
    element.matches(":focus") &&
    (element.valueAsNumber === Number(value) || !element.validity.valid);
  if (!isBeingTyped && element.value !== value) element.value = value;
}
