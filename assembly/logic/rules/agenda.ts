// The primitives whose cells have changed under an assumption, first in, first out.

import { cageOf, cagePrimitive, cageSum } from "../../board/layout";
import { MAX_PRIMITIVES } from "../../board/primitives";
import { Table } from "../arrays";
import { firstTouch, nextTouch, primitiveOf } from "../touches";
import { spend } from "../work";
import { needsFilter } from "./filter";

const SLOTS: i32 = 1 << 15;

const QUEUE = changetype<Table<u16>>(memory.data(SLOTS * 2, 16));
const IS_WAITING = changetype<Table<bool>>(memory.data(MAX_PRIMITIVES, 16));

let head: i32 = 0;
let tail: i32 = 0;

function wake(primitive: i32): void {
  spend(1);
  if (IS_WAITING[primitive] || !needsFilter(primitive)) return;
  IS_WAITING[primitive] = true;
  QUEUE[tail] = <u16>primitive;
  tail = (tail + 1) & (SLOTS - 1);
}

export function wakeRulesAt(cell: i32): void {
  for (let touch = firstTouch(cell); touch; touch = nextTouch(touch)) wake(primitiveOf(touch));
}

/** Inner chains have no patterns, so they take a cage's sum as a rule. Its Linear follows its Distinct. */
export function wakeRulesAndCageAt(cell: i32): void {
  wakeRulesAt(cell);
  if (cageOf(cell) >= 0 && cageSum(cageOf(cell)) >= 0) wake(cagePrimitive(cageOf(cell)) + 1);
}

@inline
export function isRuleWaiting(): bool {
  return head != tail;
}

export function nextRule(): i32 {
  const primitive = <i32>QUEUE[head];
  head = (head + 1) & (SLOTS - 1);
  IS_WAITING[primitive] = false;
  return primitive;
}
