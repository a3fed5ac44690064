// Sue de Coq. Some cells where a line crosses a region, the core, have two or more digits too many. Further cells of
// the line take up some of those, and further cells of the region take up others, until there are as many cells as
// digits and none can stand twice. So each digit is used, and leaves the rest of its line or region.

import { houseCell, houseCount, houseRole } from "../../board/layout";
import { COLUMN, REGION } from "../../board/primitives";
import { Table } from "../arrays";
import { bit, countOf, hasSeveral, lowest } from "../bits";
import { firstTurn, houseInTurn, overlap, placeIn, turnsEnd } from "../geometry";
import { digitsAt, openPlaces } from "../position";
import { addCells, addHouse, addNote, begin, eliminate, found } from "../step";
import { Technique } from "../techniques";
import { mustStop, spend } from "../work";

/** The most cells in the core, and in each arm. */
const MOST_CELLS: i32 = 4;
const MOST_ARMS: i32 = 512;

/** The arms in the line, then those in the region: the places of each, and its digits. */
const ARMS = changetype<Table<u32>>(memory.data(2 * MOST_ARMS * 8, 16));

let line: i32 = 0;
let region: i32 = 0;
let coreDigits: u32 = 0;
/** How many more digits than cells the core has. */
let surplus: i32 = 0;
let armCount: i32 = 0;

/** By how much an arm lessens the surplus. */
@inline
function relief(places: u32, digits: u32): i32 {
  return countOf(places) - countOf(digits & ~coreDigits);
}

function listArms(house: i32, open: u32, places: u32, digits: u32, end: i32): void {
  if (
    places &&
    digits & coreDigits &&
    relief(places, digits) > 0 &&
    relief(places, digits) < surplus &&
    armCount < end
  ) {
    ARMS[2 * armCount] = places;
    ARMS[2 * armCount++ + 1] = digits;
  }
  for (let rest = open; rest && countOf(places) < MOST_CELLS; rest &= rest - 1) {
    const more = digits | digitsAt(houseCell(house, lowest(rest)));
    spend(1);
    if (countOf(more & ~coreDigits) < MOST_CELLS)
      listArms(house, rest & (rest - 1), places | bit(lowest(rest)), more, end);
  }
}

/** Places of the line, as the region's. */
function inRegion(places: u32): u32 {
  let result: u32 = 0;
  for (; places; places &= places - 1) result |= placeIn(region, houseCell(line, lowest(places)));
  return result;
}

function foundWith(core: u32, lineArm: i32, regionArm: i32): bool {
  const inLine = ARMS[2 * lineArm];
  const lineDigits = ARMS[2 * lineArm + 1];
  const beside = ARMS[2 * regionArm];
  const regionDigits = ARMS[2 * regionArm + 1];
  if (lineDigits & regionDigits & coreDigits || relief(inLine, lineDigits) + relief(beside, regionDigits) != surplus)
    return false;
  if (inRegion(inLine) & beside) return false;
  begin(Technique.SueDeCoq, coreDigits | lineDigits | regionDigits);
  addHouse(line);
  addHouse(region);
  addCells(line, core);
  addCells(line, inLine);
  addCells(region, beside);
  addNote(countOf(core));
  addNote(countOf(inLine));
  const leaveLine = lineDigits | (coreDigits & ~regionDigits);
  const leaveRegion = regionDigits | (coreDigits & ~lineDigits);
  const restOfLine = openPlaces(line) & ~core & ~inLine;
  for (let rest = restOfLine; rest; rest &= rest - 1) eliminate(houseCell(line, lowest(rest)), leaveLine);
  for (let rest = openPlaces(region) & ~inRegion(core) & ~beside; rest; rest &= rest - 1) {
    const cell = houseCell(region, lowest(rest));
    eliminate(cell, placeIn(line, cell) & restOfLine ? leaveRegion & ~leaveLine : leaveRegion);
  }
  return found();
}

function findArms(core: u32): bool {
  armCount = 0;
  listArms(line, openPlaces(line) & ~core, 0, 0, MOST_ARMS);
  const lineArms = armCount;
  if (lineArms) listArms(region, openPlaces(region) & ~inRegion(core), 0, 0, 2 * MOST_ARMS);
  spend(lineArms * (armCount - lineArms));
  for (let lineArm = 0; lineArm < lineArms; lineArm++) {
    for (let regionArm = lineArms; regionArm < armCount; regionArm++)
      if (foundWith(core, lineArm, regionArm)) return true;
  }
  return false;
}

function pickCore(open: u32, core: u32, digits: u32): bool {
  coreDigits = digits;
  surplus = countOf(digits) - countOf(core);
  if (hasSeveral(core) && surplus >= 2 && findArms(core)) return true;
  for (let rest = open; rest && countOf(core) < MOST_CELLS && !mustStop(); rest &= rest - 1) {
    spend(1);
    if (pickCore(rest & (rest - 1), core | bit(lowest(rest)), digits | digitsAt(houseCell(line, lowest(rest)))))
      return true;
  }
  return false;
}

export function findSueDeCoq(): bool {
  for (line = 0; line < houseCount; line++) {
    for (let turn = firstTurn(REGION); houseRole(line) <= COLUMN && turn < turnsEnd(REGION); turn++) {
      region = houseInTurn(turn);
      if (pickCore(overlap(line, region) & openPlaces(line), 0, 0)) return true;
    }
  }
  return false;
}
