// Copies of slides, to show where reveal.js has no say: on paper, and as the speaker's preview.

/** The slide as it looks now, with every step shown and nothing in it live. */
export function stillCopy(slide) {
  const copy = slide.cloneNode(true);
  const menus = slide.querySelectorAll("select");
  copy.querySelectorAll("select").forEach((menu, index) => {
    menu.value = menus[index].value; // A clone forgets the choice.
  });
  for (const unseen of copy.querySelectorAll(".notes, script, noscript")) unseen.remove();
  copy.hidden = false;
  copy.style.display = "";
  return copy;
}
