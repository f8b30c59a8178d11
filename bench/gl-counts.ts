/** What has been asked of WebGL on this page. */
export const counts = { draws: 0, textures: 0, buffers: 0 };

function tally(names: string[], count: keyof typeof counts, by: number): void {
  const methods = WebGL2RenderingContext.prototype as unknown as Record<string, (...given: unknown[]) => unknown>;
  for (const name of names) {
    const original = methods[name];
    methods[name] = function (this: unknown, ...given) {
      counts[count] += by;
      return original?.apply(this, given);
    };
  }
}

tally(['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'], 'draws', 1);
tally(['createTexture'], 'textures', 1);
tally(['deleteTexture'], 'textures', -1);
tally(['createBuffer'], 'buffers', 1);
tally(['deleteBuffer'], 'buffers', -1);
