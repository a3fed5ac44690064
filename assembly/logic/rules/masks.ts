// What a filter works on: for each index of a primitive, the digits that its cell may have, and those that the
// primitive leaves it.

import { lengthOf } from "../../board/primitives";
import { cellOf as memberOf } from "../../board/primitives";
import { Table } from "../arrays";
import { digitsAt, placedAt } from "../position";
import { spend } from "../work";

/** Longer primitives are left alone. */
export const MAX_LENGTH: i32 = 1024;

export const MASKS = changetype<Table<u32>>(memory.data(MAX_LENGTH * 4, 16));
export const KEPT = changetype<Table<u32>>(memory.data(MAX_LENGTH * 4, 16));

/** The candidates of an open cell, or the digit of a filled one. */
@inline
export function optionsAt(cell: i32): u32 {
  return digitsAt(cell) | placedAt(cell);
}

/** Fills MASKS from the position. False if the primitive is too long. */
export function loadMasks(primitive: i32): bool {
  const length = lengthOf(primitive);
  if (length > MAX_LENGTH) return false;
  spend(length);
  for (let i = 0; i < length; i++) MASKS[i] = optionsAt(memberOf(primitive, i));
  return true;
}
