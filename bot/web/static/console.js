// The queue by keyboard. Everything here can also be done with the page's own forms.
"use strict";

const pairs = [...document.querySelectorAll(".pair")];
let current = null;
let leaving = false;

function mark(pair) {
  current?.classList.remove("current");
  current = pair;
  current?.classList.add("current");
}

function move(by) {
  const pair = pairs[pairs.indexOf(current) + by];
  pair?.focus({ preventScroll: true });
  pair?.scrollIntoView({ block: "nearest" });
}

function decide(action) {
  current?.closest(".group").querySelector(`.decide [value=${action}]`)?.click();
}

function edit() {
  if (!current) return;
  current.querySelector("details").open = true;
  const box = current.querySelector("textarea");
  box.focus();
  box.setSelectionRange(box.value.length, box.value.length);
}

const keys = {
  j: () => move(1),
  k: () => move(-1),
  x: () => current?.querySelector("[type=checkbox]").click(),
  a: () => decide("approve"),
  r: () => decide("reject"),
  e: edit,
  u: () => document.getElementById("undo")?.requestSubmit(),
  "/": () => document.querySelector("[type=search]").select(),
};

function typing(event) {
  const { key, target } = event;
  if (key === "Escape") {
    target.closest("details")?.removeAttribute("open");
    current?.focus({ preventScroll: true });
  } else if (key === "Enter" && !event.shiftKey && target.matches("textarea")) {
    event.preventDefault();
    target.form.requestSubmit();
  }
}

document.addEventListener("keydown", (event) => {
  // An input method's Enter picks a character. Safari reports that only by the key code 229.
  if (event.isComposing || event.keyCode === 229 || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("textarea, select, [type=search]")) return typing(event);
  // A key that is held down must not decide groups that nobody has seen.
  if (!Object.hasOwn(keys, event.key) || (event.repeat && !"jk".includes(event.key))) return;
  event.preventDefault();
  keys[event.key]();
});

document.addEventListener("focusin", ({ target }) => mark(target.closest(".pair") ?? current));

document.addEventListener("change", ({ target }) => {
  if (target.matches(".filters select")) target.form.requestSubmit();
  if (!target.matches("[type=checkbox]")) return;
  const ticked = target.closest(".group").querySelectorAll(":checked").length;
  for (const button of target.form.querySelectorAll("button")) {
    button.disabled = !ticked;
    button.querySelector(".ticked").textContent = ticked;
  }
});

document.addEventListener("submit", (event) => {
  if (leaving) event.preventDefault();
  leaving = true;
});
window.addEventListener("pageshow", () => { leaving = false; });

const groups = [...document.querySelectorAll(".group")];
const resumed = location.hash ? groups.find((group) => `#${group.id}` === location.hash) ?? groups.at(-1) : groups[0];
mark(resumed?.querySelector(".pair"));
