// Straight lines on the grid. A point is {x, y}, in tiles' widths from the grid's top left corner.
/* global CELLS, placeOf, cellAt, pathOf */
/* exported middleOf, distance, nearestCell, lineTowards, lineBetween, lineNear */
"use strict";

const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

function middleOf(cell) {
  const { row, column } = placeOf(cell);
  return { x: column - 0.5, y: row - 0.5 };
}

// Undefined if no tile's middle is within reach.
function nearestCell(point, reach) {
  const away = (cell) => distance(middleOf(cell), point);
  return CELLS.filter((cell) => away(cell) <= reach).sort((one, other) => away(one) - away(other))[0];
}

// The cells from `start`, in whichever of the eight directions is nearest to the point's. An edge or a hole stops it.
function lineTowards(start, point) {
  const from = middleOf(start);
  const [across, down] = [point.x - from.x, point.y - from.y];
  const angle = (Math.round(Math.atan2(down, across) / (Math.PI / 4)) * Math.PI) / 4;
  const step = { x: Math.round(Math.cos(angle)), y: Math.round(Math.sin(angle)) };
  const steps = Math.round((across * step.x + down * step.y) / (step.x ** 2 + step.y ** 2));
  const line = [start];
  for (let at = 1; at <= steps; at++) {
    const cell = cellAt(from.x + at * step.x, from.y + at * step.y);
    if (cell === null) break;
    line.push(cell);
  }
  return line;
}

// Null if the two are not in line.
function lineBetween(start, end) {
  const line = lineTowards(start, middleOf(end));
  return line.at(-1) === end ? line : null;
}

// The line of whichever word has its ends nearest to the two points, if each is within reach.
function lineNear(words, from, to, reach) {
  const miss = (line) => Math.max(distance(from, middleOf(line[0])), distance(to, middleOf(line.at(-1))));
  const lines = words.map(pathOf).flatMap((line) => [line, [...line].reverse()]);
  return lines.filter((line) => miss(line) <= reach).sort((one, other) => miss(one) - miss(other))[0];
}
