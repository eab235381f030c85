// Small comforts for the reader. The text and its links work without them.
"use strict";

export const root = document.documentElement;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

// Storage throws where the reader has blocked it; the choice then lasts for this page alone.
function chosenTheme() {
  try {
    return localStorage.getItem("beyond-accuracy-theme");
  } catch {
    return null;
  }
}

function rememberTheme() {
  try {
    localStorage.setItem("beyond-accuracy-theme", root.dataset.theme);
  } catch {}
}

function showTheme(theme = chosenTheme() ?? (systemIsDark.matches ? "dark" : "light")) {
  root.dataset.theme = theme;
  document.getElementById("theme-button")?.setAttribute("aria-pressed", theme === "dark");
}

function setUpTheme() {
  showTheme();
  systemIsDark.addEventListener("change", () => showTheme());
  document.getElementById("theme-button").addEventListener("click", () => {
    showTheme(root.dataset.theme === "dark" ? "light" : "dark");
    rememberTheme();
  });
}

function setUpContents() {
  const contents = document.getElementById("contents");
  contents.addEventListener("click", (event) => {
    if (event.target.closest("a")) contents.hidePopover();
  });
  const showCurrent = () => {
    const current = contents.querySelector("li:has(> [aria-current])");
    if (current) contents.scrollTop = current.offsetTop + current.offsetHeight + 40 - contents.clientHeight;
  };
  contents.addEventListener("toggle", showCurrent);
  showCurrent();
}

// Only what really scrolls becomes a stop for the Tab key.
function letKeyboardsScroll() {
  const observer = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
      else target.removeAttribute("tabindex");
    }
  });
  for (const box of document.querySelectorAll(".table, .formula, .rich, .printed")) {
    observer.observe(box);
  }
}

showTheme(); // Before the first paint, so that a dark page never flashes white.
for (const step of [setUpTheme, setUpContents, letKeyboardsScroll]) {
  addEventListener("DOMContentLoaded", step);
}
