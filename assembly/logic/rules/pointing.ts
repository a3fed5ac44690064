// Pointing with a rule: a digit must be in one of some cells, because of the rule or of a house, so a candidate that
// clashes with it in each of them is false.

import { MAX_CELLS, clueAt } from "../../board/input";
import { arePeers, cellCount, houseCount, otherAt, otherCount, size } from "../../board/layout";
import { lengthOf } from "../../board/primitives";
import { cellOf as memberOf } from "../../board/primitives";
import { Table } from "../arrays";
import { bit, candidateOf, cellOf, digitOf, hasSeveral, lowest } from "../bits";
import { firstPeer, houseInTurn, peerAt, sees } from "../geometry";
import { digitsAt, houseScans, isStale, markScanned, placesOf } from "../position";
import { HouseScan } from "../scans";
import { addCell, addCells, addHouse, addRule, begin, eliminate, found, hasCell, step, stepCells } from "../step";
import { Technique } from "../techniques";
import { isPlain } from "../touches";
import { mustStop, spend } from "../work";
import { filter, needsFilter } from "./filter";
import { MASKS, loadMasks } from "./masks";
import { PAIR_RIVALS, listPairRivals, ruleBetween } from "./pairs";
import { RuleScan, isQuiet, markQuiet } from "./quiet";

/** For each cell: the digits of it that have been looked at. */
const TRIED = changetype<Table<u32>>(memory.data(MAX_CELLS * 4, 16));

function clashesPlainly(cell: i32, digit: i32, victim: i32): bool {
  return cell == cellOf(victim) ? digit != digitOf(victim) : digit == digitOf(victim) && arePeers(cell, cellOf(victim));
}

/** Lists the victim if it clashes with the digit in each of the step's cells. A house's step must need a rule for that. */
function tryVictim(digit: i32, victim: i32): void {
  const own = bit(digitOf(victim));
  if (!(digitsAt(cellOf(victim)) & own & ~TRIED[cellOf(victim)])) return;
  TRIED[cellOf(victim)] |= own;
  let rule = -1;
  for (let i = step.cellCount - 1; i >= 0; i--) {
    const cell = <i32>stepCells[i];
    spend(4);
    if (digit == digitOf(victim) && !sees(cell, cellOf(victim)) && isPlain(cell)) return;
    if (clashesPlainly(cell, digit, victim)) continue;
    rule = cell == cellOf(victim) ? -1 : ruleBetween(candidateOf(cell, digit), victim);
    if (rule < 0) return;
  }
  if (rule >= 0) addRule(rule);
  if (rule >= 0 || !step.houseCount) eliminate(cellOf(victim), own);
}

/** Each victim clashes with the first cell too. */
function listVictims(digit: i32): void {
  const cell = <i32>stepCells[0];
  TRIED.clear(cellCount);
  spend(firstPeer(cell + 1) - firstPeer(cell));
  for (let i = firstPeer(cell); i < firstPeer(cell + 1); i++) tryVictim(digit, candidateOf(peerAt(i), digit));
  for (let i = 0, count = listPairRivals(cell, digit); i < count; i++) tryVictim(digit, PAIR_RIVALS[i]);
  for (let rest = digitsAt(cell); rest; rest &= rest - 1) tryVictim(digit, candidateOf(cell, lowest(rest)));
}

function isNeeded(primitive: i32, digit: i32): bool {
  if (!loadMasks(primitive)) return false;
  for (let i = 0; i < lengthOf(primitive); i++) if (!clueAt(memberOf(primitive, i))) MASKS[i] &= ~bit(digit);
  return !filter(primitive);
}

function tryRule(primitive: i32, digit: i32): bool {
  begin(Technique.RulePointing, bit(digit));
  addRule(primitive);
  for (let i = 0; i < lengthOf(primitive); i++) {
    const cell = memberOf(primitive, i);
    if (digitsAt(cell) & bit(digit) && !hasCell(cell)) addCell(cell);
  }
  if (step.cellCount < 2) return false;
  listVictims(digit);
  return step.eliminationCount > 0 && isNeeded(primitive, digit) && found();
}

function tryHouse(house: i32, digit: i32): bool {
  if (!hasSeveral(placesOf(house, digit))) return false;
  begin(Technique.RulePointing, bit(digit));
  addHouse(house);
  addCells(house, placesOf(house, digit));
  let plain = true;
  for (let i = 0; i < step.cellCount; i++) if (!isPlain(stepCells[i])) plain = false;
  if (!plain) listVictims(digit);
  return found();
}

export function findRulePointing(): bool {
  for (let other = 0; other < otherCount && !mustStop(); other++) {
    if (!needsFilter(otherAt(other)) || isQuiet(other, RuleScan.Pointing)) continue;
    for (let digit = 0; digit < size; digit++) if (tryRule(otherAt(other), digit)) return true;
    markQuiet(other, RuleScan.Pointing);
  }
  for (let turn = 0; turn < houseCount && !mustStop(); turn++) {
    const house = houseInTurn(turn);
    if (!isStale(houseScans(house), HouseScan.RulePointing)) continue;
    for (let digit = 0; digit < size; digit++) if (tryHouse(house, digit)) return true;
    markScanned(houseScans(house), HouseScan.RulePointing);
  }
  return false;
}
