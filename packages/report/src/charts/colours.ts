// Blue against orange is the pair that every common form of colour blindness keeps apart.
export const INK = "#1c2733";
export const MUTED = "#5a6673";
export const GREY = "#a9b2bc";
export const BLUE = "#17609c";
export const PALE_BLUE = "#cfe0ef";
export const ORANGE = "#b4530a";

/** Okabe and Ito's palette, ordered so that neighbours in a stack differ in lightness too. */
export const SERIES = ["#0072b2", "#e69f00", "#009e73", "#f0e442", "#d55e00", "#56b4e9", "#cc79a7"];
