in vec4 vColour; // see solid.vert
out vec4 colour;

#ifdef LIT
in vec4 vLight;
in vec4 vShine;
in vec4 vSkin;
flat in vec4 vMarking;
uniform vec2 uTheme; // dark, light

void main() {
  vec3 paint = vColour.rgb, shine = vShine.rgb;
  float pixel = length(fwidth(vSkin.xy));
  if (vMarking.w > 0.5) {
    // Plates and portholes, the same to port and starboard. They fade before they are too small to draw.
    vec2 at = vec2(abs(vSkin.x) + vSkin.z * 0.6, vSkin.y) * vec2(24.0, 13.0) + 40.5;
    at.y += hash(floor(at.xx)).x;
    vec3 luck = hash(floor(at));
    vec2 edge = abs(fract(at) - 0.5);
    float detail = 1.0 - smoothstep(0.008, 0.03, pixel);
    paint *= 1.0 + detail * ((luck.x - 0.5) * 0.2 - 0.24 * smoothstep(0.4, 0.5, max(edge.x, edge.y)));
    shine += vec3(1.0, 0.86, 0.55) * detail * step(0.88, luck.y) * (1.0 - smoothstep(0.1, 0.2, length(edge * vec2(1.0, 1.2)))) * (1.0 - vShine.w);
    // One to three chevrons, which point ahead or astern according to the side.
    float stripe = (vSkin.y - 0.1 + abs(vSkin.x) * (mod(vMarking.w, 2.0) - 0.5) * -1.1) * 17.0;
    float inStripe = step(0.0, stripe) * step(stripe, mod(vMarking.w, 3.0) + 1.0);
    paint = mix(paint, vMarking.rgb, inStripe * clamp((0.28 - abs(fract(stripe) - 0.5)) / (pixel * 17.0) + 0.5, 0.0, 1.0));
  }
  if (vSkin.w > 0.0) {
    // Soot spreads with damage, and burns at its heart.
    float burn = vSkin.w * 0.5 + 0.2 - blotches(vSkin.xy * 7.0 + 31.0) * 0.7 - blotches(vSkin.xy * 29.0 + vSkin.z * 20.0 + 50.0) * 0.3;
    float soot = smoothstep(-0.05, 0.06, burn);
    paint *= 1.0 - soot * 0.8;
    shine = shine * (1.0 - soot) + vec3(1.0, 0.36, 0.06) * max(0.0, 1.0 - abs(burn - 0.13) * 34.0) * 1.3;
  }
  vec3 lit = paint * vLight.rgb;
  lit = mix(lit, vec3(dot(lit, vec3(0.2, 0.32, 0.1))), vShine.w * 0.6) + shine;
  lit = mix(lit, pow(lit, vec3(0.62)), uTheme.x);
  // The light theme's filter would make a negative of a model, so it is given one.
  float grey = dot(lit, vec3(0.213, 0.715, 0.072));
  lit = mix(lit, 1.0 - grey * 0.85 + (lit - grey) / LIGHT_SATURATION, uTheme.y);
  colour = vec4(lit + vec3(1.0, 0.85, 0.65) * vLight.w, 1.0);
}
#else
void main() {
  colour = vColour;
}
#endif
