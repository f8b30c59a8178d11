import { Store } from '#kit/ui/store';
import { Clock } from '#render/clock';

export type PaceCommand = 'pause' | 'resume' | 'step' | 'skip';

/** Runs the animation's clock: its speed, pause, step and skip. Timers keep it, not frames, which a hidden tab lacks. */
export class Pace {
  readonly clock = new Clock();
  readonly paused = new Store(false);
  /** Hear of each command, so that another window can keep in step. */
  readonly followers = new Set<(command: PaceCommand) => void>();
  private stepsOwed = 0;
  private isSkipping = false;
  private isPlaying = false;
  private readonly sleepers = new Set<() => void>();

  /** `speed` is a multiple of the normal one, and infinite when nothing should be animated. */
  constructor(private readonly speed: () => number) {}

  get isInstant(): boolean {
    return this.isSkipping || this.speed() === Number.POSITIVE_INFINITY;
  }

  get isHeld(): boolean {
    return this.isPlaying && this.paused.get() && this.stepsOwed === 0 && !this.isSkipping;
  }

  setPaused(isPaused: boolean): void {
    this.stepsOwed = 0;
    this.paused.set(isPaused);
    this.pass(isPaused ? 'pause' : 'resume');
  }

  /** Plays to the end of this beat, or the next if between two, and pauses there. */
  step(): void {
    if (this.isPlaying) this.stepsOwed += 1;
    this.paused.set(true);
    this.pass('step');
  }

  /** Shows everything at once until a person is next asked. */
  skip(): void {
    this.isSkipping = true;
    this.pass('skip');
  }

  obey(command: PaceCommand): void {
    if (command === 'step' || command === 'skip') this[command]();
    else this.setPaused(command === 'pause');
  }

  private pass(command: PaceCommand): void {
    this.refresh();
    for (const follower of this.followers) follower(command);
  }

  beginBeat(): void {
    if (this.isPlaying) return;
    this.isPlaying = true;
    this.refresh();
  }

  endBeat(): void {
    if (this.stepsOwed === 0) return;
    this.stepsOwed -= 1;
    this.refresh();
  }

  /** A person is asked, or the game has stopped. What is left of the last effects fades even during a pause. */
  settle(): void {
    [this.isSkipping, this.isPlaying, this.stepsOwed] = [false, false, 0];
    this.refresh();
  }

  /** To be called whenever `speed` would give another answer. */
  readonly refresh = (): void => {
    this.clock.set(this.isHeld ? 0 : this.isInstant ? 1 : this.speed());
    for (const wake of [...this.sleepers]) wake();
  };

  /** Waits until the clock reads `time` and no pause holds play. */
  async until(time: number, signal: AbortSignal): Promise<void> {
    while (!signal.aborted && (this.isHeld || (!this.isInstant && this.clock.now() < time))) {
      await new Promise<void>((resolve) => {
        const wake = () => {
          clearTimeout(timer);
          this.sleepers.delete(wake);
          resolve();
        };
        const timer = this.isHeld ? undefined : setTimeout(wake, (time - this.clock.now()) / this.clock.rate);
        this.sleepers.add(wake);
      });
    }
  }
}
