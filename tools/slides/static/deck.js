// Starts the deck, and shares the keyboard between it and the widgets.
import { fitSlides } from "./fit.js";
import { offerHandout, prepareHandout } from "./handout.js";
import { mirror } from "./mirror.js";
import { isSpeakerWindow, layOutSpeakerWindow, openSpeakerWindow, runSpeakerWindow, showContact } from "./speaker.js";

// Arrow keys belong to a widget while it has the focus. A presenter's clicker sends Page Up and
// Page Down, which always turn the page, and Escape hands the arrows back to the deck.
function shareKeys(event) {
  if (!event.target.closest?.(".widget")) return;
  const action = { PageDown: Reveal.next, PageUp: Reveal.prev, Escape() {} }[event.key];
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  event.target.blur();
  action();
}

// A button pressed with the mouse has no use for the arrow keys, and Space would press it again.
function releaseButton(event) {
  if (event.detail > 0 && document.activeElement.matches("button:not(dialog *)")) {
    document.activeElement.blur();
  }
}

// Each has a key, and a button on the title slide.
function addTool(name, key, action) {
  const button = document.querySelector(`.deck-tools [name=${name}]`);
  button.addEventListener("click", action);
  const description = button.firstChild.textContent;
  Reveal.addKeyBinding({ keyCode: key.charCodeAt(0), key, description }, action);
}

async function startDeck() {
  await Promise.allSettled([...document.fonts].map((font) => font.load()));
  fitSlides();
  prepareHandout();
  const isSpeaker = isSpeakerWindow();
  if (isSpeaker) layOutSpeakerWindow();
  await Reveal.initialize({
    width: 1280,
    height: 720,
    margin: 0,
    maxScale: 4,
    center: false,
    display: "flex",
    hash: true,
    slideNumber: "c/t",
    transition: "none",
    controlsTutorial: false,
    scrollActivationWidth: null,
    embedded: isSpeaker,
    controls: !isSpeaker,
  });
  if (isSpeaker) runSpeakerWindow();
  else addTool("speaker", "S", openSpeakerWindow);
  addTool("handout", "P", offerHandout);
  mirror({ isSpeaker, onContact: showContact });
  addEventListener("keydown", shareKeys, { capture: true });
  addEventListener("click", releaseButton);
}

startDeck();
