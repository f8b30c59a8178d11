import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, type Renderer, Ticker } from 'pixi.js';
import { lowestBy } from '../engine/lists';
import { between, distance, type Point } from '../geometry/point';
import type { Beat } from '../scene/cues';
import type { Pick } from '../scene/pick';
import type { Overlay, Scene } from '../scene/scene';
import { spreadStacks } from '../scene/stacks';
import { Camera, type Viewport } from './camera';
import { during, mix, smooth } from './easing';
import { millisecondsFor } from './effects';
import { framing, isFramedWell } from './framing';
import { listenForGestures } from './gestures';
import { Painter, type Playing } from './painter';
import { drawnSize } from './pieces';
import { FONT } from './text-pool';

const GLIDE_MS = 450;

export interface StageListeners {
  onPick(pick: Pick): void;
  onHover(pick: Pick | undefined): void;
  onFollowChange(following: boolean): void;
}

/** The map on its canvas. It draws only when something has changed. */
export class Stage {
  private readonly painter = new Painter();
  private readonly stopListening: () => void;
  private camera = new Camera(
    { target: { x: 0, y: 0 }, scale: 40, tilt: 0, orbit: 0 },
    { x: 0, y: 0, width: 1, height: 1 },
  );
  private glide: { from: Camera; to: Camera; started: number } | undefined;
  private following = true;
  private scene: Scene | undefined;
  private overlays: readonly Overlay[] = [];
  private playing: (Omit<Playing, 'elapsed'> & { started: number; speed: number }) | undefined;
  private frameRequest: number | undefined;

  static async create(host: HTMLElement, listeners: StageListeners): Promise<Stage> {
    await document.fonts.load(`600 12px ${FONT}`);
    const resolution = window.devicePixelRatio;
    const renderer = await autoDetectRenderer({ backgroundAlpha: 0, antialias: true, autoDensity: true, resolution });
    // PixiJS keeps a ticker running for its pointer events, which the map does not use.
    renderer.events.setTargetElement(null as unknown as HTMLElement);
    Ticker.system.stop();
    host.append(renderer.canvas);
    return new Stage(renderer, listeners);
  }

  private constructor(
    private readonly renderer: Renderer,
    private readonly listeners: StageListeners,
  ) {
    renderer.canvas.style.touchAction = 'none';
    renderer.canvas.addEventListener('webglcontextrestored', () => this.requestFrame());
    this.stopListening = listenForGestures(renderer.canvas, {
      pan: (by) => this.pan(by),
      zoom: (factor, about) => this.zoom(factor, about),
      tap: (pixel) => listeners.onPick(this.pick(pixel)),
      hover: (pixel) => listeners.onHover(pixel && this.pick(pixel)),
    });
  }

  resize(width: number, height: number, viewport: Viewport): void {
    this.renderer.resize(width, height, window.devicePixelRatio);
    this.camera = new Camera(this.camera.state, viewport);
    this.glide = undefined;
    if (this.following) this.camera = framing(this.camera, this.subjects);
    this.requestFrame();
  }

  show(scene: Scene, animated = false): void {
    this.scene = { ...scene, pieces: spreadStacks(scene.pieces) };
    this.playing = undefined;
    if (this.following && !isFramedWell(this.glide?.to ?? this.camera, this.subjects)) this.reframe(animated);
    this.requestFrame();
  }

  /** Starts a beat and returns how many milliseconds it takes. Whatever is shown next cuts it short. */
  play({ cues, scene }: Beat, speed: number): number {
    const before = this.scene ?? scene;
    this.show(scene, true);
    this.playing = { cues, before, speed, started: performance.now() };
    return Math.max(0, ...cues.map(millisecondsFor)) / speed;
  }

  setOverlays(overlays: readonly Overlay[]): void {
    this.overlays = overlays;
    this.requestFrame();
  }

  pan(by: Point): void {
    this.steer(this.camera.panned(by));
  }

  zoom(factor: number, about?: Point): void {
    this.steer(this.camera.zoomed(factor, about));
  }

  /** Keeps the pieces in view from now on, until the map is next moved by hand. */
  follow(): void {
    this.following = true;
    this.listeners.onFollowChange(true);
    this.reframe(true);
    this.requestFrame();
  }

  destroy(): void {
    if (this.frameRequest !== undefined) cancelAnimationFrame(this.frameRequest);
    this.scene = undefined;
    this.stopListening();
    this.painter.root.destroy({ children: true });
    this.renderer.destroy({ removeView: true });
  }

  private get subjects(): Point[] {
    return this.scene?.pieces.filter(({ minor }) => !minor).map(({ at }) => at) ?? [];
  }

  private steer(camera: Camera): void {
    [this.camera, this.glide, this.following] = [camera, undefined, false];
    this.listeners.onFollowChange(false);
    this.requestFrame();
  }

  private reframe(animated: boolean): void {
    const to = framing(this.camera, this.subjects);
    this.glide = animated ? { from: this.camera, to, started: performance.now() } : undefined;
    if (!animated) this.camera = to;
  }

  private pick(pixel: Point): Pick {
    const at = this.camera.unproject(pixel);
    const near =
      this.scene?.pieces.filter((piece) => distance(piece.at, at) <= drawnSize(piece, this.camera) * 0.6) ?? [];
    return { at, piece: lowestBy(near, (piece) => distance(piece.at, at))[0]?.id };
  }

  private requestFrame(): void {
    this.frameRequest ??= requestAnimationFrame(() => {
      this.frameRequest = undefined;
      this.drawFrame(performance.now());
    });
  }

  private advanceGlide(time: number): void {
    if (!this.glide) return;
    const { from, to, started } = this.glide;
    const progress = smooth(during(time - started, 0, GLIDE_MS));
    this.camera = to.with({
      target: between(from.state.target, to.state.target, progress),
      scale: mix(from.state.scale, to.state.scale, progress),
    });
    if (progress === 1) this.glide = undefined;
  }

  private drawFrame(time: number): void {
    if (!this.scene) return;
    this.advanceGlide(time);
    const elapsed = this.playing ? (time - this.playing.started) * this.playing.speed : 0;
    if (this.playing?.cues.every((cue) => elapsed >= millisecondsFor(cue))) this.playing = undefined;

    this.painter.paint(
      this.camera,
      this.renderer.screen,
      this.scene,
      this.overlays,
      this.playing && { ...this.playing, elapsed },
    );
    this.renderer.render(this.painter.root);
    // Lets scripts that drive the page work out where a point of the board is.
    this.renderer.canvas.dataset.camera = JSON.stringify(this.camera);
    if (this.glide || this.playing) this.requestFrame();
  }
}
