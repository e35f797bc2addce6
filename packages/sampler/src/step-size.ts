import { pow } from "@mmm/numerics";

/**
 * How firmly the step is held to its first value, which is γ in Hoffman and Gelman (2014). Theirs finds a step from afar.
 * From near, its swings waste long trajectories, and leave a step that is accepted far more often than was asked.
 */
const HOLD = { far: 0.05, near: 0.2 };

/** Nesterov's dual averaging of the log step size. */
export function createStepTuner(initial: number, targetAcceptance: number, from: keyof typeof HOLD) {
  const state = { count: 0, shortfall: 0, current: Math.log(initial), average: Math.log(initial) };
  return {
    /** The step to try next. */
    current: () => Math.exp(state.current),
    /** The step to keep. */
    settled: () => Math.exp(state.average),
    observe(acceptance: number): void {
      const n = ++state.count;
      state.shortfall += (targetAcceptance - acceptance - state.shortfall) / (n + 10);
      state.current = Math.log(initial) - (Math.sqrt(n) / HOLD[from]) * state.shortfall;
      state.average += pow(n, -0.75) * (state.current - state.average);
    },
  };
}
