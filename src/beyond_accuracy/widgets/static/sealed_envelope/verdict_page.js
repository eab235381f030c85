// The envelope's last step: prompts with the first opening's numbers, and the page that they make.
import { button, choice } from "../kit/controls.js";
import { h, patch } from "../kit/dom.js";
import { note, reading } from "../kit/layout.js";
import { count, fixed, percent } from "../kit/text.js";
import { saveFile } from "../kit/transfer.js";
import { expectedShares } from "../maths/curves.js";
import {
  choiceInWords,
  comparison,
  foundInWords,
  source,
  trial,
  triesInWords,
} from "./envelope_trial.js";

const RARE = 0.01; // The prevalence of lesson 11's app.
const PRINT_PATIENCE_MS = 1000;
const PAGE_STYLE = `@page { size: A4; margin: 16mm }
body { max-width: 44em; margin: 1em auto; padding: 0 1em; font: 11pt/1.4 system-ui, sans-serif }
h1, h2 { margin: 0.9em 0 0.2em; color: #46408f; line-height: 1.2 } h2 { font-size: 1.1em }
p { margin: 0.3em 0 } small { color: #535c6c } footer { margin-top: 1.5em }
table { margin: 0.6em 0; border-collapse: collapse }
th, td { padding: 0.15em 1.5em 0.15em 0; border-bottom: 1px solid #dde0e6; text-align: left }
blockquote { min-height: 3em; margin: 0.4em 0; padding-left: 0.8em; border-left: 3px solid #46408f;
  white-space: pre-wrap; overflow-wrap: anywhere }`;

const decisions = ({ t }) => [
  ["yes", t("Yes", "可以")],
  ["not yet", t("Not yet", "還不行")],
  ["no", t("No", "不可以")],
];
const bigQuestion = ({ t }) => t("Should the clinic use it?", "診所可以採用它嗎？");

function prompts(view) {
  const { t, state } = view;
  const outside = trial(view, state.attempts[0], "external");
  const [flagged, images] = [percent(view, outside.flagged), count(outside.images)];
  const rare = expectedShares(outside.recall, outside.specificity, RARE);
  const [found, falseAlarms] = [rare.tp, rare.fp].map((share) => fixed(1000 * share, 0));
  return [
    {
      part: "evidence",
      question: t("Has it shown 90% recall?", "它證明自己有 90% 的召回率了嗎？"),
      facts: foundInWords(view, outside),
    },
    {
      part: "price",
      question: t("Can the clinic bear the price?", "診所負擔得起這個代價嗎？"),
      facts: t(
        `It flagged ${flagged} of the images. Of 1,000 lesions with 10 melanomas, it would find about ${found} and flag ${falseAlarms} others.`,
        `${flagged} 的影像被判為陽性。假如 1,000 個病灶裡有 10 個黑色素瘤，它大約會找到 ${found} 個，誤報 ${falseAlarms} 個。`,
      ),
    },
    {
      part: "unknown",
      question: t("What could this test not tell you?", "有哪些事，這次測試看不出來？"),
      facts: t(
        `It scored ${images} images as one group. Who may be hidden in it, or missing from it?`,
        `這次測試了 ${images} 張影像，沒有分組。哪些人可能被平均蓋過，或根本不在裡面？`,
      ),
    },
    {
      part: "next",
      question: t("What would change your mind?", "看到什麼證據，你會改變結論？"),
      facts: t("Name the next test, and its pass mark.", "寫下接下來該做的測試，還有及格的標準。"),
    },
  ];
}

export function verdictForm(view) {
  const { t, state } = view;
  const write = (part, text) => view.set({ verdict: { ...state.verdict, [part]: text } });
  const field = ({ part, question, facts }) =>
    h(
      "label.ba-prompt",
      h("b", question),
      h("span.ba-note", facts),
      !view.isProjected &&
        h("textarea", {
          rows: 3,
          value: state.verdict[part] ?? "",
          oninput: ({ target }) => write(part, target.value),
        }),
    );
  return [
    h(
      "div.ba-foot",
      h("p.ba-panel-title", choiceInWords(view, state.attempts[0])),
      choice({
        label: bigQuestion(view),
        showLabel: true,
        options: decisions(view),
        value: state.verdict.decision,
        onChange: (decision) => write("decision", decision),
      }),
    ),
    h("div.ba-prompts", prompts(view).map(field)),
    // A room discusses the questions, and has nothing to save.
    !view.isProjected &&
      h(
        "div.ba-foot",
        note(
          state.attempts.length > 1
            ? triesInWords(view)
            : t("Two or three sentences each.", "每一題寫兩三句就好。"),
        ),
        h(
          "div.ba-row",
          button(t("Print", "列印"), () => printPage(view)),
          button(t("Save as a page", "存成網頁"), () => savePage(view), { primary: true }),
        ),
      ),
    view.local.cannotPrint &&
      reading(
        t(
          "This window can't print. Keep the file verdict.html, open it in a browser, and print it there.",
          "這個視窗無法列印。請存下 verdict.html，用瀏覽器開啟後再列印。",
        ),
      ),
  ];
}

/** A whole HTML file. It is built from elements, so what the learner wrote stays text. */
function asPage(view) {
  const { t, state } = view;
  const [first] = state.attempts;
  const title = t("My verdict", "我的結論");
  const decision = new Map(decisions(view)).get(state.verdict.decision) ?? "________";
  const root = Object.assign(document.createElement("html"), { lang: state.language });
  patch(root, [
    h(
      "head",
      h("meta", { charset: "utf-8" }),
      h("meta", { name: "viewport", content: "width=device-width" }),
      h("title", title),
      h("style", PAGE_STYLE),
    ),
    h(
      "body",
      h("h1", title),
      h("h2", bigQuestion(view), " ", decision),
      h("p", choiceInWords(view, first)),
      comparison(view, first),
      state.attempts.length > 1 && h("p", triesInWords(view)),
      prompts(view).map(({ part, question, facts }) => [
        h("h2", question),
        h("p", h("small", facts)),
        h("blockquote", state.verdict[part]),
      ]),
      h("footer", h("small", source(view), " ", smallPrint(view))),
    ),
  ]);
  return `<!doctype html>${root.outerHTML}`;
}

const smallPrint = ({ t }) =>
  t(
    "An exercise from Beyond Accuracy, not for diagnosis. The interval is Wilson's, by image.",
    "這是 Beyond Accuracy 的課程練習，不可用於診斷。區間是以影像為單位的 Wilson 區間。",
  );

const savePage = (view) =>
  saveFile(new Blob([asPage(view)], { type: "text/html" }), "verdict.html");

/** From a frame of its own, so that the notebook or the lesson around it is not printed. */
function printPage(view) {
  document.querySelector("iframe.ba-printing")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    className: "ba-printing",
    srcdoc: asPage(view),
    inert: true,
    onload() {
      // A sandboxed frame, such as VS Code's, ignores print() without a word.
      const timer = setTimeout(() => {
        view.setLocal({ cannotPrint: true });
        savePage(view);
      }, PRINT_PATIENCE_MS);
      if (!frame.contentDocument) return; // A stricter sandbox hides the frame altogether.
      frame.contentWindow.addEventListener("beforeprint", () => clearTimeout(timer));
      frame.contentWindow.print();
    },
  });
  frame.style.cssText = "position: fixed; width: 0; height: 0; border: 0";
  document.body.append(frame);
}
