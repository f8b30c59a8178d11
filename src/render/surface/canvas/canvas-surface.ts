import type { Camera } from '#render/camera';
import type { Look } from '#render/look';
import type { Model } from '#scene/model';
import type { Board } from '#scene/scene';
import { Atlas } from '../atlas';
import { LayerCache } from '../layer-cache';
import { sketchpad } from '../sketchpad';
import type { Painting, Placement, Size, Surface } from '../surface';
import { CanvasBackdrop } from './canvas-backdrop';
import { CanvasInk } from './canvas-ink';
import { CanvasSolids } from './canvas-solids';

/** The flat view alone, for a browser without WebGL 2. */
export class CanvasSurface implements Surface {
  private readonly context = sketchpad(1, 1, { alpha: false });
  private readonly atlas = new Atlas();
  private readonly backdrop = new CanvasBackdrop();
  private readonly solids = new CanvasSolids();
  private screen: Size = { width: 1, height: 1 };
  readonly canvas = this.context.canvas;
  readonly canTilt = false;
  readonly ground = new CanvasInk(this.atlas);
  readonly air = new CanvasInk(this.atlas);
  readonly words = new CanvasInk(this.atlas);
  private readonly layerCache = new LayerCache([this.ground, this.solids, this.air, this.words], [this.atlas]);

  solid(model: Model, placement: Placement): void {
    this.solids.add(model, placement);
  }

  resize(size: Size, density: number, textScale: number): void {
    this.layerCache.forget();
    this.screen = size;
    Object.assign(this.canvas, { width: size.width * density, height: size.height * density });
    this.atlas.rescale(density, textScale);
  }

  draw(board: Board, camera: Camera, look: Look, painting: Painting): void {
    const { context, atlas } = this;
    this.layerCache.gather(painting);
    this.solids.isNegative = look.theme === 'light';
    context.resetTransform();
    context.drawImage(this.backdrop.pictureOf(board, camera, look, this.screen, atlas.density), 0, 0);
    context.scale(atlas.density, atlas.density);
    context.lineJoin = 'round';
    this.solids.flush(context, camera, atlas.density, 'terrain');
    this.ground.flush(context);
    this.solids.flush(context, camera, atlas.density, 'pieces');
    this.air.flush(context);
    this.words.flush(context);
  }

  destroy(): void {
    Object.assign(this.canvas, { width: 0, height: 0 });
  }
}
