// z above 0: a line of that half-width, where x counts dashes and y is pixels from its middle.
// z of 0: a decal at xy. z of -1: smoke, and -2: light, fading out to the unit circle.
// z between -1 and -1.4: a billow, which is ragged smoke. The fraction picks its shape.
// z below -3: a shaft of light, wider by as much. Dividing y by that for each pixel keeps a taper from kinking.
in vec3 vShape;
in vec4 vColour;
uniform sampler2D uAtlas;
uniform float uDensity;
out vec4 colour;

void main() {
  if (vShape.z > 0.01) {
    float cover = clamp((vShape.z - abs(vShape.y)) * uDensity + 0.5, 0.0, 1.0);
    colour = vColour * cover * step(fract(vShape.x), 0.58);
  } else if (vShape.z > -0.5) {
    colour = textureLod(uAtlas, vShape.xy, 0.0) * vColour.a;
  } else if (vShape.z < -1.005 && vShape.z > -1.5) {
    vec2 at = vShape.xy + 20.0 + floor(vShape.z * -100.0 + 0.5) * 0.37;
    float lumps = blotches(at * 2.2) * 0.55 + blotches(at * 5.1) * 0.3 + blotches(at * 11.0) * 0.15;
    float within = 1.0 - length(vShape.xy);
    colour = vColour * vec4(vec3(0.6 + lumps * 0.8), 1.0) * smoothstep(0.0, 0.5, within - (1.0 - lumps) * 0.55);
  } else {
    float within = max(0.0, 1.0 - length(vec2(vShape.x, vShape.z < -2.5 ? vShape.y / max(-3.0 - vShape.z, 0.001) : vShape.y)));
    colour = vShape.z > -1.5 ? vColour * smoothstep(0.0, 0.85, within) : vec4(vColour.rgb * within * within * 1.5, 0.0);
  }
}
