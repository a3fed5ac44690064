// The "rule of 45". Every house adds up to the same total, so in an area of whole houses, the cells that the cages
// inside it leave over (innies) have a known sum. If cages cover those too, so have their cells outside (outies).

import { MAX_CELLS, clueAt } from "../board/input";
import {
  cageCell,
  cageCount,
  cageOf,
  cageSize,
  cageSum,
  cellCount,
  houseCell,
  houseCount,
  size,
} from "../board/layout";
import { REGION } from "../board/primitives";
import { Table } from "./arrays";
import { bit, lowest } from "./bits";
import { missingSum } from "./cages";
import { firstTurn, houseInTurn, overlap, sees, turnsEnd } from "./geometry";
import { COLUMNS, ROWS, gridCount, lineOf } from "./grids";
import { digitsAt } from "./position";
import { addCell, addHouse, begin, eliminate, found, step, stepCells, stepHouses } from "./step";
import { Technique } from "./techniques";
import { mustStop, spend } from "./work";

const MAX_LEFT_OVER: i32 = 4;
const MAX_LINES: i32 = 4;

const enum Side {
  Innies,
  Outies,
}

const IN_AREA = changetype<Table<u8>>(memory.data(MAX_CELLS, 16));
const CAGE_MET = changetype<Table<u8>>(memory.data(MAX_CELLS, 16));
const CHOSEN = changetype<Table<u32>>(memory.data(MAX_LEFT_OVER * 4, 16));
const USABLE = changetype<Table<u32>>(memory.data(MAX_LEFT_OVER * 4, 16));

/** Whether the step's cells from `index` on can add up to `missing`. Only cells that see each other must differ. */
function canAddUp(index: i32, missing: i32): bool {
  if (index == step.cellCount) return missing == 0;
  let digits = digitsAt(stepCells[index]);
  for (let i = 0; i < index; i++) if (sees(stepCells[i], stepCells[index])) digits &= ~CHOSEN[i];
  if (index + 1 == step.cellCount) digits &= missing > 0 && missing <= size ? bit(missing - 1) : 0;
  spend(8);
  let usable: u32 = 0;
  for (; digits && lowest(digits) < missing; digits &= digits - 1) {
    CHOSEN[index] = digits & -digits;
    if (canAddUp(index + 1, missing - lowest(digits) - 1)) usable |= digits & -digits;
  }
  USABLE[index] |= usable;
  return usable != 0;
}

function trySum(side: Side, sum: i32): bool {
  if (!step.cellCount || step.cellCount > MAX_LEFT_OVER) return false;
  // A constant length would become an unaligned store, which wasm2js cannot convert.
  USABLE.clear(step.cellCount);
  canAddUp(0, sum);
  step.variant = side;
  step.detail = sum;
  step.digits = 0;
  step.eliminationCount = 0;
  for (let i = 0; i < step.cellCount; i++) {
    step.digits |= USABLE[i];
    eliminate(stepCells[i], ~USABLE[i]);
  }
  return found();
}

function hasSum(cell: i32): bool {
  return cageOf(cell) >= 0 && cageSum(cageOf(cell)) >= 0;
}

function sticksOut(cage: i32): bool {
  for (let i = 0; i < cageSize(cage); i++) if (!clueAt(cageCell(cage, i)) && !IN_AREA[cageCell(cage, i)]) return true;
  return false;
}

/** The cell at `index` of the area, which is the step's houses. */
function areaCell(index: i32): i32 {
  return houseCell(stepHouses[index / size], index % size);
}

/** Lists the cells of one side in the step, and returns their sum. */
function listSide(side: Side): i32 {
  let sum = (step.houseCount * size * (size + 1)) / 2;
  step.cellCount = 0;
  CAGE_MET.clear(cageCount);
  for (let index = 0; index < step.houseCount * size && step.cellCount <= MAX_LEFT_OVER; index++) {
    const cell = areaCell(index);
    const cage = cageOf(cell);
    spend(8);
    if (clueAt(cell)) sum -= clueAt(cell);
    else if (side == Side.Innies && (!hasSum(cell) || sticksOut(cage))) addCell(cell);
    else if (!hasSum(cell)) step.cellCount = MAX_LEFT_OVER + 1;
    else if (!CAGE_MET[cage]) {
      CAGE_MET[cage] = 1;
      sum -= missingSum(cage);
      for (let i = 0; i < cageSize(cage); i++) {
        if (!clueAt(cageCell(cage, i)) && !IN_AREA[cageCell(cage, i)]) addCell(cageCell(cage, i));
      }
    }
  }
  return side == Side.Innies ? sum : -sum;
}

/** The area is the step's houses, which share no cell. */
function tryArea(): bool {
  for (let index = 0; index < step.houseCount * size; index++) IN_AREA[areaCell(index)] = 1;
  const hit = trySum(Side.Innies, listSide(Side.Innies)) || trySum(Side.Outies, listSide(Side.Outies));
  IN_AREA.clear(cellCount);
  return hit;
}

/** `second` is -1 for one house alone. */
function tryHouses(first: i32, second: i32): bool {
  begin(Technique.CageRemainder, 0);
  addHouse(first);
  if (second >= 0) addHouse(second);
  return tryArea();
}

function tryLines(grid: i32, axis: i32, first: i32, count: i32): bool {
  begin(Technique.CageRemainder, 0);
  for (let i = 0; i < count; i++) addHouse(lineOf(grid, axis, first + i));
  return tryArea();
}

/** Single houses, then runs of rows or columns, then pairs of regions. */
export function findCageRemainder(): bool {
  for (let turn = 0; turn < houseCount; turn++) if (tryHouses(houseInTurn(turn), -1)) return true;
  for (let count = 2; count <= MAX_LINES && !mustStop(); count++) {
    for (let grid = 0; grid < gridCount; grid++) {
      for (let line = 0; line + count <= size; line++) {
        if (tryLines(grid, ROWS, line, count) || tryLines(grid, COLUMNS, line, count)) return true;
      }
    }
  }
  for (let turn = firstTurn(REGION); turn < turnsEnd(REGION) && !mustStop(); turn++) {
    const first = houseInTurn(turn);
    for (let later = turn + 1; later < turnsEnd(REGION); later++) {
      if (!overlap(first, houseInTurn(later)) && tryHouses(first, houseInTurn(later))) return true;
    }
  }
  return false;
}
