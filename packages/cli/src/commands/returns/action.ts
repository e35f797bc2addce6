import { loadFit, periodReturns } from "@mmm/pipeline";
import { returnsTables } from "@mmm/report";
import type { Handler } from "../../frame/command.ts";
import { presentReview } from "../run/review.ts";
import { windowOf } from "../run/window.ts";
import { returnsText } from "./text.ts";
import type { options } from "./usage.ts";

export const action: Handler<typeof options> = async ([dir], given, context) => {
  const window = windowOf(given);
  const saved = loadFit(dir, context.warn);
  context.progress("Measuring each period");
  const by = given.by ?? (window ? undefined : "quarter");
  const returns = periodReturns(saved.fit, { ...window, by, references: given.reference });
  const review = {
    name: "returns",
    json: returns,
    text: returnsText(returns),
    page: { title: "Returns and drivers", returns },
    tables: returnsTables(returns),
    obsolete: ["year-on-year.csv"],
  };
  return presentReview(review, saved, given, context);
};
