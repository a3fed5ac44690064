// Builds the tasks for what singles left open, and for the search with learning also its variables and groups.

import { cellCount, houseCount, otherCount } from "../board/layout";
import { addTask, clearAgenda, sealAgenda } from "./agenda";
import { valuesOfCage } from "./combinations";
import {
  ABSENCE_BIT,
  MAX_CAGES,
  NO_SLOT,
  addVariable,
  clearCover,
  groupOf,
  sealCover,
  setMask,
  takeSlot,
} from "./cover";
import {
  ADDS_UP,
  ALL_DIFFER,
  LISTED,
  MINUS,
  equationAt,
  replacedBy,
  setReplaced,
  termCountOf,
  termOf,
  totalOf,
  traitsOf,
  withoutSolvedCells,
} from "./equations";
import { allocate, keepForRules, releaseModel } from "./heap";
import { listDiffering } from "./differing";
import { addOtherTasks } from "./others";
import { addPlainCageTask } from "./plain/cages";
import { addTerm, finishLinear, startLinear } from "./propagators/bounds";
import { isLearning } from "./strike";
import { addCageTask, attachCombinations, cageAt } from "./propagators/cages";
import { addCrossingsTask } from "./propagators/crossings";
import { addSubsetTasks } from "./propagators/subsets";
import { allEquations, basicEquations } from "./rules";
import { candidatesAt, hasSeveral, isRelaxed, openCount } from "./singles";
import { MAX_UNITS_AT_CELL, joinHouses, joinUnit, membershipAt, unitCountAt } from "./units";

export let openCages: i32 = 0;

function hasRoomAsCage(equation: usize): bool {
  for (let i = 0; i < termCountOf(equation); i++)
    if (unitCountAt(termOf(equation, i)) == MAX_UNITS_AT_CELL) return false;
  return openCages < MAX_CAGES;
}

function addSum(equation: usize): void {
  const linear = startLinear(termCountOf(equation));
  for (let i = 0; i < termCountOf(equation); i++) {
    addTerm(linear, termOf(equation, i) & ~MINUS, termOf(equation, i) & MINUS ? -1 : 1);
  }
  addTask(finishLinear(linear, totalOf(equation)));
}

/** False if all its cells are solved and it does not hold. */
function addEquation(given: usize, thorough: bool): bool {
  const equation = allocate(4 + termCountOf(given) * 2);
  withoutSolvedCells(given, equation);
  const length = termCountOf(equation);
  let addsUp = (traitsOf(equation) & ADDS_UP) != 0;
  if (!length) return !addsUp || !totalOf(equation);

  if (traitsOf(equation) & ALL_DIFFER && length > 1 && hasRoomAsCage(equation)) {
    const cage = cageAt(openCages);
    memory.copy(cage, equation, 4 + length * 2);
    setReplaced(cage, traitsOf(given) & LISTED ? replacedBy(given) : 0);
    for (let i = 0; i < length; i++) joinUnit(termOf(cage, i), houseCount + openCages, i);
    const isListed = attachCombinations(cage, given);
    if (!isLearning) addPlainCageTask(openCages, thorough);
    else if (isListed) addCageTask(openCages);
    // Combinations do not tell which cell of a pair takes which value.
    if (isListed && length > 2) addsUp = false;
    openCages++;
  }
  if (addsUp) addSum(equation);
  return true;
}

/** Whether a cage of the plain search says all that a primitive does. */
function isReplaced(primitive: i32): bool {
  for (let i = 0; !isLearning && i < openCages; i++) if (replacedBy(cageAt(i)) == primitive) return true;
  return false;
}

function addCandidates(cell: i32): void {
  const units = unitCountAt(cell);
  let entry = allocate(popcnt(candidatesAt(cell)) * (units + 2) * 4);
  for (let rest = candidatesAt(cell); rest; rest &= rest - 1) {
    const value = ctz(rest);
    const variable = addVariable(cell, entry);
    takeSlot(variable, entry, cell, value);
    for (let i = 0; i < units; i++) {
      const membership = membershipAt(cell, i);
      takeSlot(variable, (entry += 4), groupOf(membership >> 5, value), membership & 31);
    }
    store<i32>(entry, NO_SLOT, 4);
    entry += 8;
  }
}

function addAbsences(cage: i32): void {
  for (let rest = valuesOfCage(cageAt(cage)); rest; rest &= rest - 1) {
    const entry = allocate(8);
    takeSlot(addVariable(cellCount + cage, entry), entry, groupOf(houseCount + cage, ctz(rest)), ABSENCE_BIT);
    store<i32>(entry, NO_SLOT, 4);
  }
}

/** False if the solved cells break a sum. A thorough model has more cages, after those of the basic one. */
export function addRuleTasks(thorough: bool): bool {
  const equations = thorough ? allEquations() : basicEquations;
  releaseModel();
  listDiffering();
  keepForRules();
  if (thorough || (equations && openCount)) joinHouses();
  openCages = 0;
  clearAgenda(equations * 2 + houseCount + 1 + cellCount + otherCount);
  if (isRelaxed) return true;
  for (let i = 0; i < equations; i++) if (!addEquation(equationAt(i), thorough)) return false;
  addOtherTasks(isReplaced);
  return true;
}

export function buildModel(): bool {
  if (!addRuleTasks(true)) return false;
  clearCover(houseCount + openCages);
  for (let cell = 0; cell < cellCount; cell++) {
    if (hasSeveral(candidatesAt(cell))) addCandidates(cell);
    else setMask(cell, candidatesAt(cell));
  }
  for (let cage = 0; cage < openCages; cage++) addAbsences(cage);
  sealCover();
  addCrossingsTask(openCages);
  addSubsetTasks();
  sealAgenda(cellCount + openCages);
  return true;
}
