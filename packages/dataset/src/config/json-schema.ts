import * as z from "zod/mini";
import { configSchema } from "./schema.ts";

/** The config's JSON Schema, in draft 7, which is the newest that every editor's YAML support reads. */
export const configJsonSchema = (): object => ({
  title: "mmm config",
  ...z.toJSONSchema(configSchema, { target: "draft-7", io: "input" }),
});
