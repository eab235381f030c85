// What an exercise says on a page, apart from the checker's own feedback. Backticks mark code.
export const language = document.documentElement.lang;
export const t = (english, chinese) => (language === "zh-TW" ? chinese : english);
const kept = t(" Your work is still here.", "你寫的內容都還在。");

export const WORDS = {
  editor: t("Your code", "你的程式碼"),
  indent: t("Indent", "增加縮排"),
  outdent: t("Outdent", "減少縮排"),
  shortcuts: t(
    "Shift+Enter checks. Tab indents; Esc then Tab leaves the editor.",
    "Shift+Enter 檢查；Tab 縮排；先按 Esc 再按 Tab 可以離開編輯區。",
  ),
  arithmetic: t(
    "Type a number, or arithmetic such as 20/(20+10).",
    "可以填數字，也可以填算式，例如 20/(20+10)。",
  ),
  check: t("Check", "檢查"),
  retry: t("Try again", "再試一次"),
  hint: t("Show a hint", "看提示"),
  reset: t("Start again", "重新開始"),
  undo: t("Bring my code back", "還原我的程式碼"),
  toCode: t("Use Python", "改用 Python"),
  toFields: t("Type numbers", "改填數字"),
  solved: t("✓ Solved", "✓ 已答對"),
  tried: t("Not solved yet", "尚未答對"),
  firstCheck: (size) =>
    t(
      `The first check downloads Python, ${size.toFixed(0)} MB.`,
      `第一次檢查時會下載 Python，約 ${size.toFixed(0)} MB。`,
    ),
  download: t("Downloading Python…", "正在下載 Python……"),
  start: t("Starting Python…", "正在啟動 Python……"),
  checking: t("Checking…", "檢查中……"),
  needs: (name) =>
    t(
      `This exercise needs ${name || "data"}, which this page doesn't have.`,
      `這一題需要${name ? ` ${name}` : "資料檔"}，網頁上無法執行。`,
    ),
  demoNeeds: (name) =>
    t(
      `The code that printed this needs ${name || "data"}, so it is in the notebook only. Your function is checked here.`,
      `印出這個結果的程式需要${name ? ` ${name}` : "資料檔"}，只能在筆記本裡執行；你的函式仍然可以在這裡批改。`,
    ),
  fromDisk: t(
    "This page was opened from a file, so it can't start Python.",
    "這個網頁是直接從檔案開啟的，所以無法啟動 Python。",
  ),
};

function adviceOn({ error, line }) {
  if (/^(Syntax|Indentation|Tab)Error/.test(error) && /[\u3000-\u303f\uff01-\uff5e]/.test(error)) {
    return t(
      "That sign is full-width. Switch to an English keyboard, and type it again.",
      "這是全形符號。請切換成英文（半形）輸入，再打一次。",
    );
  }
  if (/^(Indentation|Tab)Error/.test(error)) {
    return t(
      "Lines inside a `def`, `if` or `for` stand four spaces further in. ⇥ and ⇤ move a line.",
      "`def`、`if`、`for` 裡面的程式碼要多縮排四格。按 ⇥ 和 ⇤ 可以移動整行。",
    );
  }
  return (
    /[…–—×÷]/.test(error + line) &&
    t(
      "Python takes only plain signs: `...`, `-`, `*`, `/`.",
      "Python 只認得 `...`、`-`、`*`、`/`。",
    )
  );
}

/** For each reason why there is no verdict: a heading, then paragraphs. */
export const TROUBLES = {
  error: ({ error, number, line }) => [
    t("✗ Python stopped", "✗ 程式無法執行"),
    `\`${error.replaceAll("`", "'")}\``,
    number &&
      t(`Look at line ${number}`, `請看第 ${number} 行`) + (line && `${t(": ", "：")}\`${line}\``),
    adviceOn({ error, line }),
  ],
  unnamed: ({ name }) => [
    t("✗ No answer found", "✗ 找不到答案"),
    t(
      `The checker looks for \`${name}\`. Keep that name.`,
      `批改程式要找的是 \`${name}\`，請保留這個名稱。`,
    ),
  ],
  exit: () => [
    t("✗ Python stopped", "✗ 程式提早結束"),
    t("Your code called `exit()`. Take that out.", "你的程式呼叫了 `exit()`，請把它刪掉。"),
  ],
  unreadable: ({ typed }) => [
    t("✗ Not a number", "✗ 這不是數字"),
    t(`\`${typed}\` can't be read. `, `看不懂 \`${typed}\`。`) + WORDS.arithmetic,
  ],
  missing: ({ module }) => [
    t("Not in this page's Python", "網頁上沒有這個套件"),
    t(
      `There is no \`${module}\` here, only NumPy and the standard library. They are enough for this exercise.`,
      `這裡沒有 \`${module}\`，只有 NumPy 和標準函式庫；這一題用它們就能完成。`,
    ),
  ],
  endless: ({ seconds }) => [
    t(`✗ Stopped after ${seconds} seconds`, `✗ 執行超過 ${seconds} 秒，已經中止`),
    t("Look for a loop that never ends.", "請檢查是不是有停不下來的迴圈。") + kept,
  ],
  memory: () => [
    t("✗ Stopped for using too much memory", "✗ 佔用太多記憶體，已經中止"),
    t(
      "Look for a loop that never ends, or a very large array.",
      "請檢查是不是有停不下來的迴圈，或是過大的陣列。",
    ) + kept,
  ],
  crash: () => [
    t("✗ Python crashed", "✗ Python 當掉了"),
    t(
      "If it happens again, look for a function that calls itself without end.",
      "如果再次發生，請檢查是不是有函式不停地呼叫自己。",
    ) + kept,
  ],
  download: () => [
    t("Python didn't download", "Python 下載失敗"),
    t("Check your connection, and try again.", "請檢查網路連線，再試一次。") + kept,
  ],
  start: () => [
    t("Python didn't start", "Python 無法啟動"),
    t(
      "Close some tabs and try again, or update your browser.",
      "請關掉一些分頁再試一次，或更新瀏覽器。",
    ) + kept,
  ],
};
