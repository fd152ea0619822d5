// Where the whole grid has small tiles, it can be enlarged, and then scrolls in its frame.
/* global byId, board, facing */
/* exported zoom */
"use strict";

const SMALL_TILE = 22; // pixels

const zoom = {
  isOn: () => byId("frame").matches(".zoomed"),

  set(isOn) {
    byId("frame").classList.toggle("zoomed", isOn);
    byId("zoom").setAttribute("aria-pressed", isOn);
  },

  // Scrolls the frame alone, and only if the tile is at its edge or beyond.
  bringIntoView(tile) {
    const [frame, box] = [byId("frame"), tile.getBoundingClientRect()];
    const view = frame.getBoundingClientRect();
    const [left, top] = [box.left - view.left, box.top - view.top];
    if (left < 0 || left > frame.clientWidth - box.width) frame.scrollLeft += left - frame.clientWidth / 2;
    if (top < 0 || top > frame.clientHeight - box.height) frame.scrollTop += top - frame.clientHeight / 2;
  },
};

byId("zoom").addEventListener("click", () => {
  zoom.set(!zoom.isOn());
  const marked = board.element.querySelector(".picked") ?? board.element.querySelector(".hinted");
  if (marked) zoom.bringIntoView(marked);
});

board.element.addEventListener("focusin", (event) => {
  if (event.target.matches(":focus-visible")) zoom.bringIntoView(event.target);
});

new ResizeObserver(() => {
  byId("zoom").hidden = !zoom.isOn() && board.element.offsetWidth / facing.columns >= SMALL_TILE;
}).observe(board.element);
