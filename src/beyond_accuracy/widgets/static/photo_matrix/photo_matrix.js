// The matrix explorer, with the photographs of the chosen cell under it.
import { gallery } from "../kit/album.js";
import { explorer } from "../matrix_explorer/matrix_explorer.js";

export function draw(view) {
  const { t, state } = view;
  const [truth, answer] = [state.true_class, state.predicted_class];
  const [row, column] = [truth, answer].map((name) => state.class_names.indexOf(name));
  const total = state.matrix[row]?.[column];
  const order = state._has_probabilities ? t(", most confident first", "，最有把握的排前面") : "";
  const title = total
    ? t(`True ${truth}, called ${answer}${order}`, `實際是 ${truth}、被判為 ${answer}${order}`)
    : t("Choose a cell that has cases in it.", "請點選一個有案例的格子。");
  const label = state._of_ham10000
    ? t("Show the photographs behind a cell", "看看格子裡的照片")
    : t("Show my images behind a cell", "看看格子裡的影像");
  return explorer(view, gallery(view, { group: `${row},${column}`, total, title, label }));
}
