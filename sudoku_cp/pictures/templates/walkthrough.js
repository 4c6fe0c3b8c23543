"use strict";
const byId = (id) => document.getElementById(id);
const { pool, slides } = JSON.parse(byId("data").textContent);
const stageButtons = document.querySelectorAll("[data-stage]");
const last = slides.length - 1;
let current = 0;

function element(tag, ...content) {
  const made = document.createElement(tag);
  made.append(...content);
  return made;
}

function show(index) {
  current = Math.max(0, Math.min(last, index));
  const slide = slides[current];
  // The pool holds only digits and shapes. Anything else on the page is set as text.
  document.querySelector(".board g").innerHTML = slide.scene.map((number) => pool[number]).join("");
  document.querySelector(".legend").replaceChildren(...slide.legend.map(([shape, meaning]) =>
    element("li", byId("icon-" + shape).content.cloneNode(true), meaning)));
  byId("title").textContent = slide.title;
  byId("steps").textContent = slide.steps.join("\n");
  byId("words").replaceChildren(...slide.words.map((line) => element("p", line)));
  byId("progress").textContent = current + " / " + last;
  byId("first").disabled = byId("previous").disabled = current === 0;
  byId("last").disabled = byId("next").disabled = current === last;
  for (const button of stageButtons) {
    if (Number(button.dataset.stage) === slide.stage) button.setAttribute("aria-current", "step");
    else button.removeAttribute("aria-current");
  }
}

const moves = {
  first: () => show(0),
  previous: () => show(current - 1),
  next: () => show(current + 1),
  last: () => show(last),
};
const keys = { Home: moves.first, ArrowLeft: moves.previous, ArrowRight: moves.next, End: moves.last };
for (const [id, move] of Object.entries(moves)) byId(id).addEventListener("click", move);
for (const button of stageButtons) {
  button.addEventListener("click", () =>
    show(slides.findIndex((slide) => slide.stage === Number(button.dataset.stage))));
}
document.addEventListener("keydown", (event) => {
  if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
});
show(0);
