// The search with every kind of primitive: against the plain solver on small boards, and against itself on boards
// that are hard enough for it to learn.
import { describe, expect, test } from "vitest";
import { general, possibleMasks } from "../../bindings/engines/general.js";
import { count, solutions, solve } from "../../bindings/index.js";
import { withClock } from "../../puzzle/clock.js";
import { readPuzzle } from "../../puzzle/puzzle.js";
import { KINDS } from "../rules/kinds.js";
import { TYPES, mixedPuzzle, puzzleWith } from "../rules/random-rules.js";
import { isSolution, referenceSolutions, toText, toValues } from "../support/reference.js";
import { expectRefusal } from "../support/refusal.js";
import { fullGrid, randomPuzzle, randomSource, range, shuffled, thinned } from "./random-boards.js";

const SCALE = process.env.NONET_FULL ? 6 : 1;
const LIMIT = 150;
const empty = (size) => ".".repeat(size * size);

function masksOf(grids, cellCount) {
  const masks = new Uint32Array(cellCount);
  for (const grid of grids) toValues(grid).forEach((value, cell) => (masks[cell] |= 1 << (value - 1)));
  return masks;
}

/** Sums with any weights over any cells, which `values` keeps unless the total is off by one. */
function weightedSums(values, howMany, longest, random) {
  return range(howMany).map(() => {
    const cells = range(1 + random(longest)).map(() => random(values.length));
    const heaviest = [1, 1, 3, 40][random(4)];
    const weights = cells.map(() => (1 + random(heaviest)) * (random(3) ? 1 : -1));
    const sum = cells.reduce((total, cell, index) => total + weights[index] * values[cell], +!random(20));
    return { type: "sum", cells, weights, sum };
  });
}

/** Sets that overlap, and in which `values` has none twice. */
function distinctSets(values, howMany, longest, random) {
  return range(howMany).map(() => {
    const byValue = new Map(shuffled(range(values.length), random).map((cell) => [values[cell], cell]));
    return { type: "distinct", cells: [...byValue.values()].slice(0, 2 + random(longest - 1)) };
  });
}

function plantedPuzzle(seed, make) {
  const random = randomSource(seed);
  const size = [4, 6][random(2)];
  const values = toValues(puzzleWith([], seed, { size }).solution);
  return { grid: toText(thinned(values, size > 4 ? 35 : 5, random)), constraints: make(values, size, random) };
}

describe.each([
  ["mixed rules", 150, mixedPuzzle],
  ["released rules", 60, randomPuzzle],
  [
    "weighted sums",
    60,
    (seed) => plantedPuzzle(seed, (values, _, random) => weightedSums(values, 1 + random(4), 8, random)),
  ],
  [
    "overlapping sets",
    40,
    (seed) => plantedPuzzle(seed, (values, size, random) => distinctSets(values, 1 + random(30), size, random)),
  ],
])("small boards with %s", (_, samples, make) => {
  const cases = range(samples * SCALE).map((seed) => {
    const puzzle = make(seed);
    return { seed, puzzle, expected: referenceSolutions(puzzle, LIMIT) };
  });
  const listed = cases.filter(({ expected }) => expected.length < LIMIT);

  test("have the plain solver's count and solutions", () => {
    for (const { seed, puzzle, expected } of cases) {
      expect(count(puzzle, { limit: LIMIT }), `seed ${seed}`).toBe(expected.length);
    }
    expect(listed.length).toBeGreaterThan(cases.length / 2);
    for (const { seed, puzzle, expected } of listed) {
      expect([...solutions(puzzle)].sort(), `seed ${seed}`).toEqual(expected.toSorted());
    }
  });

  test("have as possible values just those of their solutions", () => {
    for (const { seed, puzzle, expected } of listed) {
      expect(possibleMasks(readPuzzle(puzzle)), `seed ${seed}`).toEqual(masksOf(expected, puzzle.grid.length));
    }
  });

  test("are judged for the generator as the plain solver would", () => {
    for (const { seed, puzzle, expected } of listed) {
      const judge = general.judge(readPuzzle(puzzle));
      toValues(puzzle.grid).forEach((value, cell) => judge.setClue(cell, value));
      const cell = seed % puzzle.grid.length;
      const value = expected.length ? toValues(expected[0])[cell] : 0;
      const hasOther = expected.some((grid) => toValues(grid)[cell] !== value);
      expect(judge.solvableWithout(cell, value), `seed ${seed}`).toBe(+hasOther);
    }
  });
});

// A wrong explanation loses solutions, and which ones depends on the route that the search takes.
test.each(TYPES.filter((type) => KINDS[type].draw))("what is learnt from %s loses no solution", (type) => {
  for (const seed of range(SCALE)) {
    const random = randomSource(seed);
    const { puzzle, solution } = puzzleWith([type], seed, { size: 9, each: 7 });
    const grid = [...puzzle.grid];
    const cells = shuffled(range(81), random);
    const given = () => ({ ...puzzle, grid: grid.join("") });
    for (let step = 0; step < 14 || count(given(), { limit: 1500 }) === 1500; step++) {
      const cell = cells.pop();
      grid[cell] = solution[cell];
    }
    const listed = [...solutions(given())];
    expect(listed).toContain(solution);
    expect(listed.slice(-5).every((found) => isSolution(given(), found))).toBe(true);
    expect(possibleMasks(readPuzzle(given()))).toEqual(masksOf(listed, 81));
    const parts = range(9).map((value) => count({ ...puzzle, grid: grid.with(cells[0], value + 1).join("") }));
    expect(parts.reduce((total, part) => total + part)).toBe(new Set(listed).size);
  }
});

// The costlier rules join in only after some dead ends, so these boards get as few clues as keep the list short.
describe.each([
  [
    "sums that are tight together",
    (values, random) =>
      range(20).map((index) => {
        const near = shuffled(range(27), random).map((cell) => 27 * (index % 3) + cell);
        const cells = near.filter((cell) => (index % 2 ? values[cell] <= 4 : values[cell] >= 6)).slice(0, 4);
        return { type: "sum", cells, sum: cells.reduce((total, cell) => total + values[cell], 0) };
      }),
  ],
  [
    "lines in one row, whose order matters or does not",
    (values, random) =>
      range(27).map((index) => {
        const cellsOf = (list) => list.map((value) => values.indexOf(value, 9 * (index % 9)));
        const low = 1 + random(4);
        return index < 9
          ? { type: "renban", cells: cellsOf(shuffled(range(3), random).map((step) => low + 2 + step)) }
          : { type: "lockout", cells: cellsOf([low, 9, low + 4]) };
      }),
  ],
  [
    "clues along whole columns",
    (values) =>
      range(9).map((column) => {
        const cells = range(9).map((row) => 9 * row + column);
        const seen = cells.filter((cell, at) => cells.slice(0, at).every((before) => values[before] < values[cell]));
        return { type: "skyscraper", cells, count: seen.length };
      }),
  ],
])("a search with %s", (_, make) => {
  test.each(range(4 * SCALE))("finds the planted solution and no false one, seed %i", (seed) => {
    const random = randomSource(seed);
    const values = fullGrid(9, random);
    const solution = toText(values);
    const puzzle = { grid: empty(9), constraints: make([...values], random) };
    const first = solve(puzzle);
    for (const cell of shuffled(range(81), random)) {
      if (count(puzzle, { limit: 10 }) < 10) break;
      puzzle.grid = [...puzzle.grid].with(cell, solution[cell]).join("");
    }
    const listed = [...solutions(puzzle)];
    expect(listed).toContain(solution);
    expect(listed.filter((found) => !isSolution(puzzle, found))).toEqual([]);
    expect(count(puzzle)).toBe(listed.length);
    expect(possibleMasks(readPuzzle(puzzle))).toEqual(masksOf(listed, 81));
    // Nothing that a search leaves behind may steer the next.
    expect(solve({ ...puzzle, grid: empty(9) })).toBe(first);
  });
});

test("rules that start as those of the last puzzle did are still read whole", () => {
  const knight = { type: "anti-knight" };
  const thermo = { type: "thermo", cells: [0, 1, 2] };
  const lists = [[knight], [knight, thermo], [thermo, knight], [thermo], [], [knight], [{ type: "anti-king" }, knight]];
  for (const rules of [{}, { box: null }, { diagonal: true }, {}]) {
    for (const constraints of lists) {
      const puzzle = { grid: empty(4), ...rules, constraints };
      expect(count(puzzle), JSON.stringify(puzzle)).toBe(referenceSolutions(puzzle).length);
    }
  }
});

test("rules of one type are told apart by their number, however large, and by the board's size", () => {
  for (const size of [4, 5, 4]) {
    for (const value of [1, 2, 1024, 1025, 1026, 2 ** 60]) {
      const cells = range(size);
      for (const constraint of [
        { type: "difference", cells: [0, 1], value },
        { type: "skyscraper", cells, count: value },
      ]) {
        expect(count({ grid: empty(size), constraints: [constraint] }, { limit: 1 })).toBe(+(value < size));
      }
    }
  }
});

describe("swapping values", () => {
  test("is not assumed where a rule tells them apart", () => {
    const constraints = [{ type: "thermo", cells: [0, 1, 2] }];
    expect(count({ grid: empty(4), constraints })).toBe(288 / 6);
  });

  test("counts and finds possible values where only sets must differ", () => {
    const puzzle = { grid: empty(4), constraints: [{ type: "anti-knight" }] };
    expect(count(puzzle)).toBe(referenceSolutions(puzzle).length);
    expect([...possibleMasks(readPuzzle("1".padEnd(16, ".")))].slice(0, 7)).toEqual([1, 14, 14, 14, 14, 14, 15]);
  });
});

describe.each([
  ["samurai", 369],
  ["butterfly", 144],
  ["gattai-8", 576],
])("a %s", (grids, cellCount) => {
  test("is filled, and found again from some of its values and cages", () => {
    const solution = solve({ grid: ".".repeat(cellCount), grids });
    expect(isSolution({ grid: ".".repeat(cellCount), grids }, solution)).toBe(true);
    const values = toValues(solution);
    // Three cells in a row of the numbering lie side by side in one box.
    const cages = range(cellCount / 3).map((index) => {
      const cells = range(3).map((step) => 3 * index + step);
      return { cells, sum: cells.reduce((total, cell) => total + values[cell], 0) };
    });
    const puzzle = { grid: toText(thinned(values, 30, randomSource(1))), grids, cages };
    const masks = possibleMasks(readPuzzle(puzzle));
    expect(values.every((value, cell) => (masks[cell] >> (value - 1)) & 1)).toBe(true);
    expect(isSolution(puzzle, solve(puzzle))).toBe(true);
  });
});

test("a sum over all the cells of the largest board is kept", () => {
  const grid = toText(thinned(fullGrid(25, randomSource(1)), 70, randomSource(2)));
  const withSum = (sum) => ({ grid, constraints: [{ type: "sum", cells: range(625), sum }] });
  expect(count(withSum(25 * 325), { limit: 50 })).toBe(count(grid, { limit: 50 }));
  expect(count(withSum(25 * 325 + 4000))).toBe(0);
});

test("an automaton with over 64 states in a layer tells them all apart", () => {
  // Between its crusts, a row of this size has some two hundred running sums.
  const first = [1, ...range(23).map((index) => index + 2), 25];
  const grid = toText(range(625).map((cell) => first[(cell + Math.floor(cell / 25)) % 25]));
  const inner = first.slice(1, -1).reduce((total, value) => total + value);
  const fits = (sum) => count({ grid, box: null, constraints: [{ type: "sandwich", cells: range(25), sum }] });
  expect(
    range(25)
      .map((less) => inner - 10 * less)
      .filter(fits),
  ).toEqual([inner]);
});

test("a renban that loses every place for a value that it needs is a dead end like any other", () => {
  // prettier-ignore
  const lines = [
    [20, 10, 0, 9, 18], [59, 58, 68, 77], [49, 41, 51, 52], [55, 64, 74, 66, 75], [1, 2, 3, 11], [24, 23, 22, 12, 21],
    [78, 70, 71, 79, 80], [61, 53, 44, 43, 35, 34], [56, 47, 39, 31, 30], [33, 32, 40, 50], [26, 16, 7, 8],
  ];
  const puzzle = { grid: empty(9), constraints: lines.map((cells) => ({ type: "renban", cells })) };
  expect(count(puzzle, { limit: 2 })).toBe(2);
  expect(isSolution(puzzle, solve(puzzle))).toBe(true);
});

test("weights with a common factor that the total lacks are seen through at once", () => {
  const constraints = [{ type: "sum", cells: range(60), weights: range(60).map((index) => 2 + 2 * index), sum: 9001 }];
  expect(solve({ grid: empty(9), constraints }, { timeout: 20_000 })).toBeNull();
});

test("a search for possible values that runs out of time throws, and the next call is sound", () => {
  const cells = shuffled(range(256), randomSource(1));
  const hopeless = { grid: empty(16), constraints: [{ type: "sum", cells, sum: 16 * 136 + 1 }] };
  expectRefusal(() => withClock(20, () => possibleMasks(readPuzzle(hopeless))), "timeout");
  expect(count({ grid: empty(4), constraints: [{ type: "thermo", cells: [0, 1] }] })).toBe(144);
});
