// Two patterns that colour cells by turns, so that all cells of one colour hold a digit and those of the other do not.
//
// Simple colouring follows the houses that have two places for the digit. If two cells of one colour see each other,
// that colour is the false one; otherwise a cell that sees both colours cannot hold the digit. A remote pair follows
// cells with the same two digits that see each other, so a cell that sees both colours holds neither.

import { MAX_CELLS } from "../../board/input";
import { cellCount, houseAt, houseCell, houseCountAt, size } from "../../board/layout";
import { Table } from "../arrays";
import { bit, candidateOf, countOf, highest, lowest } from "../bits";
import { firstPeer, peerAt, placeIn, sees } from "../geometry";
import { digitsAt, placesOf } from "../position";
import { addCell, addNote, begin, eliminate, found, hasCell, step } from "../step";
import { Technique } from "../techniques";
import { mustStop, spend } from "../work";
import { addStrongLink, addWeakLink } from "./links";

const FEWEST_CELLS: i32 = 4;

/** The cells in the order in which they were reached, and for each cell how far it is from the first, plus 1. */
const REACHED = changetype<Table<u16>>(memory.data(MAX_CELLS * 2, 16));
const DEPTHS = changetype<Table<u16>>(memory.data(MAX_CELLS * 2, 16));
const PARENTS = changetype<Table<u16>>(memory.data(MAX_CELLS * 2, 16));
/** The cells of the pattern that is being tried. */
const PATTERN = changetype<Table<u16>>(memory.data(MAX_CELLS * 2, 16));

let reached: i32 = 0;

function reach(cell: i32, from: i32): void {
  if (DEPTHS[cell]) return;
  DEPTHS[cell] = cell == from ? 1 : DEPTHS[from] + 1;
  PARENTS[cell] = <u16>from;
  REACHED[reached++] = <u16>cell;
}

@inline
function colourOf(cell: i32): i32 {
  return ~DEPTHS[cell] & 1;
}

/** Starts a step with the first `length` cells of PATTERN, and notes their colours. */
function describe(technique: Technique, digits: u32, length: i32): void {
  begin(technique, digits);
  for (let i = 0; i < length; i++) {
    addCell(PATTERN[i]);
    addNote(colourOf(PATTERN[i]));
  }
}

function eliminateSeenByBothColours(length: i32): void {
  spend(cellCount * length);
  for (let cell = 0; cell < cellCount; cell++) {
    if (!(digitsAt(cell) & step.digits) || hasCell(cell)) continue;
    let colours: u32 = 0;
    for (let i = 0; i < length; i++) if (sees(cell, PATTERN[i])) colours |= bit(colourOf(PATTERN[i]));
    if (colours == 3) eliminate(cell, step.digits);
  }
}

function describeCluster(digit: i32): void {
  describe(Technique.SimpleColoring, bit(digit), reached);
  for (let i = 1; i < reached; i++)
    addStrongLink(candidateOf(PARENTS[REACHED[i]], digit), candidateOf(REACHED[i], digit));
}

function findClash(digit: i32): bool {
  spend(reached * reached);
  for (let i = 0; i < reached; i++) {
    for (let j = 0; j < i; j++) {
      const colour = colourOf(REACHED[i]);
      if (colour != colourOf(REACHED[j]) || !sees(REACHED[i], REACHED[j])) continue;
      describeCluster(digit);
      addNote(REACHED[j]);
      addNote(REACHED[i]);
      for (let k = 0; k < reached; k++) if (colourOf(REACHED[k]) == colour) eliminate(REACHED[k], bit(digit));
      if (found()) return true;
    }
  }
  return false;
}

function findInCluster(start: i32, digit: i32): bool {
  reached = 0;
  reach(start, start);
  for (let next = 0; next < reached; next++) {
    const cell = <i32>(PATTERN[next] = REACHED[next]);
    for (let i = 0; i < houseCountAt(cell); i++) {
      const house = houseAt(cell, i);
      const others = placesOf(house, digit) & ~placeIn(house, cell);
      if (countOf(others) == 1) reach(houseCell(house, lowest(others)), cell);
    }
  }
  if (reached < FEWEST_CELLS) return false;
  if (findClash(digit)) return true;
  describeCluster(digit);
  eliminateSeenByBothColours(reached);
  return found();
}

export function findSimpleColoring(): bool {
  for (let digit = 0; digit < size && !mustStop(); digit++) {
    DEPTHS.clear(cellCount);
    for (let cell = 0; cell < cellCount; cell++) {
      if (digitsAt(cell) & bit(digit) && !DEPTHS[cell] && findInCluster(cell, digit)) return true;
    }
  }
  return false;
}

/** Tries the way from the first cell to `last`. */
function foundPath(last: i32): bool {
  const pair = digitsAt(last);
  const length = <i32>DEPTHS[last];
  for (let i = length - 1, cell = last; i >= 0; i--, cell = PARENTS[cell]) PATTERN[i] = <u16>cell;
  describe(Technique.RemotePair, pair, length);
  for (let i = 0; i < length; i++) {
    const held = i & 1 ? highest(pair) : lowest(pair);
    addStrongLink(candidateOf(PATTERN[i], lowest(pair ^ bit(held))), candidateOf(PATTERN[i], held));
    if (i + 1 < length) addWeakLink(candidateOf(PATTERN[i], held), candidateOf(PATTERN[i + 1], held));
  }
  eliminateSeenByBothColours(length);
  return found();
}

export function findRemotePair(): bool {
  for (let start = 0; start < cellCount && !mustStop(); start++) {
    if (countOf(digitsAt(start)) != 2) continue;
    DEPTHS.clear(cellCount);
    reached = 0;
    reach(start, start);
    for (let next = 0; next < reached; next++) {
      const cell = <i32>REACHED[next];
      if (<i32>DEPTHS[cell] >= FEWEST_CELLS && colourOf(cell) && foundPath(cell)) return true;
      spend(firstPeer(cell + 1) - firstPeer(cell));
      for (let i = firstPeer(cell); i < firstPeer(cell + 1); i++)
        if (digitsAt(peerAt(i)) == digitsAt(start)) reach(peerAt(i), cell);
    }
  }
  return false;
}
