import { type BrandShare, type BudgetSplit, percent } from "@mmm/core";
import { addingUp, amount, between, chance, ratio, signed } from "../format.ts";
import { type Content, html } from "../html.ts";
import { fold, notes, type Section, table } from "../layout.ts";
import { named, prose } from "../words.ts";
import { verdict } from "./verdict.ts";

const change = ({ current, planned }: Pick<BrandShare, "current" | "planned">) =>
  current > 0 ? signed(planned / current - 1, (share) => percent(share, 0)) : undefined;

/** Only a verdict to act states a chance of a gain, as in a single report. */
function finding({ status, kpiUnit, gain, probabilityOfGain, shadowPrice }: BudgetSplit): Content {
  const brings = html`<b>${signed(gain.mean)}</b> in ${kpiUnit === "money" ? "revenue" : "the KPI"} against today’s mix (90% interval ${between(gain)})`;
  const next = `One more unit of budget would bring ${ratio(shadowPrice)}${kpiUnit === "money" && shadowPrice < 0.995 ? ", which is less than it costs" : ""}.`;
  return status === "act"
    ? html`The data supports this split. It brings an expected ${brings}, and the chance of a gain is ${chance(probabilityOfGain)}. ${next}`
    : html`Some of the moves need a test first. If its assumptions hold, the split brings ${brings}. ${next}`;
}

export function splitSection(split: BudgetSplit): Section {
  const { brands } = split;
  const [current, planned] = (["current", "planned"] as const).map((key) =>
    addingUp(brands.map((own) => own[key])),
  );
  const lines = brands.flatMap(({ name, channels }) => channels.map((own) => ({ ...own, brand: name })));
  return {
    id: "split",
    label: "One budget",
    title: `How to split ${amount(split.budget)}`,
    lead: finding(split),
    body: [
      table({
        label: "The budget by brand",
        head: ["Brand", "Current", "Planned", "Change", "Verdict on its moves"],
        rows: brands.map((own, i) => [
          ...[named(own.name), current.parts[i], planned.parts[i], change(own)],
          verdict(own.decision?.status ?? "held"),
        ]),
        total: ["Total", current.total, planned.total, undefined, undefined],
        values: brands.map((own) => [
          own.name,
          own.current,
          own.planned,
          own.planned / own.current,
          own.decision?.status,
        ]),
      }),
      notes([
        ...brands.flatMap(({ name, held }) =>
          held ? html`${named(name)} keeps what it spent. ${prose(held)}` : [],
        ),
        ...split.notes.map(prose),
      ]),
      fold(
        "Show each channel",
        table({
          label: "The budget by brand and channel",
          head: [
            "Brand",
            "Channel",
            "Current",
            "Planned",
            "Change",
            `Marginal ${split.kpiUnit === "money" ? "ROI" : "return"} at the plan`,
          ],
          wordy: [1],
          rows: lines.map((own) => [
            named(own.brand),
            named(own.name),
            amount(own.current),
            amount(own.planned),
            change(own),
            ratio(own.marginalRoi),
          ]),
          values: lines.map((own) => [
            own.brand,
            own.name,
            own.current,
            own.planned,
            own.planned / own.current,
            own.marginalRoi,
          ]),
        }),
      ),
      fold(
        "Show the reasons for each verdict",
        notes(
          brands.flatMap(({ name, decision }) =>
            decision ? html`<b>${named(name)}.</b> ${prose(decision.reasons.join(" "))}` : [],
          ),
        ),
      ),
    ],
  };
}
