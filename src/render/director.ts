import { between, turnBetween } from '#geometry/point';
import { clamp } from '#support/lists';
import { Camera, type CameraState, STEEPEST_TILT, type Viewport } from './camera';
import { during, mix, smooth } from './easing';
import { cameraFor, isFramedWell, type Subject } from './framing';
import { PROPORTIONS } from './proportions';

const GLIDE_MS = 550;
const LEAST_TILT = 12;

/** Moves the camera: by hand, between the two views, and after the action. */
export class Director {
  camera = new Camera({ target: { x: 0, y: 0 }, scale: 40, tilt: 0, orbit: 0 }, { x: 0, y: 0, width: 1, height: 1 });
  isFollowing = true;
  private usualTilt = PROPORTIONS.hexes.tilt;
  private isHeld = false;
  private subject: Subject | undefined;
  private glide: { from: Camera; to: Camera; started: number } | undefined;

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

  watch(subject: Subject, animated: boolean): void {
    this.subject = subject;
    if (subject.tilt !== this.usualTilt && this.destination.state.tilt > 0)
      this.goTo(this.framed(this.destination.with({ tilt: subject.tilt })), false);
    this.usualTilt = subject.tilt;
    if (this.isFollowing && !isFramedWell(this.destination, subject))
      this.goTo(this.framed(this.destination), animated);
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
    const { from, to, started } = this.glide;
    const progress = smooth(during(now - started, 0, GLIDE_MS));
    if (progress === 1) {
      this.goTo(to, false);
      return;
    }
    this.camera = to.with({
      target: between(from.state.target, to.state.target, progress),
      scale: from.state.scale * (to.state.scale / from.state.scale) ** progress,
      tilt: mix(from.state.tilt, to.state.tilt, progress),
      orbit: from.state.orbit + turnBetween(from.state.orbit, to.state.orbit) * progress,
    });
  }

  private framed(camera: Camera): Camera {
    return this.isFollowing && this.subject ? cameraFor(camera, this.subject) : camera;
  }

  private goTo(to: Camera, animated: boolean): void {
    if (this.isHeld) return;
    this.glide = animated && this.mayGlide() ? { from: this.camera, to, started: performance.now() } : undefined;
    if (!this.glide) this.camera = to;
  }
}
