// Making the page match a newer copy of it, without disturbing the focus, the scrolling, an open
// card, or a field that is still being typed in.
"use strict";

const controlOf = (field) => field.querySelector("input, select, textarea");
const lines = (text) => text.replaceAll("\r\n", "\n");

function isEdited(field) {
  return controlOf(field).value !== lines(field.querySelector("[type=hidden]").value);
}

// `sent` has the values, by id, of the controls that `fresh` is the answer to.
function morph(old, fresh, sent) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  } else if (old.matches(".field")) {
    morphField(old, fresh, sent);
  } else if (!old.matches("[data-keep]")) {
    morphElement(old, fresh, sent);
  }
}

function morphField(old, fresh, sent) {
  const control = controlOf(old);
  const typed = control.value;
  const answered = sent.has(control.id);
  if (!answered && isEdited(old) && typed !== controlOf(fresh).value) return;
  const value = answered && sent.get(control.id) !== typed ? typed : controlOf(fresh).value;
  morphElement(old, fresh, sent);
  if (control.value !== value) control.value = value;
}

function morphElement(old, fresh, sent) {
  for (const name of old.getAttributeNames()) {
    if (!["open", "data-busy"].includes(name) && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const unmatched = [...old.childNodes];
  const children = [...fresh.childNodes].map((child) => {
    const at = unmatched.findIndex((one) => one.nodeName === child.nodeName && one.id === child.id);
    if (at < 0) return child;
    const [match] = unmatched.splice(at, 1);
    morph(match, child, sent);
    return match;
  });
  unmatched.forEach((child) => child.remove());
  // Moving an element would take its focus, so the text between elements is what moves.
  children.forEach((child, at) => {
    const stays = child.parentNode === old && child.nodeType === Node.ELEMENT_NODE;
    while (stays && old.childNodes[at] !== child) old.childNodes[at].remove();
    if (old.childNodes[at] !== child) old.insertBefore(child, old.childNodes[at] ?? null);
  });
}
