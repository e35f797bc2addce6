import type { ErrorModel } from "./error-model.ts";
import { independent } from "./independent.ts";
import { persistent } from "./persistent.ts";

export const ERROR_MODELS: Record<string, ErrorModel> = { independent, persistent };
