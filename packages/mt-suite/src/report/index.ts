import type { Relation } from "@mmm/metamorphic";
import { drawsReadBack } from "./draws.ts";
import {
  figuresAreTheAnalysis,
  labelsFollowNames,
  namesStayText,
  unconvergedIsMarked,
  verdictLeads,
} from "./page.ts";
import { slidersPlan } from "./sliders.ts";
import { cellsStayText, tablesAddUp, tablesKeepRows } from "./tables.ts";
import { workbookHoldsTables } from "./workbook.ts";

export const relations: readonly Relation[] = [
  tablesAddUp,
  tablesKeepRows,
  cellsStayText,
  workbookHoldsTables,
  drawsReadBack,
  labelsFollowNames,
  figuresAreTheAnalysis,
  namesStayText,
  unconvergedIsMarked,
  verdictLeads,
  slidersPlan,
];
