/** The animation's own time, in milliseconds at normal speed. It stands still at a rate of 0. */
export class Clock {
  private readonly listeners = new Set<() => void>();
  private reading = 0;
  private readAt = performance.now();
  private currentRate = 1;

  get rate(): number {
    return this.currentRate;
  }

  now(): number {
    return this.reading + (performance.now() - this.readAt) * this.currentRate;
  }

  set(rate: number, time = this.now()): void {
    [this.reading, this.readAt, this.currentRate] = [time, performance.now(), rate];
    for (const listener of this.listeners) listener();
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}
