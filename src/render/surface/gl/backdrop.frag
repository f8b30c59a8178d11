// Sky or ground, and the grid, worked out for each pixel: the cost is the same for a board of any size.
in vec2 vPixel;
uniform sampler2D uClouds;
uniform sampler2D uDigits;
uniform vec2 uExtent;
uniform float uDensity;
uniform float uTextScale;
out vec4 colour;

// The colour of the grid on a PLAIN backdrop, which is black.
const vec3 CHALK = vec3(0.78, 0.82, 0.88);

// How far the board moves for one pixel across and one down.
vec2 stepX, stepY;

float perPixel(vec2 direction) {
  return length(vec2(dot(stepX, direction), dot(stepY, direction)));
}

float rule(float away, vec2 normal, float width) {
  return clamp(width * 0.5 + 0.5 - abs(away) / perPixel(normal), 0.0, 1.0);
}

float lattice(vec2 at, float spacing, float width) {
  vec2 away = (fract(at / spacing + 0.5) - 0.5) * spacing;
  return max(rule(away.x, vec2(1, 0), width), rule(away.y, vec2(0, 1), width));
}

// Negative on the board.
float beyondEdge(vec2 at) {
  vec2 beyond = abs(at - uExtent * 0.5) - uExtent * 0.5;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0);
}

vec3 stars(vec2 at, float spacing, float brightness) {
  vec3 luck = hash(floor(at / spacing) + spacing);
  vec2 away = (fract(at / spacing) - 0.15 - luck.xy * 0.7) * spacing;
  float size = luck.z * luck.z * luck.z;
  float light = max(0.0, 1.0 - length(away) / (0.9 + size * brightness));
  return mix(vec3(0.65, 0.78, 1.0), vec3(1.0, 0.86, 0.7), luck.x) * light * (0.16 + size) * brightness;
}

vec3 sky() {
  if (PLAIN) return vec3(0.0);
  vec3 ray = normalize(vec3(vPixel, -FOCAL_LENGTH));
  vec2 level = unturn(vec2(ray.x, ray.y * uTurn.y + ray.z * uTurn.x));
  vec2 at = level / (1.0 + ray.y * uTurn.x - ray.z * uTurn.y) * FOCAL_LENGTH * 2.0 + uAim.xy * 3.0;
  vec3 broad = textureLod(uClouds, at / 3100.0 + vec2(0.31, 0.17), 0.0).rgb;
  vec3 fine = textureLod(uClouds, at / 900.0 + broad.gb * 0.22, 0.0).rgb;
  float gas = smoothstep(0.36, 0.92, broad.r * 0.72 + fine.r * 0.38);
  float lanes = smoothstep(0.3, 0.62, fine.g * 0.6 + broad.b * 0.4);
  vec3 tint = mix(vec3(0.03, 0.17, 0.27), vec3(0.23, 0.08, 0.3), smoothstep(0.36, 0.64, broad.g));
  vec3 nebula = tint * gas * (0.4 + 0.75 * lanes) + vec3(0.2, 0.13, 0.11) * gas * gas * gas * lanes;
  return vec3(0.012, 0.022, 0.05) + nebula + stars(at, 27.0, 0.5) + stars(at + uAim.xy * 2.0, 113.0, 1.2);
}

#ifdef HEXES
float hexNumber(vec2 local, vec2 hex) {
  // Close in, the digits stop growing, or they would outshout the ships.
  vec2 size = vec2(0.104, 0.17) * min(1.0, NUMBERS_GROW_TO * uTextScale / uAim.z);
  vec2 at = (local - vec2(-2.0 * size.x, -0.46)) / size;
  if (at.x < 0.0 || at.x >= 4.0 || at.y < 0.0 || at.y > 1.0) return 0.0;
  float number = at.x < 2.0 ? hex.x : hex.y;
  float digit = mod(floor((number + 0.5) / (mod(at.x, 2.0) < 1.0 ? 10.0 : 1.0)), 10.0);
  vec2 shrink = vec2(0.06, 0.6) / size;
  return textureGrad(uDigits, vec2((digit + fract(at.x)) * 0.1, at.y), stepX * shrink, stepY * shrink).a;
}

vec3 board(vec2 at, float haze) {
  const float PITCH = 0.8660254;
  vec2 columns = floor(at.x / PITCH) + vec2(0.0, 1.0);
  vec2 raised = mod(columns, 2.0) * 0.5;
  vec2 rows = floor(at.y + raised + 0.5);
  vec2 left = at - vec2(columns.x * PITCH, rows.x - raised.x);
  vec2 right = at - vec2(columns.y * PITCH, rows.y - raised.y);
  bool isLeft = dot(left, left) < dot(right, right);
  vec2 local = isLeft ? left : right;
  vec2 hex = isLeft ? vec2(columns.x, rows.x) : vec2(columns.y, rows.y);
  vec3 behind = sky();
  if (hex.x < 1.0 || hex.y < 1.0 || hex.x > uExtent.x || hex.y > uExtent.y) return behind * mix(1.0, 0.7, haze);

  vec2 slant = vec2(PITCH, 0.5) * sign(local);
  vec2 normal = abs(local.y) > dot(local, slant) ? vec2(0.0, sign(local.y)) : slant;
  float inset = 0.5 - dot(local, normal);
  float pixels = 1.0 / perPixel(normal);
  float number = hexNumber(local, hex) * smoothstep(NUMBERS_FROM - 6.0, NUMBERS_FROM, 1.0 / perPixel(vec2(0, 1)) / uTextScale);
  if (PLAIN) return CHALK * haze * (rule(inset, normal, 1.6) * mix(0.35, 0.7, smoothstep(6.0, 60.0, pixels)) + number * 0.9);
  float lines = rule(inset, normal, 1.0) * mix(0.1, 0.3, smoothstep(6.0, 60.0, pixels));
  lines += 0.035 * (1.0 - smoothstep(0.0, 0.12, inset)) + 0.012;
  return mix(behind + vec3(0.3, 0.58, 0.95) * lines * haze, vec3(0.48, 0.58, 0.72), number * haze);
}
#endif

#ifdef TABLE
vec3 board(vec2 at, float haze) {
  float beyond = beyondEdge(at);
  float pixel = perPixel(vec2(0.7, 0.7));
  float inches = lattice(at, 1.0, 1.0) * smoothstep(4.0, 12.0, 1.0 / pixel);
  float lines = 0.02 + inches * (beyond > -0.35 ? 0.6 : 0.05) + lattice(at, 6.0, 1.0) * (beyond > -0.8 ? 0.7 : 0.17);
  lines = lines * step(beyond, 0.0) + 0.7 * clamp(1.3 - abs(beyond) / pixel, 0.0, 1.0);
  if (PLAIN) return CHALK * haze * min(1.0, (lines - 0.02) * 3.0);
  return sky() * (beyond > 0.0 ? mix(1.0, 0.7, haze) : 1.0) + vec3(0.3, 0.58, 0.95) * lines * haze;
}
#endif

#ifdef ZONES
uniform vec3 uPlanet; // x, y, radius

vec3 board(vec2 at, float haze) {
  if (PLAIN || uPlanet.z == 0.0) return sky();
  vec2 disc = (at - uPlanet.xy) / uPlanet.z;
  float height = length(disc) - 1.0;
  float day = smoothstep(-0.9, 0.5, -disc.x) * 0.85 + 0.15;
  vec3 air = vec3(0.25, 0.56, 1.0) * day;
  if (height > 0.0) return sky() + air * (exp(-height * 90.0) * 0.8 + exp(-height * 16.0) * 0.22);
  vec3 globe = vec3(disc, sqrt(max(0.0, 1.0 - dot(disc, disc))));
  vec2 place = vec2(globe.x, globe.z) * vec2(0.9, 0.75);
  vec3 broad = textureLod(uClouds, place + vec2(0.13, 0.52), 0.0).rgb;
  vec3 fine = textureLod(uClouds, place * 4.3 + broad.gb * 0.3, 0.0).rgb;
  float land = broad.r * 0.72 + fine.r * 0.28;
  vec3 sea = mix(vec3(0.02, 0.09, 0.22), vec3(0.05, 0.25, 0.36), smoothstep(0.4, 0.49, land));
  vec3 soil = mix(vec3(0.13, 0.25, 0.12), vec3(0.4, 0.35, 0.22), smoothstep(0.5, 0.66, land)) * (0.6 + fine.b * 0.8);
  vec3 ground = mix(sea, soil, smoothstep(0.485, 0.495, land));
  ground = mix(ground, vec3(0.8, 0.85, 0.9), smoothstep(0.52, 0.72, broad.b * 0.55 + fine.g * 0.45) * 0.6);
  return mix(ground * day, air, exp(height * 45.0) * 0.9 + 0.06);
}
#endif

#ifdef SQUARES
vec3 board(vec2 at, float haze) {
  if (PLAIN) return CHALK * haze * 0.75 * lattice(at, 1.0, 2.0) * step(beyondEdge(at), perPixel(vec2(0.7, 0.7)) * 1.5);
  vec3 broad = texture(uClouds, at / 13.0).rgb;
  vec3 fine = texture(uClouds, at / 2.3 + broad.gb * 0.1).rgb;
  vec3 grain = texture(uClouds, at * 2.1).rgb;
  vec3 grass = mix(vec3(0.17, 0.25, 0.15), vec3(0.31, 0.37, 0.19), smoothstep(0.3, 0.7, broad.g * 0.5 + fine.g * 0.5));
  vec3 soil = mix(vec3(0.33, 0.28, 0.2), vec3(0.46, 0.4, 0.28), fine.b);
  vec3 ground = mix(grass, soil, smoothstep(0.5, 0.62, broad.r * 0.62 + fine.r * 0.28 + grain.r * 0.1));
  float slope = texture(uClouds, at * 2.1 + vec2(0.006, -0.002)).g - grain.g;
  ground *= 0.86 + 0.28 * grain.b + slope * 0.9;

  float beyond = beyondEdge(at);
  vec3 night = vec3(0.016, 0.03, 0.055);
  ground = mix(ground * (1.0 - 0.16 * lattice(at, 1.0, 3.5)), vec3(0.86, 0.92, 0.8), lattice(at, 1.0, 1.2) * 0.3 * haze);
  vec3 outside = mix(night, grass * (0.7 + 0.6 * grain.b) * vec3(0.36, 0.36, 0.5), exp(-beyond * 0.3) * haze);
  float edge = clamp(1.6 - abs(beyond) / perPixel(vec2(0.7, 0.7)), 0.0, 1.0);
  return mix(beyond > 0.0 ? outside : ground, vec3(0.75, 0.84, 0.8), edge * 0.6);
}
#endif

void main() {
  float reach = FOCAL_LENGTH * uTurn.y + vPixel.y * uTurn.x;
  float y = vPixel.y * FOCAL_LENGTH / max(reach, 1.0);
  vec2 at = uAim.xy + unturn(vec2(vPixel.x * (1.0 - y * uTurn.x / FOCAL_LENGTH), y)) / uAim.z;
  stepX = dFdx(at) * uDensity;
  stepY = dFdy(at) * uDensity;
  float haze = smoothstep(0.12, 0.85, reach / (FOCAL_LENGTH * uTurn.y));
  // A little noise hides the steps in dark gradients.
  colour = vec4(board(at, haze) + (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0, 1.0);
}
