# Mutants that no test could kill. Each entry is a `reason`, and its `mutants` as the campaign prints them.
- reason: The entry is always there, and the fallback only satisfies the types.
  mutants:
    - "plan/cells.ts: «positions.get(name)?.push → positions.get(name).push»(i);"
    - 'plan/solver.ts: ...plan.channels.map((channel) => ({ ...channel, members: positions.get(channel.name) ?? «[] → ["Stryker was here"]» })),'
- reason: A string has none of the fields that are read, so it changes nothing.
  mutants:
    - 'plan/check-request.ts: for (const limits of request.limits ?? «[] → ["Stryker was here"]») {'
    - 'plan/problem.ts: const entries = (request.limits ?? «[] → ["Stryker was here"]»).filter((entry) => entry.channel === channel);'
    - 'plan/check-request.ts: for (const group of request.groups ?? «[] → ["Stryker was here"]») {'
    - 'plan/reach.ts: return greatest([planned, ...current, ...scenarioSpend(curves, current, request.scenario ?? «[] → ["Stryker was here"]»)]);'
    - 'plan/draws.ts: const cuts: { k: number; curve: ResponseCurve }[] = «[] → ["Stryker was here"]»;'
- reason: It only saves work, and the result is the same.
  mutants:
    - "plan/draws.ts: if («weight === 0 → false») continue;"
    - "plan/draws.ts: if («cuts[i]?.k !== k → true») cuts[i] = { k, curve: cut(curve, k) };"
- reason: A write past the end of a typed array is dropped.
  mutants:
    - "plan/draws.ts: for (let k = 0, at = d * knots.length; «k < knots.length → k <= knots.length»; k++, at++) {"
    - "plan/draws.ts: for (let d = 0, at = k; «d < draws → d <= draws»; d++, at += knots.length) {"
- reason: At a knot, the cubics on both sides agree.
  mutants:
    - "plan/draws.ts: while (k + 2 < knots.length && «knots[k + 1] <= spend → knots[k + 1] < spend») k++;"
- reason: No amount is greater than undefined.
  mutants:
    - "plan/notes.ts: if («request.target !== undefined → true» && plan.outcome.mean > request.target * (1 + 1e-9)) {"
- reason: They differ only when a computed amount equals a tolerance to the last bit.
  mutants:
    - "plan/draws.ts: amounts.filter((amount, d) => «amount > ROUNDING * Math.abs(outcome[d]) → amount >= ROUNDING * Math.abs(outcome[d])»).length / response.draws;"
    - "plan/notes.ts: if (request.target !== undefined && «plan.outcome.mean > request.target * (1 + 1e-9) → plan.outcome.mean >= request.target * (1 + 1e-9)») {"
    - 'plan/notes.ts: if (plan.goal === "budget" && «-plan.gain.mean > 1e-9 * Math.abs(plan.outcome.mean) → -plan.gain.mean >= 1e-9 * Math.abs(plan.outcome.mean)») {'
    - "plan/notes.ts: if («plan.optimalityGap > NOTABLE_GAP * Math.abs(plan.outcome.me… → plan.optimalityGap >= NOTABLE_GAP * Math.abs(plan.outcome.m…») {"
