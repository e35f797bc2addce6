import { InputError, type MixResult, type PlanRequest, percent, type ResponseDraws } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { amount, between, chance, signed } from "../format.ts";
import { bestMix, compared, type Mix, type Outlook, outlook, withSpend } from "./explore.ts";
import { type PackedResponse, unpackResponse } from "./unpack.ts";

/** What the report hands to its script. */
export interface PlannerData {
  readonly response: PackedResponse;
  readonly request: PlanRequest;
  /** The channels, in the order of their sliders. */
  readonly names: readonly string[];
  readonly recommended: Mix;
  /** The plan's own figures, so that the page opens on exactly the numbers of the text above it. */
  readonly result: MixResult;
  readonly money: boolean;
  readonly outcome: string;
  /** Whether the verdict is to act. Under any other, no chance of a gain is stated. */
  readonly trusted: boolean;
}

const differs = (a: number, b: number) => Math.abs(a - b) > 1e-6 * Math.max(a, b);

/** A gain that is only the rounding of two equal mixes. */
const isNone = ({ gain, outcome }: MixResult) => Math.max(-gain.q05, gain.q95) <= 1e-6 * outcome.mean;

/** A gain is at equal spend, or names the extra spend. */
function gainLabel(budget: number, base: number, today: number): string {
  if (differs(budget, base))
    return `Change from today’s mix, for ${amount(Math.abs(budget - base))} ${budget > base ? "more" : "less"} spend`;
  return `Gain on today’s mix${differs(base, today) ? ` at the same ${amount(base)}` : ""}`;
}

function versusToday(spend: number, today: number): string {
  if (!differs(spend, today)) return "as today";
  return today > 0 ? `${signed(spend / today - 1, percent)} on today` : "none today";
}

function commentary({ againstToday: mix, channels }: Outlook, today: number, data: PlannerData): string {
  const extra = mix.budget - today;
  const untried = data.names.filter((_, c) => channels[c].untried);
  const sentences = [];
  if (differs(mix.budget, today)) {
    sentences.push(
      `Spending ${amount(Math.abs(extra))} ${extra > 0 ? "more" : "less"} than today changes ${data.outcome} by`,
      `${signed(mix.gain.mean)} (${between(mix.gain)}).`,
    );
    if (data.money) {
      sentences.push(`Net of spend that is ${signed(mix.netGain.mean)} (${between(mix.netGain)}).`);
      if (data.trusted)
        sentences.push(`The chance of being better off is ${chance(mix.probabilityOfNetGain)}.`);
    }
  } else if (data.trusted && !isNone(mix)) {
    sentences.push(`The chance that this beats today’s mix is ${chance(mix.probabilityOfGain)}.`);
  }
  if (untried.length > 0) sentences.push(`\n†\u00a0Beyond any spend in the data: ${untried.join(", ")}.`);
  return sentences.join(" ");
}

/** Brings the sliders to life. Each figure keeps all its digits in `data-value`. */
export function startPlanner(root: HTMLElement, data: PlannerData): void {
  const part = (name: string) => root.querySelector(`[data-part="${name}"]`) as HTMLElement;
  const [budgetSlider, ...channelSliders] = Array.from(root.querySelectorAll("input"));
  const response: ResponseDraws = unpackResponse(data.response);
  const today = response.curves.reduce((sum, { current }) => sum + current, 0);
  let mix = data.recommended;

  function setFigure(name: string, text: string, aside: string, value: unknown): void {
    const figure = part(name);
    figure.textContent = text;
    figure.dataset.value = JSON.stringify(value);
    (figure.nextElementSibling as HTMLElement).textContent = aside;
  }

  function setSlider(slider: HTMLInputElement, name: string, spend: number, aside: string): void {
    slider.value = String(spend);
    slider.setAttribute("aria-valuetext", `${amount(spend)}, ${aside}`);
    setFigure(name, amount(spend), aside, spend);
  }

  function show(known?: MixResult): void {
    const view = outlook(response, mix, data.names);
    const result = known ?? view.result;
    const { budget, outcome, gain } = result;
    setFigure("spend", amount(budget), versusToday(budget, today), budget);
    setFigure("outcome", amount(outcome.mean), between(outcome), outcome);
    if (isNone(result)) setFigure("gain", "none", "", gain);
    else setFigure("gain", signed(gain.mean), between(gain), gain);
    part("gain-label").textContent = gainLabel(budget, sum(mix.current), today);
    part("comment").textContent = commentary(view, today, data);
    setSlider(budgetSlider, "budget", budget, versusToday(budget, today));
    const { min, max, step } = budgetSlider;
    const plannable = budget > Number(min) - Number(step) && budget < Number(max) + Number(step);
    part("best").toggleAttribute("disabled", !plannable);
    view.channels.forEach((channel, c) => {
      const aside = versusToday(channel.spend, channel.today) + (channel.untried ? " †" : "");
      if (channel.spend > Number(channelSliders[c].max)) channelSliders[c].max = String(channel.spend);
      setSlider(channelSliders[c], `channel-${c}`, channel.spend, aside);
    });
  }

  function replan(budget: number): void {
    try {
      mix = bestMix(response, data.request, budget);
      show();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setSlider(budgetSlider, "budget", budget, "out of reach");
      part("comment").textContent =
        `${error.message}\nThe figures above are for the last plan that could be made.`;
    }
  }

  budgetSlider.addEventListener("input", () => replan(Number(budgetSlider.value)));
  channelSliders.forEach((slider, c) => {
    slider.addEventListener("input", () => {
      mix = withSpend(response, mix, data.names[c], Number(slider.value));
      show();
    });
  });
  part("best").addEventListener("click", () => replan(sum(mix.spend)));
  part("today").addEventListener("click", () => {
    mix = compared(
      response,
      response.curves.map(({ current }) => current),
    );
    show();
  });
  part("reset").addEventListener("click", () => {
    mix = data.recommended;
    show(data.result);
  });
  show(data.result);
  root.hidden = false;
}
