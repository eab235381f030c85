// The lessons in their parts: which are done, and which comes next.
import { h } from "../kit/dom.js";
import { frame, note, spoken } from "../kit/layout.js";
import { lessonLink } from "../kit/lesson_link.js";

export function draw(view) {
  const { t, state } = view;
  const next = state.lessons.find((lesson) => !lesson.is_done);
  const inPart = (place) => state.lessons.filter(({ part }) => part === place);
  return frame(
    { title: t("Your map", "課程地圖"), hint: hint(view) },
    h(
      "div.ba-parts",
      state.parts.map((part, place) => column(view, part, inPart(place), next)),
    ),
    h("p.ba-reading", whatNext(view, next)),
  );
}

function hint({ t, state, local, isOnPage }) {
  if (local.isInBook) {
    return t("Finish a lesson's quiz to tick it off.", "做完一課的小測驗，那一課就會打勾。");
  }
  if (isOnPage) return t("Take the lessons in order.", "建議依照順序學習。");
  if (!state.is_kept) {
    return t(
      "Answers can't be stored here, so the map won't tick off your lessons.",
      "這裡無法儲存作答紀錄，所以地圖不會替你打勾。",
    );
  }
  return t(
    "Finish a lesson's quiz to tick it off. Run this cell again to bring the map up to date.",
    "做完一課的小測驗，那一課就會打勾。重新執行這一格，地圖就會更新。",
  );
}

const column = (view, { title, gist }, lessons, next) =>
  h(
    "div",
    h("p.ba-panel-title", title),
    note(gist),
    h(
      "ol.ba-stops",
      lessons.map((lesson) => stop(view, lesson, lesson === next)),
    ),
  );

function stop(view, lesson, isNext) {
  const { t } = view;
  const { solved, exercises } = lesson;
  const tally = t(`${solved}/${exercises} exercises`, `練習 ${solved}/${exercises}`);
  return h(
    "li.ba-stop",
    { class: lesson.is_done && "ba-right", "aria-current": isNext ? "step" : null },
    h("span.ba-badge", lesson.is_done ? ["✓", spoken(t("Done", "已完成"))] : lesson.number || "•"),
    lessonLink(view, lesson.name, lesson.title),
    lesson.is_begun && exercises > 0 && h("span.ba-note", tally),
  );
}

function whatNext(view, next) {
  const { t, state } = view;
  if (!next) return t("You have finished every lesson.", "每一課你都完成了。");
  const done = state.lessons.filter((lesson) => lesson.is_done).length;
  const total = state.lessons.length;
  const words = done
    ? t(`${done} of ${total} lessons done. Next: `, `${total} 課已完成 ${done} 課。下一課：`)
    : t("Start with ", "從這一課開始：");
  const title = [next.number, next.title].filter(Boolean).join(" · ");
  return [words, h("b", lessonLink(view, next.name, title))];
}
