import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** The browser named by MMM_CHROMIUM, or else one on PATH. */
export const executablePath =
  process.env.MMM_CHROMIUM ||
  NAMES.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name))).find(
    existsSync,
  );

export async function launch() {
  if (!executablePath) throw new Error("No Chromium was found. Put one on PATH, or name it in MMM_CHROMIUM.");
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
