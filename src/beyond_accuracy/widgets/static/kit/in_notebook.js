// Runs a widget beside a kernel. A plain page needs none of this, and on_page.js serves there.
import { mendHearing } from "./hearing.js";
import { createKeeper } from "./keeping.js";
import { mount } from "./view.js";

export function mountInNotebook(host, model, draw) {
  mendHearing(model);
  return mount(host, model, draw, createKeeper);
}
