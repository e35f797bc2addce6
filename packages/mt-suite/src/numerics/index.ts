import type { Relation } from "@mmm/metamorphic";
import * as badInput from "./bad-input.ts";
import * as cholesky from "./cholesky.ts";
import * as conditioning from "./conditioning.ts";
import * as leastSquares from "./least-squares.ts";
import * as moments from "./moments.ts";
import * as normal from "./normal.ts";
import * as powers from "./powers.ts";
import * as random from "./random.ts";
import * as routes from "./routes.ts";

export const relations: readonly Relation[] = [
  conditioning,
  leastSquares,
  routes,
  cholesky,
  badInput,
  moments,
  normal,
  powers,
  random,
].flatMap((group): Relation[] => Object.values(group));
