# Mutants that no test could kill. Each entry is a `reason`, and its `mutants` as the campaign prints them.
- reason: It changes only speed. A stored line is then read by the general reader, which gives the same event.
  mutants:
    - "codec.ts: const own: object | false = «line.startsWith(MARK) && JSON.parse(`{${line.slice(MARK.len… → true»;"
    - "read-event.ts: [...TYPES].map(([type, known]) => «[ type, [...known].map(([key, { rule, optional }]) => ({ ke… → []»),"
    - "read-event.ts: field = order[«at++ → at--»];"
    - "codec.ts: const own: object | false = «line.startsWith(MARK) && JSON.parse(`{${line.slice(MARK.len… → false»;"
    - "codec.ts: const own: object | false = «line.startsWith(MARK) → line.endsWith(MARK)» && JSON.parse(`{${line.slice(MARK.length - 1)}`);"
    - "codec.ts: if («own && isCanonical(own) → false») return { event: own };"
    - "read-event.ts: «[...TYPES] → []».map(([type, known]) => ["
    - "read-event.ts: «[...known] → []».map(([key, { rule, optional }]) => ({ key, rule, optional })),"
    - "read-event.ts: [...known].map(«([key, { rule, optional }]) => ({ key, rule, optional }) → () => undefined»),"
    - "read-event.ts: [...known].map(([key, { rule, optional }]) => («{ key, rule, optional } → {}»)),"
    - "read-event.ts: export function isCanonical(given: object): given is LedgerEvent «{ const event = given as LedgerEvent; const order = ORDERS.… → {}»"
    - "read-event.ts: if («!order → true») return false;"
    - "read-event.ts: for (const key in given) «{ let field = order[at++]; while (field?.key !== key) { if … → {}»"
    - "read-event.ts: let field = order[«at++ → at--»];"
    - "read-event.ts: if («!field?.optional → true») return false;"
    - "read-event.ts: if («!Object.is(field.rule.read(value), value) → Object.is(field.rule.read(value), value)») return false;"
    - "read-event.ts: if («!Object.is(field.rule.read(value), value) → true») return false;"
    - "read-event.ts: while («order[at]?.optional → false») at++;"
    - "read-event.ts: while (order[at]?.optional) «at++ → at--»;"
    - 'read-event.ts: return «at === order.length && (event.type === "retraction" || cont… → false»;'
    - 'read-event.ts: return at === order.length && («event.type === "retraction" || contradictions(event).length… → event.type === "retraction" && contradictions(event).length…»);'
    - 'read-event.ts: return at === order.length && («event.type === "retraction" → false» || contradictions(event).length === 0);'
    - 'read-event.ts: return at === order.length && (event.type === «"retraction" → ""» || contradictions(event).length === 0);'
    - 'read-event.ts: return at === order.length && (event.type === "retraction" || «contradictions(event).length === 0 → false»);'
- reason: It changes only speed. A page is then fetched value by value, which gives the same rows.
  mutants:
    - "ledger/sqlite-rows.ts: function fullPage(after: number): Row[] | undefined «{ const [[count, text]] = all<[number, Uint8Array]>(JOINED,… → {}»"
    - "ledger/sqlite-rows.ts: if («count < PAGE || lines.length !== 4 * PAGE → true») return undefined;"
    - "ledger/sqlite-rows.ts: if («count < PAGE → count <= PAGE» || lines.length !== 4 * PAGE) return undefined;"
    - "ledger/sqlite-rows.ts: if (count < PAGE || lines.length !== «4 * PAGE → 4 / PAGE») return undefined;"
    - 'ledger/sqlite-rows.ts: («limit === PAGE && fullPage(after) → false») || select("version > ? ORDER BY version LIMIT ?", after, limit),'
- reason: It changes only speed. Texts are sorted by comparison or by keys, in more or fewer rounds, into the same order.
  mutants:
    - "order.ts: for (let at = known; at < shared; at++) if («text.charCodeAt(at) !== first.charCodeAt(at) → true») shared = at;"
    - "order.ts: for (let at = from; «at < from + WIDTH → at <= from + WIDTH»; at++) greatest = Math.max(greatest, digitOf(texts[places[i]], at));"
    - "order.ts: if («end - start > 1 → true») tied(places.subarray(start, end));"
    - "order.ts: if («end - start > 1 → end - start >= 1») tied(places.subarray(start, end));"
    - "order.ts: if («end - start → end + start» > 1) tied(places.subarray(start, end));"
    - "order.ts: if («places.length <= FEW → true») {"
    - "order.ts: if («places.length <= FEW → places.length < FEW») {"
    - "order.ts: while («base ** (to - from) * texts.length > Number.MAX_SAFE_INTEGER → base ** (to - from) * texts.length >= Number.MAX_SAFE_INTEG…») to--;"
- reason: It changes only speed. A coordinate's name is made again, and is the same.
  mutants:
    - "quantity.ts: const sameDesign = «(a: Study, b: Study) => a.estimand === b.estimand && a.end … → () => undefined»;"
    - "quantity.ts: «a.estimand === b.estimand && a.end === b.end && a.through =… → false»;"
    - "quantity.ts: if («!design || !sameDesign(design.example, study) → true») {"
    - "quantity.ts: if («found === undefined → true») {"
- reason: It changes only speed. Events that withdraw nothing are sorted too, and then passed over.
  mutants:
    - 'standing.ts: const events = inIdOrder(«log.filter((event) => event.type === "retraction" || event.… → log»);'
    - 'standing.ts: const events = inIdOrder(log.filter((event) => «event.type === "retraction" || event.supersedes → true»));'
- reason: It changes only speed. The log is copied, or an empty page is asked for.
  mutants:
    - "snapshot.ts: return «version === undefined → false» ? log : log.slice(0, version);"
    - "ledger/chain.ts: while («previous.version < head.version → previous.version <= head.version») {"
    - "ledger/storage.ts: for (let i = 0; «i < items.length → i <= items.length»; i += PAGE) yield items.slice(i, i + PAGE);"
- reason: The extra step gives a variable the value that it has.
  mutants:
    - "order.ts: for (let at = known; «at < shared → at <= shared»; at++) if (text.charCodeAt(at) !== first.charCodeAt(at)) shared = at;"
    - "weigh.ts: for (const date of dates) if (!asOf || «date > asOf → date >= asOf») asOf = date;"
- reason: A comparison with undefined is false.
  mutants:
    - "order.ts: for (; «end < keys.length → true» && keys[end] < digits + count; end++) places[end] = keys[end] - digits;"
    - "order.ts: for (; «end < keys.length → end <= keys.length» && keys[end] < digits + count; end++) places[end] = keys[end] - digits;"
    - 'read-event.ts: if («start && end → true» && end < start) problems.push(reversed("start", start, "end", end));'
    - 'read-event.ts: if («start && end → start || end» && end < start) problems.push(reversed("start", start, "end", end));'
    - "read-event.ts: if («last && through → true» && through < last)"
    - "read-event.ts: if («last && through → last || through» && through < last)"
    - "weigh.ts: if («asOf && date → true» && date > asOf)"
    - "weigh.ts: if («asOf && date → asOf || date» && date > asOf)"
- reason: The test only narrows a type. What is not a number is no integer, and a retraction supersedes nothing.
  mutants:
    - 'codec.ts: if («typeof schema !== "number" → false» || !Number.isInteger(schema) || schema < 0) {'
    - 'standing.ts: if («event.type === "retraction" → false» || retracted.has(event.id)) continue;'
    - 'standing.ts: if (event.type === «"retraction" → ""» || retracted.has(event.id)) continue;'
- reason: Freezing undefined does nothing.
  mutants:
    - 'sealed.ts: if («event.type === "study" → true») Object.freeze(event.geos);'
- reason: An id equals its next neighbour's somewhere just when it equals its last neighbour's somewhere.
  mutants:
    - "log.ts: const repeated = events.filter(({ id }, i) => id === events[«i + 1 → i - 1»]?.id);"
- reason: The value is overwritten before it is read.
  mutants:
    - 'sums.ts: const diagonal: number[] = «[] → ["Stryker was here"]»;'
    - 'ledger/chain.ts: hash: «"" → "Stryker was here!"»,'
- reason: The pattern skips the first item of the list.
  mutants:
    - 'ledger/location.ts: const [, scheme, user, place] = SERVER.exec(location) ?? «[] → ["Stryker was here"]»;'
- reason: A correction has no target, so the entry that it gains is for an undefined id, which no event has.
  mutants:
    - 'standing.ts: if («event.type !== "retraction" → false») continue;'
