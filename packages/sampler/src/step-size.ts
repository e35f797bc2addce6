import { pow } from "@mmm/numerics";

/** Nesterov's dual averaging of the log step size, with the constants of Hoffman and Gelman (2014). */
export function createStepTuner(initial: number, targetAcceptance: number) {
  const state = { count: 0, shortfall: 0, current: Math.log(initial), average: Math.log(initial) };
  return {
    /** The step to try next. */
    current: () => Math.exp(state.current),
    /** The step to keep. */
    settled: () => Math.exp(state.average),
    observe(acceptance: number): void {
      const n = ++state.count;
      state.shortfall += (targetAcceptance - acceptance - state.shortfall) / (n + 10);
      state.current = Math.log(initial) - (Math.sqrt(n) / 0.05) * state.shortfall;
      state.average += pow(n, -0.75) * (state.current - state.average);
    },
  };
}
