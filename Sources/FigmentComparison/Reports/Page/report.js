"use strict";

const form = document.getElementById("controls");
const main = document.querySelector("main");
const cards = [...main.querySelectorAll("article")];
const words = cards.map((card) => card.textContent.toLowerCase());
const { filter, mode, zoom, ground } = form.elements;
let blinking;

function applyFilter() {
  const statuses = new FormData(form).getAll("status");
  const wanted = filter.value.toLowerCase().split(/\s+/);
  cards.forEach((card, index) => {
    card.hidden = !statuses.includes(card.dataset.status) || !wanted.every((word) => words[index].includes(word));
  });
  document.getElementById("nothing").hidden = cards.some((card) => !card.hidden);
}

function applyView() {
  main.dataset.mode = mode.value;
  main.dataset.ground = ground.value;
  main.classList.toggle("zoomed", zoom.value !== "fit");
  main.style.setProperty("--zoom", zoom.value);
  clearInterval(blinking);
  if (mode.value === "blink" && !matchMedia("(prefers-reduced-motion)").matches) blinking = setInterval(flip, 600);
  reveal(document.activeElement.closest("article"));
}

// The controls stay at the top, and must not cover the card.
function reveal(card) {
  document.documentElement.style.scrollPaddingTop = `${form.offsetHeight + 8}px`;
  card?.scrollIntoView();
}

function flip() {
  main.classList.toggle("flipped");
}

// A gallery's pictures share one scale, so that a pixel lies in the same place in each.
function fit(gallery) {
  const images = [...gallery.querySelectorAll("img")];
  const width = Math.max(1, ...images.map((image) => image.naturalWidth));
  gallery.style.setProperty("--width", width);
  for (const image of images) image.style.setProperty("--share", image.naturalWidth / width || 1);
}

function slide(gallery, percent) {
  const slider = gallery?.querySelector("input");
  if (!slider) return;
  slider.value = percent(slider.valueAsNumber);
  gallery.style.setProperty("--split", `${slider.value}%`);
}

function stepCard(step) {
  const shown = cards.filter((card) => !card.hidden);
  const card = shown[shown.indexOf(document.activeElement.closest("article")) + step];
  card?.focus({ preventScroll: true });
  reveal(card);
}

function stepZoom(step) {
  zoom.selectedIndex = Math.min(Math.max(zoom.selectedIndex + step, 0), zoom.length - 1);
  applyView();
}

function chooseMode(index) {
  mode[index].checked = true;
  applyView();
}

const keys = {
  j: () => stepCard(1),
  k: () => stepCard(-1),
  1: () => chooseMode(0),
  2: () => chooseMode(1),
  3: () => chooseMode(2),
  4: () => chooseMode(3),
  "+": () => stepZoom(1),
  "=": () => stepZoom(1),
  "-": () => stepZoom(-1),
  "/": () => filter.focus(),
  b: () => {
    chooseMode(2);
    clearInterval(blinking);
    flip();
  },
};

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const arrow = { ArrowLeft: -5, ArrowRight: 5 }[event.key];
  if (event.target === filter) {
    if (event.key !== "Enter") return;
    stepCard(1);
  } else if (arrow && mode.value === "slider" && event.target.matches("article")) {
    slide(event.target.querySelector(".gallery"), (percent) => percent + arrow);
  } else if (Object.hasOwn(keys, event.key)) {
    keys[event.key]();
  } else {
    return;
  }
  event.preventDefault();
});

for (const type of ["pointerdown", "pointermove"]) {
  main.addEventListener(type, (event) => {
    if (event.buttons !== 1 || mode.value !== "slider" || !event.target.matches(".pane")) return;
    const box = event.target.getBoundingClientRect();
    slide(event.target.closest(".gallery"), () => (100 * (event.clientX - box.left)) / box.width);
  });
}

main.addEventListener("input", (event) => slide(event.target.closest(".gallery"), (percent) => percent));
main.addEventListener("load", (event) => fit(event.target.closest(".gallery")), true);
form.addEventListener("input", (event) => (["filter", "status"].includes(event.target.name) ? applyFilter() : applyView()));
form.addEventListener("submit", (event) => event.preventDefault());
main.querySelectorAll(".gallery").forEach(fit);
form.hidden = false;
