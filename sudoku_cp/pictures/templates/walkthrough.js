"use strict";
const byId = (id) => document.getElementById(id);
const { pool, slides } = JSON.parse(byId("data").textContent);
const stageButtons = [...document.querySelectorAll("[data-stage]")];
const last = slides.length - 1;
// With a `hint` of 1 or more, the step is not shown yet. `part` counts the cases of a net.
let step = 0, hint = 0, part = 1;

const within = (number, least, most) => Math.max(least, Math.min(most, Math.trunc(number) || 0));

function element(tag, ...content) {
  const made = document.createElement(tag);
  made.append(...content);
  return made;
}

// Unlike a disabled button, such a one keeps the keyboard's focus.
function allow(id, isAllowed) {
  byId(id).setAttribute("aria-disabled", !isAllowed);
}

function draw(view) {
  // The pool holds only digits and shapes. Anything else on the page is set as text.
  document.querySelector(".board .scene").innerHTML = view.scene.map((each) => pool[each]).join("");
  document.querySelector(".legend").replaceChildren(...view.legend.map(([shape, meaning]) =>
    element("li", byId("icon-" + shape).content.cloneNode(true), meaning)));
  for (const id of ["words", "terms"]) byId(id).replaceChildren(...view[id].map((line) => element("p", line)));
  byId("panel").scrollTop = 0;
}

function show(toStep, toHint = 0, toPart = 1) {
  step = within(toStep, 0, last);
  const { stage, title, views, nudges, notation } = slides[step];
  hint = within(toHint, 0, nudges.length);
  part = hint ? 1 : within(toPart, 1, views.length);
  draw(hint ? nudges[hint - 1] : views[part - 1]);
  const stageButton = stageButtons[stage - 1];
  const state = !stageButton || stageButton.className === "open" ? "" : ` (${stageButton.className})`;
  byId("title").textContent = hint ? `Hint ${hint} of ${nudges.length}` : title;
  byId("place").textContent = `Step ${step} of ${last}` + (stageButton ? `, stage ${stage}${state}` : "");
  byId("steps").textContent = hint ? "" : notation.join("\n");
  byId("ask").hidden = hint > 0 || !notation.length;
  byId("written").hidden = byId("ask").hidden || !byId("notation").checked;
  byId("cases").hidden = hint > 0 || views.length === 1;
  byId("case").textContent = part < views.length ? `Case ${part} of ${views.length - 1}` : "Result";
  byId("hint").textContent = hint && hint === nudges.length ? "Show" : hint ? "More" : "Hint";
  for (const id of ["first", "previous"]) allow(id, step > 0);
  for (const id of ["hint", "next", "last"]) allow(id, step < last);
  allow("case-before", part > 1);
  allow("case-after", part < views.length);
  for (const button of stageButtons) {
    if (button === stageButton) button.setAttribute("aria-current", "step");
    else button.removeAttribute("aria-current");
  }
  const address = `#step=${step}` + (hint ? `&hint=${hint}` : "") + (part > 1 ? `&case=${part}` : "");
  if (address !== (location.hash || "#step=0")) history.replaceState(null, "", address);
}

function showAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  show(...["step", "hint", "case"].map((name) => Number(asked.get(name))));
}

const moves = {
  first: () => show(0),
  previous: () => show(step - 1),
  hint: () => hint ? show(step, hint < slides[step].nudges.length ? hint + 1 : 0) : show(step + 1, 1),
  next: () => show(hint ? step : step + 1),
  last: () => show(last),
  "case-before": () => show(step, hint, part - 1),
  "case-after": () => show(step, hint, part + 1),
};
const keys = { Home: moves.first, ArrowLeft: moves.previous, h: moves.hint, H: moves.hint, ArrowRight: moves.next, End: moves.last };
for (const [id, move] of Object.entries(moves)) byId(id).addEventListener("click", move);
for (const button of stageButtons) {
  button.addEventListener("click", () => {
    show(slides.findIndex((slide) => slide.stage === Number(button.dataset.stage)));
    scrollTo(0, 0);
  });
}
byId("notation").addEventListener("change", () => {
  byId("written").hidden = !byId("notation").checked;
  byId("written").scrollIntoView({ block: "nearest" });
});
document.addEventListener("keydown", (event) => {
  if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
});
addEventListener("hashchange", showAddress);
showAddress();
