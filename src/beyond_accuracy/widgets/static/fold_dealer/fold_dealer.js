// Deals the images of twenty invented lesions into five folds, and shows which of them leak.
import { button, choice } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { goalStrip } from "../kit/goals.js";
import { frame, reading, spoken } from "../kit/layout.js";
import { seededRandom } from "../maths/draws.js";

const FOLDS = 5;
const MELANOMAS = 6;
const PHOTOGRAPHS = [3, 2, 2, 1, 2, 1, 3, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1];
const LESIONS = PHOTOGRAPHS.map((images, index) =>
  Array(images).fill({ letter: String.fromCharCode(65 + index), isMel: index < MELANOMAS }),
);

export function draw(view) {
  const { t, state } = view;
  const folds = deal(state.by, state.seed);
  const leaks = (image, fold) => folds.some((other) => other !== fold && other.includes(image));
  const leaked = folds.flatMap((fold) => fold.filter((image) => leaks(image, fold))).length;
  const bare = folds.filter((fold) => !fold.some(({ isMel }) => isMel)).length;
  const tools = [
    choice({
      ...{ label: t("Deal by", "分法"), showLabel: true, value: state.by },
      options: [
        ["image", t("image", "依影像")],
        ["lesion", t("lesion", "依病灶")],
        ["lesion and class", t("lesion and class", "依病灶和類別")],
      ],
      onChange: (by) => redeal(view, { by }),
    }),
    button(t("Deal again", "重分一次"), () => redeal(view, { seed: state.seed + 1 }), {
      repeats: true,
    }),
  ];
  const hint = t(
    "Round: a melanoma. Filled: it has a sibling in another fold.",
    "圓形是黑色素瘤；實心表示別折有它的同源影像。",
  );
  const letters = t("Each letter is one invented lesion. ", "每個字母是一個虛構的病灶。");
  return frame(
    {
      title: t("Deal 35 images into five folds", "把 35 張影像分成五折"),
      hint: [view.isProjected && letters, hint],
      projects: "hint reading",
      tools,
    },
    h(
      "div.ba-folds",
      folds.map((fold, index) => foldRow(view, fold, index, leaks)),
    ),
    reading(sentence(view, leaked, bare)),
    state.goals && goalStrip(view, goals(view, leaked, bare)),
  );
}

function redeal(view, changes) {
  view.local.isDealtAgain = "seed" in changes;
  view.set(changes);
}

/** Five lists of images. Each hand, an image or a whole lesion, goes to the emptiest fold. */
export function deal(by, seed) {
  const random = seededRandom(seed);
  const hands = (by === "image" ? LESIONS.flat().map((image) => [image]) : LESIONS)
    .map((hand) => ({ hand, place: random() - (by === "lesion and class" && hand[0].isMel) }))
    .sort((a, b) => a.place - b.place);
  const folds = Array.from({ length: FOLDS }, () => []);
  for (const { hand } of hands) {
    folds.reduce((least, fold) => (fold.length < least.length ? fold : least)).push(...hand);
  }
  return folds.map((fold) => fold.sort((a, b) => a.letter.localeCompare(b.letter)));
}

function foldRow({ t }, fold, index, leaks) {
  const chip = (image) =>
    h(
      "span.ba-chip",
      { class: [image.isMel && "ba-round", leaks(image, fold) && "ba-leaks"] },
      image.letter,
      image.isMel && spoken(" mel"),
      leaks(image, fold) && spoken(t(", leaks", "，洩漏")),
    );
  const melanomas = fold.filter(({ isMel }) => isMel).length;
  return h(
    "div.ba-fold",
    h("span.ba-label", t(`Fold ${index + 1}`, `第 ${index + 1} 折`)),
    h("span.ba-chips", fold.map(chip)),
    h("span", { class: melanomas ? "ba-label" : "ba-bare" }, `${melanomas} mel`),
  );
}

function sentence({ t }, leaked, bare) {
  const leaking = leaked
    ? t(
        `${leaked} of 35 images would be tested after training on a sibling.`,
        `35 張影像中，有 ${leaked} 張在受測之前，模型已經看過它的同源影像。`,
      )
    : t("No image leaks.", "沒有任何影像洩漏。");
  const missing = bare
    ? t(` ${bare} of the folds would test no melanoma.`, `有 ${bare} 折考不到黑色素瘤。`)
    : t(" Every fold has a melanoma.", "每一折都有黑色素瘤。");
  return leaking + missing;
}

// Choosing a way to deal meets the first goal alone. The others take another deal.
const goals = ({ t, state, local }, leaked, bare) => [
  {
    id: "no-leak",
    ask: t("deal so that no image leaks.", "換一種分法，讓影像都不洩漏。"),
    reached: leaked === 0,
    shown: t(
      "Siblings stay together, so every tested lesion is new to the model.",
      "同源影像待在一起，受測的病灶模型都沒見過。",
    ),
  },
  {
    id: "bare-fold",
    ask: t(
      "by lesion, deal again until a fold has no melanoma.",
      "依病灶重分，直到某一折沒有黑色素瘤。",
    ),
    reached: state.by === "lesion" && local.isDealtAgain && bare > 0,
    shown: t(
      "That fold's recall is 0 ÷ 0. Keeping lesions whole does not spread a rare class.",
      "那一折的召回率是 0 ÷ 0。只顧病灶完整，少數類別不一定分得均勻。",
    ),
  },
  {
    id: "neither-fault",
    ask: t(
      "rule out both faults, and deal again to check.",
      "找出能避開這兩種問題的分法，再重分一次確認。",
    ),
    reached: state.by === "lesion and class" && local.isDealtAgain,
    shown: t(
      "Whole lesions, dealt class by class: that is StratifiedGroupKFold.",
      "以整個病灶為單位、依類別輪流分配，這就是 StratifiedGroupKFold。",
    ),
  },
];
