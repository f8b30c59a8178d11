import 'pixi.js/unsafe-eval';
import { CanvasSource, Container, type Geometry, Mesh, type Shader, Ticker, WebGLRenderer } from 'pixi.js';
import type { Camera } from '#render/camera';
import { isPlain, type Look } from '#render/look';
import type { Model } from '#scene/model';
import type { Board } from '#scene/scene';
import { Atlas } from '../atlas';
import { LayerCache } from '../layer-cache';
import type { Painting, Placement, Size, Surface } from '../surface';
import { GlBackdrop } from './gl-backdrop';
import { GlInk } from './gl-ink';
import { GlSolids } from './gl-solids';
import inkFragment from './ink.frag?raw';
import inkVertex from './ink.vert?raw';
import { ModelStore } from './model-store';
import { Programs, stateOf } from './programs';
import solidFragment from './solid.frag?raw';
import solidVertex from './solid.vert?raw';

/** The map in PixiJS on WebGL 2: seven meshes, whatever is on the board. */
export class GlSurface implements Surface {
  readonly canTilt = true;
  readonly ground: GlInk;
  readonly air: GlInk;
  readonly words: GlInk;
  private readonly root = new Container<Mesh<Geometry, Shader>>();
  private readonly programs = new Programs();
  private readonly backdrop = new GlBackdrop(this.programs);
  private readonly atlas = new Atlas();
  private readonly atlasTexture = new CanvasSource({ resource: this.atlas.context.canvas });
  private readonly models = new ModelStore();
  private readonly opaque = new GlSolids();
  private readonly ghostly = new GlSolids();
  private readonly layers: (GlInk | GlSolids)[];
  private readonly layerCache: LayerCache;
  private readonly meshes: Record<'shadows' | 'solids' | 'holograms', Mesh<Geometry, Shader>>;

  /** Gives nothing if the browser has no WebGL 2. */
  static async create(): Promise<GlSurface | undefined> {
    const canvas = document.createElement('canvas');
    const settings: WebGLContextAttributes = { antialias: true, depth: true, stencil: true };
    const context = canvas.getContext('webgl2', settings);
    if (!context) return undefined;
    const renderer = new WebGLRenderer();
    // Without its extensions PixiJS listens for no pointers and keeps no ticker running for them.
    await renderer.init({ canvas, context, antialias: true, depth: true, skipExtensionImports: true, gcActive: false });
    Ticker.system.stop();
    return new GlSurface(renderer, canvas);
  }

  private constructor(
    private readonly renderer: WebGLRenderer,
    readonly canvas: HTMLCanvasElement,
  ) {
    const ink = this.programs.shader(inkVertex, inkFragment, { uAtlas: this.atlasTexture });
    this.ground = new GlInk(ink, this.atlas, true);
    this.air = new GlInk(ink, this.atlas, false);
    this.words = new GlInk(ink, this.atlas, false);
    this.layers = [this.ground, this.air, this.words, this.opaque, this.ghostly];
    this.layerCache = new LayerCache(this.layers, [this.atlas, this.models]);

    const pass = ({ geometry }: GlSolids, variant: string, blend: boolean, depthMask: boolean) => {
      const shader = this.programs.shader(solidVertex, solidFragment, { uModels: this.models.source }, variant);
      return new Mesh({ geometry, shader, state: stateOf({ blend, depthTest: true, depthMask }) });
    };
    this.meshes = {
      shadows: pass(this.opaque, 'SHADOW', true, true),
      solids: pass(this.opaque, 'LIT', false, true),
      holograms: pass(this.ghostly, 'HOLOGRAM', true, false),
    };
    const { shadows, solids, holograms } = this.meshes;
    this.root.addChild(
      this.backdrop.mesh,
      shadows,
      solids,
      this.ground.mesh,
      holograms,
      this.air.mesh,
      this.words.mesh,
    );
  }

  solid(model: Model, placement: Placement): void {
    ((placement.alpha ?? 1) < 1 ? this.ghostly : this.opaque).add(this.models.rowsOf(model), placement);
  }

  resize({ width, height }: Size, density: number, textScale: number): void {
    this.layerCache.forget();
    this.renderer.resize(width, height, density);
    if (this.atlas.rescale(density, textScale)) this.atlasTexture.resize(this.atlas.side, this.atlas.side);
  }

  draw(board: Board, camera: Camera, look: Look, painting: Painting): void {
    if (this.renderer.gl.isContextLost()) return;
    this.layerCache.gather(painting);
    for (const layer of this.layers) layer.upload();
    this.models.upload();
    if (this.atlas.isChanged) this.atlasTexture.update();
    this.atlas.isChanged = false;
    this.meshes.solids.visible = !this.opaque.isEmpty;
    this.meshes.shadows.visible = !this.opaque.isEmpty && board.kind === 'squares' && !isPlain(look);
    this.meshes.holograms.visible = !this.ghostly.isEmpty;
    this.backdrop.show(board, isPlain(look));
    this.programs.aim(board, camera, look, this.renderer.screen, this.renderer.resolution);
    this.renderer.render(this.root);
  }

  destroy(): void {
    for (const geometry of new Set(this.root.children.map((mesh) => mesh.geometry))) geometry.destroy(true);
    this.root.destroy({ children: true });
    this.renderer.destroy();
  }
}
