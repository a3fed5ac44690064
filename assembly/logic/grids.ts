// The grids of a board, found from its houses: `size` rows and `size` columns, where place j of row i is place i of
// column j. Fish and the rule of 45 work within one.

import { MAX_HOUSES, houseAt, houseCell, houseCount, houseCountAt, houseRole, size } from "../board/layout";
import { COLUMN, ROW } from "../board/primitives";
import { Table } from "./arrays";

export const ROWS: i32 = 0;
export const COLUMNS: i32 = 1;

const LINES = changetype<Table<u8>>(memory.data(MAX_HOUSES * 64, 16));

export let gridCount: i32 = 0;

/** The house that is this row or column of a grid. `axis` is ROWS or COLUMNS, and `axis ^ 1` the other. */
@inline
export function lineOf(grid: i32, axis: i32, index: i32): i32 {
  return LINES[(grid << 6) + (axis << 5) + index];
}

function lineFrom(cell: i32, role: i32): i32 {
  for (let i = 0; i < houseCountAt(cell); i++) {
    const house = houseAt(cell, i);
    if (houseRole(house) == role && houseCell(house, 0) == cell) return house;
  }
  return -1;
}

/** Lists as the next grid the one with this top row, and says whether there is one. */
function listLines(top: i32): bool {
  const left = lineFrom(houseCell(top, 0), COLUMN);
  if (left < 0) return false;
  for (let i = 0; i < size; i++) {
    const row = lineFrom(houseCell(left, i), ROW);
    const column = lineFrom(houseCell(top, i), COLUMN);
    if (row < 0 || column < 0) return false;
    LINES[(gridCount << 6) + (ROWS << 5) + i] = <u8>row;
    LINES[(gridCount << 6) + (COLUMNS << 5) + i] = <u8>column;
  }
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < size; j++) {
      if (houseCell(lineOf(gridCount, ROWS, i), j) != houseCell(lineOf(gridCount, COLUMNS, j), i)) return false;
    }
  }
  return true;
}

export function findGrids(): void {
  gridCount = 0;
  for (let house = 0; house < houseCount; house++) if (houseRole(house) == ROW && listLines(house)) gridCount++;
}
