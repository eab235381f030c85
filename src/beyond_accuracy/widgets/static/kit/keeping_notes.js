// What a widget says when the learner's work is not in their progress file.
import { h } from "./dom.js";

const warning = (lead, advice) => h("p.ba-keeping.ba-wrong", h("b", lead), advice);

/** Python answers, but can't store. `_progress.trouble()` names the cause. */
export function troubleNote({ t }, { cause, file }) {
  const advice = {
    "no drive": t(
      "Colab forgets them when you leave. To keep them, tick keep_progress_in_drive in the Set-up cell and run it, or mount Drive from the Files pane.",
      "離開 Colab 後就會消失。想保留的話，請在「環境設定」勾選 keep_progress_in_drive 再執行那一格，或從「檔案」窗格掛接雲端硬碟。",
    ),
    newer: t(
      `A newer version of the course wrote ${file}. Update the course, or move that file away.`,
      `${file} 來自較新版的課程。請更新課程，或把這個檔案移到別處。`,
    ),
    unwritable: t(
      `${file} can't be written. Allow writing to it and its folder, or free some disk space.`,
      `無法寫入 ${file}。請開放這個檔案和所在資料夾的寫入權限，或清出一些磁碟空間。`,
    ),
  }[cause];
  return advice && warning(t("Answers aren't being saved. ", "作答不會存檔。"), advice);
}

export function silenceNote({ t }, { isHeld }) {
  if (isHeld) {
    return h(
      "p.ba-keeping.ba-accent",
      t(
        "This browser holds your work until Python can save it. If no cell is running, run the lesson again.",
        "你的作答先暫存在這個瀏覽器，等 Python 有回應就會存檔。如果沒有儲存格正在執行，請重新執行這一課。",
      ),
    );
  }
  return warning(
    t("Answers can't be saved just now. ", "目前無法存檔。"),
    t(
      "Keep this page open. If a cell is running, they are saved when it ends. Otherwise run the lesson again before you go on.",
      "請不要關閉這個頁面。如果有儲存格正在執行，結束後就會存檔；否則請先重新執行這一課，再繼續作答。",
    ),
  );
}
