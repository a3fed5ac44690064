// For each cell, the primitives on it that are neither houses nor cages, as a linked list.

import { MAX_CELLS } from "../board/input";
import { cellCount, otherAt, otherCount } from "../board/layout";
import { MAX_PRIMITIVES, lengthOf, rulesEnd } from "../board/primitives";
import { cellOf as memberOf } from "../board/primitives";
import { Table } from "./arrays";

const FIRST = changetype<Table<usize>>(memory.data(MAX_CELLS * 4, 16));

/** u16 a primitive, set by the binding: primitives with the same number come from one rule. */
export const SOURCES = memory.data(MAX_PRIMITIVES * 2, 16);

@inline
export function sourceOf(primitive: i32): i32 {
  return load<u16>(SOURCES + primitive * 2);
}

/** 0 if there is none. */
@inline
export function firstTouch(cell: i32): usize {
  return FIRST[cell];
}

@inline
export function nextTouch(touch: usize): usize {
  return load<usize>(touch);
}

@inline
export function primitiveOf(touch: usize): i32 {
  return load<i32>(touch, 4);
}

/**
 * Whether only houses and a cage bear on the cell. `valuesSwap` holds of such cells even where it fails for the board,
 * so the uniqueness techniques keep to them.
 */
@inline
export function isPlain(cell: i32): bool {
  return !FIRST[cell];
}

/** Grows the memory up to an address. */
function reserveUpTo(end: usize): void {
  const missing = <i32>(end >> 16) + 1 - memory.size();
  if (missing > 0 && memory.grow(missing) < 0) unreachable();
}

export function listTouches(): void {
  FIRST.clear(cellCount);
  // The lists follow the rules on the heap.
  let touchesEnd: usize = (rulesEnd + 15) & ~15;
  for (let other = otherCount - 1; other >= 0; other--) {
    const primitive = otherAt(other);
    reserveUpTo(touchesEnd + lengthOf(primitive) * 8);
    for (let i = 0; i < lengthOf(primitive); i++, touchesEnd += 8) {
      store<usize>(touchesEnd, FIRST[memberOf(primitive, i)]);
      store<i32>(touchesEnd, primitive, 4);
      FIRST[memberOf(primitive, i)] = touchesEnd;
    }
  }
}
