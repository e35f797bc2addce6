// Blue against orange is the pair that every common form of colour blindness keeps apart.
export const INK = "#1c2733";
export const MUTED = "#5a6673";
export const GREY = "#a9b2bc";
export const BLUE = "#17609c";
export const PALE_BLUE = "#cfe0ef";
export const ORANGE = "#b4530a";

/** Dark and light by turns, so that neighbours in a stack differ even in grey. */
export const SERIES = ["#17609c", "#9cc4e4", "#bd6620", "#f1cf9f", "#2e3944", "#6fb7a8", "#6d5a9c"];
