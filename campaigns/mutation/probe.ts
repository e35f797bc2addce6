// What instrumented source calls in place of Stryker's own helpers, which slow a hot loop some fifty times.
// Each block and each turn of a loop burns a unit of fuel, so an endless loop is cut short whatever the machine's load.

let active = -1;
let reached = false;
let covered: Set<number> | undefined;
const fuel = new Float64Array([Infinity]);
const OUT_OF_FUEL = new Error("The mutant ran far longer than the original.");

export function burn(): void {
  if (--fuel[0] < 0) throw OUT_OF_FUEL;
}

export function isActive(id: number): boolean {
  if (id !== active) return false;
  burn();
  reached = true;
  return true;
}

export function cover(...ids: number[]): void {
  if (covered) for (const id of ids) covered.add(id);
}

export function activate(id = -1): void {
  [active, reached] = [id, false];
}

export const wasReached = () => reached;
export const fuelLeft = () => fuel[0];

export function refuel(amount: number): void {
  fuel[0] = amount;
}

/** Mutants that run from now on are added to this set. */
export function coverInto(set?: Set<number>): void {
  covered = set;
}
