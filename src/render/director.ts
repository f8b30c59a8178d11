import { between, turnBetween } from '#geometry/point';
import { clamp } from '#support/lists';
import { Camera, type CameraState, STEEPEST_TILT, type Viewport } from './camera';
import { during, easeOut, mix, smooth } from './easing';
import { cameraFor, isFramedWell, type Subject } from './framing';
import { PROPORTIONS } from './proportions';

/** The camera darts in on a close-up, to be there as the shots land, and otherwise takes its time. */
const GLIDE_MS = { usual: 650, close: 480 };
const LEAST_TILT = 12;

/** Moves the camera: by hand, between the two views, and after the action. */
export class Director {
  camera = new Camera({ target: { x: 0, y: 0 }, scale: 40, tilt: 0, orbit: 0 }, { x: 0, y: 0, width: 1, height: 1 });
  isFollowing = true;
  private usualTilt = PROPORTIONS.hexes.tilt;
  private isHeld = false;
  private subject: Subject | undefined;
  private glide: { from: Camera; to: Camera; started: number; length: number; isDart: boolean } | undefined;
  /** Where it was before a close-up. */
  private home: CameraState | undefined;

  /** `mayGlide` is false for those who ask for reduced motion. */
  constructor(private readonly mayGlide: () => boolean) {}

  get isGliding(): boolean {
    return this.glide !== undefined;
  }

  private get destination(): Camera {
    return this.glide?.to ?? this.camera;
  }

  /** While it is held, nothing else moves the camera. */
  hold(state: CameraState | undefined): void {
    this.isHeld = state !== undefined;
    if (state) [this.camera, this.glide] = [new Camera(state, this.camera.viewport), undefined];
    else this.goTo(this.framed(this.destination), true);
  }

  resize(viewport: Viewport): void {
    if (this.isHeld) this.camera = new Camera(this.camera.state, viewport);
    this.goTo(this.framed(new Camera(this.destination.state, viewport)), false);
  }

  /** Whether it is free to move in on the action. */
  get mayCloseIn(): boolean {
    return this.isFollowing && !this.isHeld && this.mayGlide();
  }

  /** `haste` shortens the glide, to keep up with fast play. */
  watch(subject: Subject, animated: boolean, haste = 1): void {
    const { home } = this;
    this.subject = subject;
    this.home = subject.isClose ? (home ?? this.destination.state) : undefined;
    if (subject.tilt !== this.usualTilt && this.destination.state.tilt > 0)
      this.goTo(this.framed(this.destination.with({ tilt: subject.tilt })), false);
    this.usualTilt = subject.tilt;
    if (!this.isFollowing) return;
    const isReturning = home && !subject.isClose;
    const from = isReturning ? this.destination.with({ target: home.target, scale: home.scale }) : this.destination;
    if (!isFramedWell(from, subject)) this.goTo(this.framed(from), animated, haste);
    else if (isReturning) this.goTo(from, animated, haste);
  }

  follow(isFollowing: boolean): void {
    this.isFollowing = isFollowing;
    this.goTo(this.framed(this.destination), true);
  }

  setTilted(isTilted: boolean, animated: boolean): void {
    if (isTilted === this.destination.state.tilt > 0) return;
    this.goTo(this.framed(this.destination.with({ tilt: isTilted ? this.usualTilt : 0, orbit: 0 })), animated);
  }

  /** Only the tilted view turns. */
  turn(orbit: number, tilt: number): void {
    const { state } = this.destination;
    if (state.tilt === 0) return;
    const angles = {
      orbit: turnBetween(0, state.orbit + orbit),
      tilt: clamp(state.tilt + tilt, LEAST_TILT, STEEPEST_TILT),
    };
    this.goTo(this.destination.with(angles), false);
  }

  /** A pan or a zoom by hand, which ends the following. A change of view that is under way is finished first. */
  steer(move: (camera: Camera) => Camera): void {
    if (this.isHeld) return;
    const { tilt, orbit } = this.destination.state;
    this.isFollowing = false;
    this.goTo(move(this.camera.with({ tilt, orbit })), false);
  }

  advance(now: number): void {
    if (!this.glide) return;
    const { from, to, started, length, isDart } = this.glide;
    const elapsed = during(now - started, 0, length);
    const progress = isDart ? easeOut(elapsed ** 1.5) : smooth(elapsed);
    if (progress === 1) {
      this.goTo(to, false);
      return;
    }
    const scale = from.state.scale * (to.state.scale / from.state.scale) ** progress;
    // Panning in step with the width of the view keeps what is in both views on the screen all the way.
    const [start, end] = [1 / from.state.scale, 1 / to.state.scale];
    const panned = Math.abs(end / start - 1) < 0.01 ? progress : (1 / scale - start) / (end - start);
    this.camera = to.with({
      target: between(from.state.target, to.state.target, panned),
      scale,
      tilt: mix(from.state.tilt, to.state.tilt, progress),
      orbit: from.state.orbit + turnBetween(from.state.orbit, to.state.orbit) * progress,
    });
  }

  private framed(camera: Camera): Camera {
    return this.isFollowing && this.subject ? cameraFor(camera, this.subject) : camera;
  }

  private goTo(to: Camera, animated: boolean, haste = 1): void {
    if (this.isHeld) return;
    const isDart = this.subject?.isClose === true;
    const length = GLIDE_MS[isDart ? 'close' : 'usual'] / haste;
    this.glide =
      animated && this.mayGlide() ? { from: this.camera, to, started: performance.now(), length, isDart } : undefined;
    if (!this.glide) this.camera = to;
  }
}
