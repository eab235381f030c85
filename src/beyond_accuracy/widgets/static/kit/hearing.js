// anywidget gives a widget's script two seconds to load. If a busy browser takes longer, it still
// draws the widget, but drops every message that Python sends it, then and ever after.

/** If that has happened, lets the messages past anywidget, and asks for what was missed. */
export async function mendHearing(given) {
  const model = given.set({}); // Backbone returns the real model, of which `given` is a facade.
  const nothing = { content: { data: {} } };
  try {
    await model?._handle_comm_msg?.(nothing);
  } catch (error) {
    if (!String(error).includes("Failed to initialize model")) return;
    const plainWidget = Object.getPrototypeOf(Object.getPrototypeOf(model));
    model.comm?.on_msg(plainWidget._handle_comm_msg.bind(model));
    model.comm?.send({ method: "request_state" }, {});
  }
}
