/** `P(|T| ≤ √ν·tan θ)` for whole ν: Abramowitz and Stegun 26.7.3 and 26.7.4. */
function centralMass(theta: number, degrees: number): number {
  const odd = degrees % 2;
  const cosine = Math.cos(theta);
  let series = 0;
  for (let k = odd, term = cosine ** odd; k < degrees - 1; k += 2) {
    series += term;
    term *= (cosine * cosine * (k + 1)) / (k + 2);
  }
  return odd ? (2 / Math.PI) * (theta + Math.sin(theta) * series) : Math.sin(theta) * series;
}

/** The `t` for which Student's distribution puts the mass `level` between −t and t. */
export function studentCritical(level: number, degrees: number): number {
  let theta = 0;
  for (let step = Math.PI / 4; theta + step > theta; step /= 2) {
    if (centralMass(theta + step, degrees) < level) theta += step;
  }
  return Math.sqrt(degrees) * Math.tan(theta);
}
