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
- reason: No amount is greater than undefined.
  mutants:
    - "plan/notes.ts: if («request.target !== undefined → true» && plan.outcome.mean > request.target * (1 + 1e-9)) {"
- reason: It only saves adding 0.
  mutants:
    - "plan/cautious.ts: const counted = [...weights.keys()].filter((d) => «weights[d] > 0 → true»);"
    - "plan/cautious.ts: const counted = [...weights.keys()].filter((d) => «weights[d] > 0 → weights[d] >= 0»);"
    - "plan/cautious.ts: const counted = «[...weights.keys()].filter((d) => weights[d] > 0) → [...weights.keys()]»;"
- reason: The extra pair is written past the end of a typed array, and dropped.
  mutants:
    - "plan/draws.ts: for (let to = 0, from = k; «to < kept.length → to <= kept.length»; to += 2, from += curve.knots.length) {"
- reason: Past either end a slope is undefined, and the comparison beside this one is false.
  mutants:
    - "solve/curve.ts: while («node < nodes.length → node <= nodes.length» && slopes[node] > price) node++;"
    - "solve/curve.ts: while («node < nodes.length → true» && slopes[node] > price) node++;"
    - "solve/curve.ts: while («first > 0 → first >= 0» && slopes[first - 1] >= slopes[first]) first--;"
    - "solve/curve.ts: while («first > 0 → true» && slopes[first - 1] >= slopes[first]) first--;"
    - "solve/curve.ts: while («last + 1 < nodes.length → last + 1 <= nodes.length» && slopes[last + 1] <= slopes[last]) last++;"
    - "solve/curve.ts: while («last + 1 < nodes.length → true» && slopes[last + 1] <= slopes[last]) last++;"
    - "solve/curve.ts: while («last + 1 → last - 1» < nodes.length && slopes[last + 1] <= slopes[last]) last++;"
- reason: Both formats show 1000 as 1,000.
  mutants:
    - "solve/limits.ts: const digits = «Math.abs(amount) < 1000 → Math.abs(amount) <= 1000» ? { maximumSignificantDigits: 6 } : { maximumFractionDigits: 2 };"
- reason: It is overwritten before it is read.
  mutants:
    - "solve/limits.ts: let range = «{ least: 0, most: 0 } → {}»;"
- reason: A curve's own limits can only fail the first check, whose message lists no parts.
  mutants:
    - 'solve/limits.ts: const { least, most, parts } = inside[node - curves.length] ?? { least: min, most: max, parts: «[] → ["Stryker was here"]» };'
- reason: A box whose bound is no better than the best mix is never split, and adds nothing to the gap.
  mutants:
    - "solve/maximise.ts: if (!branch || «branch.bound <= best.objective → branch.bound < best.objective») continue;"
    - "solve/maximise.ts: if (!branch || «branch.bound <= best.objective → false») continue;"
- reason: Every total has an entry until it is dropped, and by then no other total refers to it.
  mutants:
    - "solve/state-limits.ts: for (const other of others) «crossed.get(other)?.delete → crossed.get(other).delete»(total);"
    - "solve/state-limits.ts: «crossed.get(large)?.add → crossed.get(large).add»(small);"
    - "solve/state-limits.ts: «crossed.get(small)?.add → crossed.get(small).add»(large);"
- reason: A constant slope never falls through a price, so this is never called.
  mutants:
    - "solve/state-limits.ts: crossing: «() => low → () => undefined»,"
- reason: At a knot, `marginalAt` gives that knot's slope exactly.
  mutants:
    - "solve/table-curve.ts: slopes.push(«end === max → true» ? marginalAt(table, draw, end) : next);"
