// Pairs as links between candidates.

import { DISTINCT, PAIR, kindOf, lengthOf, partnersOf } from "../../board/primitives";
import { cellOf as memberOf } from "../../board/primitives";
import { Table } from "../arrays";
import { MAX_CANDIDATES, bit, candidateOf, cellOf, digitOf, lowest } from "../bits";
import { digitsAt } from "../position";
import { firstTouch, nextTouch, primitiveOf } from "../touches";
import { spend } from "../work";

/** The digits of a Pair's other cell that go with one of `digits` in the cell on `side`. */
export function supportOf(pair: i32, side: i32, digits: u32): u32 {
  let support: u32 = 0;
  for (; digits; digits &= digits - 1) support |= partnersOf(pair, side, lowest(digits));
  return support;
}

/** Which of a Pair's two cells this is. */
@inline
function sideOf(pair: i32, cell: i32): i32 {
  return i32(memberOf(pair, 0) != cell);
}

/** The candidates that `listPairRivals` found. One may be there twice. */
export const PAIR_RIVALS = changetype<Table<u16>>(memory.data(MAX_CANDIDATES * 2, 16));
const MOST_RIVALS: i32 = MAX_CANDIDATES / 2;

/** Lists the candidates that some Pair forbids beside this one, and counts them. */
export function listPairRivals(cell: i32, digit: i32): i32 {
  let count = 0;
  for (let touch = firstTouch(cell); touch && count < MOST_RIVALS; touch = nextTouch(touch)) {
    const pair = primitiveOf(touch);
    spend(1);
    if (kindOf(pair) != PAIR) continue;
    const side = sideOf(pair, cell);
    const other = memberOf(pair, side ^ 1);
    for (let rest = digitsAt(other) & ~partnersOf(pair, side, digit); rest; rest &= rest - 1) {
      PAIR_RIVALS[count++] = <u16>candidateOf(other, lowest(rest));
    }
  }
  return count;
}

/** A Pair or a further Distinct by which candidates of two different cells clash, or -1. */
export function ruleBetween(one: i32, other: i32): i32 {
  for (let touch = firstTouch(cellOf(one)); touch; touch = nextTouch(touch)) {
    const primitive = primitiveOf(touch);
    spend(1);
    if (kindOf(primitive) == PAIR) {
      const side = sideOf(primitive, cellOf(one));
      if (memberOf(primitive, side ^ 1) != cellOf(other)) continue;
      if (!(partnersOf(primitive, side, digitOf(one)) & bit(digitOf(other)))) return primitive;
    } else if (kindOf(primitive) == DISTINCT && digitOf(one) == digitOf(other)) {
      for (let i = 0; i < lengthOf(primitive); i++) if (memberOf(primitive, i) == cellOf(other)) return primitive;
    }
  }
  return -1;
}
