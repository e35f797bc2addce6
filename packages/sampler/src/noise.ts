import type { Random } from "@mmm/numerics";

const BATCH = 64;

/**
 * Random numbers fetched in batches. Every stream has its own closures, and calling them from the sampler's loop
 * would have the compiler inline them, and then throw the loop away and compile it again for each chain.
 */
export class Noise {
  private readonly random: Random;
  private readonly uniforms = new Float64Array(BATCH);
  private used = BATCH;

  constructor(random: Random) {
    this.random = random;
  }

  uniform(): number {
    if (this.used === BATCH) {
      this.uniforms.forEach((_, i, batch) => {
        batch[i] = this.random.uniform();
      });
      this.used = 0;
    }
    return this.uniforms[this.used++];
  }

  fillNormal(values: Float64Array): void {
    values.forEach((_, i) => {
      values[i] = this.random.normal();
    });
  }
}
