import type { Point } from '#geometry/point';
import type { Beat } from '#scene/cues';
import type { Drag, Pick } from '#scene/pick';
import type { Board, Overlay, Scene } from '#scene/scene';
import type { Camera, CameraState, Viewport } from './camera';
import type { Clock } from './clock';
import { type CloseUp, closeUpFor } from './close-ups';
import { Director } from './director';
import { PING_MS } from './effects/pings';
import { type Purpose, subjectOf } from './framing';
import { listenForGestures } from './gestures';
import { type Layout, layOut } from './layout';
import { changedLook, filterOf, type Look, USUAL_LOOK } from './look';
import { Painter } from './paint/painter';
import { pickAt, pickWhileDragging } from './picking';
import { PROPORTIONS } from './proportions';
import { Sound } from './sound';
import { GlSurface } from './surface/gl/gl-surface';
import { watchForLostContext } from './surface/lost-context';
import { FONT } from './surface/sketchpad';
import type { Size, Surface } from './surface/surface';
import { type Act, isOver, type StagedBeat, stageBeat } from './timeline';

const GREATEST_DENSITY = 3;
const FINGER_PIXELS = 40;
/** If no beat follows, the camera leaves a close-up so many milliseconds after the last has ended. */
const LINGER = 450;

export interface StageListeners {
  onPick?(pick: Pick): void;
  /** Asked as a drag begins. If it takes the drag, the map does not pan. */
  onGrab?(pick: Pick): Drag | undefined;
  onHover?(pick: Pick | undefined): void;
  onFollowChange?(following: boolean): void;
  /** Told of each frame that is drawn from a new place. */
  onCameraChange?(state: CameraState, viewport: Viewport): void;
  /** WebGL has stopped and not come back, so this stage will draw no more. */
  onContextGone?(): void;
}

/** The map on its canvas. It draws only when something has changed. */
export class Stage {
  private readonly stillness = window.matchMedia('(prefers-reduced-motion: reduce)');
  private readonly director = new Director(() => !this.stillness.matches);
  private readonly painter: Painter;
  private readonly cleanUps: (() => void)[];
  private screen: Size = { width: 1, height: 1 };
  private density = 0;
  private look = USUAL_LOOK;
  private purpose: Purpose = 'playing';
  private announced: Camera | undefined;
  private pings: { at: Point; started: number }[] = [];
  private layout: Layout | undefined;
  private overlays: readonly Overlay[] = [];
  private acts: Act[] = [];
  private closeUp: CloseUp | undefined;
  private lastBeatEnd = 0;
  private hovered: Pick | undefined;
  private sound: Sound | undefined;
  private frameRequest: number | undefined;

  static async create(host: HTMLElement, clock: Clock, listeners: StageListeners, triesWebGl = true): Promise<Stage> {
    await document.fonts.load(`600 12px ${FONT}`);
    const surface =
      (triesWebGl ? await GlSurface.create() : undefined) ??
      new (await import('./surface/canvas/canvas-surface')).CanvasSurface();
    host.append(surface.canvas);
    return new Stage(surface, clock, listeners);
  }

  private constructor(
    private readonly surface: Surface,
    private readonly clock: Clock,
    private readonly listeners: StageListeners,
  ) {
    this.painter = new Painter(surface);
    surface.canvas.style.cssText = 'display: block; width: 100%; height: 100%; touch-action: none';
    for (const event of ['webglcontextrestored', 'contextrestored']) {
      surface.canvas.addEventListener(event, () => this.requestFrame());
    }
    const stopListening = listenForGestures(surface.canvas, {
      pan: (by, from) => this.pan(by, from),
      zoom: (factor, about) => this.zoom(factor, about),
      turn: (orbit, tilt) => this.turn(orbit, tilt),
      grab: (pixel) => this.grab(pixel),
      tap: (pixel) => this.layout && listeners.onPick?.(pickAt(this.layout, this.director.camera, pixel)),
      hover: (pixel) => this.hover(pixel),
    });
    this.cleanUps = [
      stopListening,
      watchForLostContext(surface.canvas, () => listeners.onContextGone?.()),
      clock.subscribe(() => this.isPlaying && this.requestFrame()),
    ];
  }

  get canTilt(): boolean {
    return this.surface.canTilt;
  }

  get board(): Board | undefined {
    return this.layout?.board;
  }

  resize(width: number, height: number, viewport: Viewport): void {
    [this.screen, this.density] = [{ width, height }, 0];
    this.director.resize(viewport);
    this.requestFrame();
  }

  /** Effects that are still fading go on over the new scene. */
  show(scene: Scene): void {
    this.setLayout(layOut(scene), this.isPlaying);
  }

  /** Starts a beat now, by the clock, and says when its shots land and when it ends. */
  play({ cues, scene }: Beat): StagedBeat {
    const [after, now] = [layOut(scene), this.clock.now()];
    const beat = stageBeat(cues, this.layout ?? after, after, now);
    this.acts = [...this.acts.filter((act) => !isOver(act, now)), ...beat.acts];
    this.closeUp = this.director.mayCloseIn ? closeUpFor(beat, this.closeUp) : undefined;
    this.lastBeatEnd = beat.end;
    this.setLayout(after, true);
    this.sound?.play(beat, this.clock.rate || 1);
    return beat;
  }

  /** Drops whatever is still being animated. */
  cut(): void {
    if (this.acts.length > 0) this.requestFrame();
    this.acts = [];
    this.endCloseUp();
  }

  setOverlays(overlays: readonly Overlay[]): void {
    this.overlays = overlays;
    this.requestFrame();
  }

  setTilted(isTilted: boolean): void {
    this.director.setTilted(isTilted && this.canTilt, this.density > 0);
    this.requestFrame();
  }

  /** What is left out stays as it is. */
  setLook(changes: Partial<Look>): void {
    this.look = changedLook(this.look, changes);
    this.surface.canvas.style.filter = filterOf(this.look);
    if (this.density > 0) this.surface.resize(this.screen, this.density, this.look.textScale);
    this.requestFrame();
  }

  /** Decides how closely the camera frames the pieces. */
  setPurpose(purpose: Purpose): void {
    this.purpose = purpose;
    if (this.layout) this.setLayout(this.layout, false);
  }

  /** Fixes the camera at any scale, against gestures and the action alike, until it is given nothing. */
  hold(state: CameraState | undefined): void {
    this.director.hold(state && (this.canTilt ? state : { ...state, tilt: 0, orbit: 0 }));
    this.requestFrame();
  }

  /** Draws the eye to a point with a ripple. */
  ping(at: Point): void {
    this.pings.push({ at, started: performance.now() });
    this.requestFrame();
  }

  setSound(isOn: boolean): void {
    this.sound?.close();
    this.sound = isOn ? new Sound() : undefined;
  }

  /** While it is on, the camera keeps the pieces in view. Moving the map by hand turns it off. */
  follow(isFollowing: boolean): void {
    this.director.follow(isFollowing);
    this.cameraMoved();
  }

  pan(by: Point, from?: Point): void {
    this.director.steer((camera) => camera.panned(by, from));
    this.cameraMoved();
  }

  zoom(factor: number, about?: Point): void {
    this.director.steer((camera) => camera.zoomed(factor, about));
    this.cameraMoved();
  }

  /** Centres a piece, near enough for a finger to tell the places round it apart. */
  closeIn(piece: string): void {
    const target = this.layout?.stands.get(piece)?.piece.at;
    if (!target || !this.board) return;
    const least = FINGER_PIXELS / PROPORTIONS[this.board.kind].unit;
    this.director.steer((camera) => camera.with({ target, scale: Math.max(least, camera.state.scale) }));
    this.cameraMoved();
  }

  turn(orbit: number, tilt: number): void {
    this.director.turn(orbit, tilt);
    this.cameraMoved();
  }

  /** Draws at once, without waiting for the browser's next frame. */
  draw(): void {
    const time = this.clock.now();
    const playing = this.acts.filter((act) => !isOver(act, time));
    // The painter takes the same list to mean that nothing has ended.
    if (playing.length < this.acts.length) this.acts = playing;
    if (time >= this.lastBeatEnd + LINGER) this.endCloseUp();
    this.cancelFrame();
    const { director, screen, look, layout, overlays, acts, hovered } = this;
    if (!layout) return;
    const density = Math.min(GREATEST_DENSITY, window.devicePixelRatio);
    if (density !== this.density) this.surface.resize(screen, density, look.textScale);
    this.density = density;

    const now = performance.now();
    this.pings = this.pings.filter(({ started }) => now < started + PING_MS);
    const pings = this.pings.map(({ at, started }) => ({ at, age: now - started }));
    director.advance(now);
    this.painter.paint({ camera: director.camera, screen, look, layout, overlays, acts, time, pings, hovered });
    if (director.camera !== this.announced) this.announce(director.camera);
    if (director.isGliding || pings.length > 0 || (this.isPlaying && this.clock.rate > 0)) this.requestFrame();
  }

  destroy(): void {
    this.cancelFrame();
    this.layout = undefined;
    for (const cleanUp of this.cleanUps) cleanUp();
    this.setSound(false);
    this.surface.canvas.remove();
    this.surface.destroy();
  }

  private announce(camera: Camera): void {
    this.announced = camera;
    // Lets scripts that drive the page work out where a point of the board is.
    this.surface.canvas.dataset.camera = JSON.stringify(camera);
    this.listeners.onCameraChange?.(camera.state, camera.viewport);
  }

  private setLayout(layout: Layout, animated: boolean): void {
    this.layout = layout;
    this.director.watch(
      this.closeUp?.subject ?? subjectOf(layout, this.purpose),
      animated,
      Math.max(1, this.clock.rate),
    );
    this.requestFrame();
  }

  private get isPlaying(): boolean {
    return this.acts.length > 0 || this.closeUp !== undefined;
  }

  private endCloseUp(): void {
    if (!this.closeUp) return;
    this.closeUp = undefined;
    if (this.layout) this.setLayout(this.layout, true);
  }

  private grab(start: Point): Drag<Point> | undefined {
    const { layout, director } = this;
    const drag = layout && this.listeners.onGrab?.(pickAt(layout, director.camera, start));
    if (!drag) return undefined;
    const under = (pixel: Point) => pickWhileDragging(this.layout ?? layout, director.camera, pixel);
    return {
      onMove: (pixel) => drag.onMove(under(pixel)),
      onDrop: (pixel) => drag.onDrop(under(pixel)),
      onCancel: () => drag.onCancel?.(),
    };
  }

  private hover(pixel: Point | undefined): void {
    this.hovered = pixel && this.layout && pickAt(this.layout, this.director.camera, pixel);
    this.listeners.onHover?.(this.hovered);
    this.requestFrame();
  }

  private cameraMoved(): void {
    this.listeners.onFollowChange?.(this.director.isFollowing);
    this.requestFrame();
  }

  private requestFrame(): void {
    this.frameRequest ??= requestAnimationFrame(() => this.draw());
  }

  private cancelFrame(): void {
    if (this.frameRequest !== undefined) cancelAnimationFrame(this.frameRequest);
    this.frameRequest = undefined;
  }
}
