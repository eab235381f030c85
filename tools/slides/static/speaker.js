// The speaker's window: this same deck, with the next step, the notes and a timer beside it.
// The one that comes with reveal.js is in English only, and goes blank when it is reloaded.
import { stillCopy } from "./copies.js";

export const isSpeakerWindow = () => new URLSearchParams(location.search).has("speaker");

const speakerAddress = () => `?speaker=${Date.now()}${location.hash}`;
let speakerWindow = null;

export function openSpeakerWindow() {
  if (!speakerWindow || speakerWindow.closed) {
    speakerWindow = open(speakerAddress(), "beyond-accuracy-speaker", "width=1280,height=760");
  }
  if (speakerWindow) speakerWindow.focus();
  else alert(document.querySelector(".speaker").dataset.blocked);
}

/** Before reveal.js starts, which measures the room that the slide is left with. */
export function layOutSpeakerWindow() {
  document.body.classList.add("speaking");
  document.querySelector(".speaker").hidden = false;
}

export function runSpeakerWindow() {
  for (const type of ["slidechanged", "fragmentshown", "fragmenthidden"]) {
    Reveal.on(type, showNextStep);
  }
  Reveal.on("slidechanged", showNotes);
  showNextStep();
  showNotes();
  runTimer(document.querySelector(".timer"));
  const preview = document.querySelector(".preview");
  new ResizeObserver(() => {
    const { width, height } = Reveal.getConfig();
    const zoom = Math.min(preview.clientWidth / width, preview.clientHeight / height);
    preview.style.setProperty("--zoom", zoom);
  }).observe(preview);
}

export function showContact(hasContact) {
  document.querySelector(".no-contact").hidden = hasContact;
}

function showNotes() {
  const notes = Reveal.getCurrentSlide().querySelector(".notes").cloneNode(true);
  const panel = document.querySelector(".notes-panel");
  panel.replaceChildren(...notes.childNodes);
  panel.scrollTop = 0;
}

function showNextStep() {
  const current = Reveal.getCurrentSlide();
  const staysOnSlide = Reveal.availableFragments().next;
  const slide = staysOnSlide ? current : current.nextElementSibling;
  const step = staysOnSlide ? (Reveal.getIndices().f ?? -1) + 1 : -1;
  const preview = document.querySelector(".preview");
  preview.replaceChildren(...(slide ? [stillCopy(slide)] : []));
  preview.querySelectorAll(".fragment").forEach((fragment, index) => {
    const isShown = fragment.matches(".current-visible") ? index === step : index <= step;
    if (!isShown) fragment.style.visibility = "hidden";
  });
}

// The start is in the address, so that a reload doesn't lose the time.
function runTimer(timer) {
  const show = () => {
    const started = Number(new URLSearchParams(location.search).get("speaker"));
    const seconds = Math.floor((Date.now() - started) / 1000);
    timer.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  };
  document.querySelector(".restart-timer").addEventListener("click", () => {
    history.replaceState(null, "", speakerAddress());
    show();
  });
  show();
  setInterval(show, 500);
}
