/** The arrays of a posterior or of one of its channels, by name: whichever parameters its model has. */
export function namedDraws(holder: object): [name: string, draws: Float64Array][] {
  return Object.entries(holder).filter(([, value]) => value instanceof Float64Array);
}
