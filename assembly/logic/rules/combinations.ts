// Which digits a Sequence or a further Distinct leaves its cells. An automaton often counts on its cells being in one
// house, so where they all see each other, only the ways with no digit twice are kept.

import { size } from "../../board/layout";
import {
  DISTINCT,
  fromState,
  kindOf,
  layerOf,
  lengthOf,
  stateCountOf,
  toState,
  valuesOfTransition,
} from "../../board/primitives";
import { cellOf as memberOf } from "../../board/primitives";
import { Table } from "../arrays";
import { sees } from "../geometry";
import { spend } from "../work";
import { KEPT, MASKS } from "./masks";

/** With more partial fillings than this, the automaton alone decides. */
const MAX_FILLINGS: i32 = 1 << 13;

const REACHED: u8 = 1;
const ON_A_WAY: u8 = 2;
const STATES = changetype<Table<u8>>(memory.data(1 << 16, 16));

/** A hash set. An entry is the state << 32 | the digits used so far << 2, with 2 set, and 1 if they can be completed. */
const FILLINGS = changetype<Table<u64>>(memory.data(2 * MAX_FILLINGS * 8, 16));
const FILLED_SLOTS = changetype<Table<u16>>(memory.data(MAX_FILLINGS * 2, 16));
const USABLE = changetype<Table<u32>>(memory.data(32 * 4, 16));

let primitive: i32 = 0;
let fillingCount: i32 = 0;

/** Keeps the digits on some way through the automaton, and marks the states of those ways. */
function runAutomaton(): bool {
  const length = lengthOf(primitive);
  const last = stateCountOf(primitive) - 1;
  STATES.clear(last + 1);
  STATES[0] = REACHED;
  spend((<i32>(layerOf(primitive, length) - layerOf(primitive, 0))) >> 2);
  for (let i = 0; i < length; i++) {
    for (let move = layerOf(primitive, i), end = layerOf(primitive, i + 1); move < end; move += 8) {
      if (STATES[fromState(move)] && valuesOfTransition(move) & MASKS[i]) STATES[toState(move)] = REACHED;
    }
  }
  if (!STATES[last]) return false;
  STATES[last] = ON_A_WAY;
  for (let i = length - 1; i >= 0; i--) {
    KEPT[i] = 0;
    for (let move = layerOf(primitive, i), end = layerOf(primitive, i + 1); move < end; move += 8) {
      const digits = valuesOfTransition(move) & MASKS[i];
      if (!digits || STATES[toState(move)] != ON_A_WAY || !STATES[fromState(move)]) continue;
      STATES[fromState(move)] = ON_A_WAY;
      KEPT[i] |= digits;
    }
  }
  return true;
}

function firstMoveFrom(state: i32, index: i32): usize {
  let low = layerOf(primitive, index);
  for (let high = layerOf(primitive, index + 1); low < high;) {
    const middle = low + (((high - low) >> 4) << 3);
    if (fromState(middle) < state) low = middle + 8;
    else high = middle;
  }
  return low;
}

function tryDigits(index: i32, digits: u32, nextState: i32, used: u32): bool {
  let usable: u32 = 0;
  for (let rest = digits & KEPT[index] & ~used; rest; rest &= rest - 1) {
    if (canFill(index + 1, nextState, used | (rest & -rest))) usable |= rest & -rest;
  }
  USABLE[index] |= usable;
  return usable != 0;
}

/** Whether the cells from `index` on can be filled. */
function canFill(index: i32, state: i32, used: u32): bool {
  if (index == lengthOf(primitive)) return true;
  spend(4);
  const key = ((<u64>state) << 32) | (used << 2) | 2;
  let slot = <i32>(((used + <u32>state * 0x85ebca6b) * 0x9e3779b1) >> 18);
  for (; FILLINGS[slot]; slot = (slot + 1) & (2 * MAX_FILLINGS - 1)) {
    if ((FILLINGS[slot] | 1) == (key | 1)) return (FILLINGS[slot] & 1) != 0;
  }
  if (fillingCount == MAX_FILLINGS) return false;
  FILLINGS[slot] = key;
  FILLED_SLOTS[fillingCount++] = <u16>slot;

  let fits = false;
  if (kindOf(primitive) == DISTINCT) fits = tryDigits(index, ~0, 0, used);
  else {
    const end = layerOf(primitive, index + 1);
    for (let move = firstMoveFrom(state, index); move < end && fromState(move) == state; move += 8) {
      if (STATES[toState(move)] == ON_A_WAY && tryDigits(index, valuesOfTransition(move), toState(move), used))
        fits = true;
    }
  }
  FILLINGS[slot] = key | u64(fits);
  return fits;
}

function allSeeEachOther(): bool {
  for (let i = 1; i < lengthOf(primitive); i++) {
    for (let j = 0; j < i; j++) if (!sees(memberOf(primitive, i), memberOf(primitive, j))) return false;
  }
  return true;
}

/** Fills KEPT from MASKS. False if there is no way. */
export function filterCombinations(next: i32): bool {
  primitive = next;
  const length = lengthOf(primitive);
  if (kindOf(primitive) == DISTINCT) {
    if (length > size) return false;
    for (let i = 0; i < length; i++) KEPT[i] = MASKS[i];
  } else if (!runAutomaton()) return false;
  if (length < 2 || length > size || !allSeeEachOther()) return true;

  USABLE.clear(length);
  fillingCount = 0;
  const fits = canFill(0, 0, 0);
  for (let i = 0; i < fillingCount; i++) FILLINGS[FILLED_SLOTS[i]] = 0;
  if (fillingCount == MAX_FILLINGS) return true;
  for (let i = 0; i < length; i++) KEPT[i] = USABLE[i];
  return fits;
}
