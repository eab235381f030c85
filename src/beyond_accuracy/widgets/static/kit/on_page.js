// Runs a widget on a plain page, which has no kernel, and lets the page save or mirror its use.
import { mount } from "./view.js";

// Each copy measures its own width, so that is no part of what someone did with the widget.
const withoutWidth = ({ width: _, ...local }) => local;

/**
 * Draws the widget in `host`, and gives that element `host.widget`, which has:
 *   kind
 *   start           the traits that the page came with
 *   read()          {state, local}: the traits changed since the page loaded, and `view.local`
 *   restore(use)    shows what read() gave, here or in another copy; restore({}) starts afresh
 * Two events bubble from `host`: "ba-ready" once, and "ba-change" after each use of the widget.
 * A restore is not a use. `local` may hold a Map or a Set, which JSON would lose.
 */
export function mountOnPage(host, { kind, draw, state, isProjected }) {
  const tell = (type) => host.dispatchEvent(new Event(type, { bubbles: true }));
  const ignore = () => {};
  let changed = {};
  mount(
    host,
    {
      isOnPage: true,
      isProjected,
      get: (name) => (name in changed ? changed[name] : state[name]),
      set: (name, value) => Object.assign(changed, { [name]: value }),
      save_changes: ignore,
      on: ignore,
      off: ignore,
      onUse(traits, local) {
        if (Object.keys({ ...traits, ...withoutWidth(local) }).length) tell("ba-change");
      },
      onMount(view, redraw) {
        host.widget = {
          kind,
          start: state,
          read: () => structuredClone({ state: changed, local: withoutWidth(view.local) }),
          restore(use) {
            changed = structuredClone(use.state ?? {});
            for (const name of Object.keys(withoutWidth(view.local))) delete view.local[name];
            Object.assign(view.local, structuredClone(use.local));
            redraw();
          },
        };
      },
    },
    draw,
  );
  tell("ba-ready");
}
