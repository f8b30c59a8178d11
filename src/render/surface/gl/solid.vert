// Every model lives in one texture, so that all of them take one draw call. An instance draws one row of it.
in vec2 aCorner;  // which facet of the row, and which of its corners
in vec4 aPlace;   // x, y, z, size
in vec4 aPose;    // heading, bank, stretch, row
in vec4 aLivery;  // colour, alpha
in vec4 aState;   // dull, flash, shatter, damage
in float aMarking;
uniform highp sampler2D uModels;
uniform float uDaylight;
out vec4 vColour; // for a lit solid: its paint, and whether that is livery
out vec4 vLight;  // the light that falls on it, and flash
out vec4 vShine;  // the light that it gives off, and dullness
out vec4 vSkin;   // the place on the model, and damage
flat out vec4 vMarking; // livery, and pattern

vec4 fetch(float texel) {
  return texelFetch(uModels, ivec2(aCorner.x * 6.0 + texel, aPose.w), 0);
}

vec3 spin(vec3 v, vec3 axis, float angle) {
  return mix(dot(axis, v) * axis, v, cos(angle)) + cross(axis, v) * sin(angle);
}

vec3 posed(vec3 v) {
  return spin(spin(v, vec3(0, 1, 0), aPose.y), vec3(0, 0, 1), aPose.x);
}

void main() {
  vec3 local = fetch(aCorner.y).xyz;
  vec4 facing = fetch(3.0); // w: shines
  vSkin = vec4(local, aState.w);
  float shatter = aState.z;
  float ember = 0.0;
  if (shatter > 0.0) {
    vec3 shard = fetch(5.0).xyz;
    vec3 luck = hash(shard.xy * 913.0 + shard.z * 371.0) - 0.5;
    float flown = 1.0 - pow(1.0 - shatter, 2.5);
    vec3 axis = normalize(luck + 0.001);
    local = spin(local - shard, axis, flown * 9.0 * luck.x) * (1.0 - smoothstep(0.7, 1.0, shatter));
    local += shard + (shard * 2.2 + luck * 1.1) * flown;
    local.z = mix(local.z, abs(local.z) + sin(shatter * 3.14) * (luck.y + 0.5), uDaylight);
    facing.xyz = spin(facing.xyz, axis, flown * 9.0 * luck.x);
    ember = max(0.0, luck.z + 0.7 - shatter * 1.1);
  }
  vec3 world = aPlace.xyz + posed(local * vec3(1.0, aPose.z, 1.0)) * aPlace.w;

#ifdef SHADOW
  gl_Position = project(vec3(world.xy - SUN.xy / SUN.z * max(world.z, 0.0), 0.0));
  // At one depth behind all else, so that shadows that overlap darken the ground only once.
  gl_Position.z = gl_Position.w * 0.5;
  vColour = vec4(0.0, 0.005, 0.02, 0.4);
#else
  gl_Position = project(world);
  vec4 paint = fetch(4.0); // w: livery
  vec3 eye = vec3(unturn(vec2(0.0, uTurn.x)), uTurn.y);
  vec3 sight = normalize(eye * FOCAL_LENGTH - vec3(world.xy - uAim.xy, world.z) * uAim.z * uAim.w);
  vec3 normal = posed(facing.xyz);
  normal *= dot(normal, sight) < 0.0 ? -1.0 : 1.0;
  float rim = pow(1.0 - min(1.0, dot(normal, sight)), 2.0);

#ifdef HOLOGRAM
  vColour = vec4(aLivery.rgb * (0.2 + 0.5 * rim + 0.22 * max(dot(normal, SUN), 0.0)) + aState.y, 0.2) * aLivery.a;
#else
  vec3 base = mix(paint.rgb, aLivery.rgb, paint.w);
  vec3 light = mix(vec3(0.15, 0.17, 0.25), vec3(0.3, 0.35, 0.46), normal.z * 0.5 + 0.5);
  light += vec3(1.0, 0.91, 0.76) * 0.9 * max(dot(normal, SUN), 0.0);
  light += vec3(0.1, 0.17, 0.27) * max(dot(normal, vec3(0.8, 0.5, 0.1)), 0.0);
  light *= mix(1.0, 0.72 + 0.28 * smoothstep(0.0, 0.12, world.z), uDaylight);
  float gleam = pow(max(dot(normal, normalize(SUN + eye)), 0.0), 28.0);
  vec3 shine = (gleam * 0.14 + rim * vec3(0.05, 0.1, 0.18)) * (1.0 - uDaylight);
  if (aMarking > 0.0) {
    // A lamp over the viewer's shoulder keeps a ship bright from any side, and its side's colour lights its edges.
    light = light * 0.76 + vec3(0.4, 0.41, 0.44) * pow(max(dot(normal, normalize(eye + vec3(0.25, 0.0, 0.3))), 0.0), 1.5);
    shine += aLivery.rgb * rim * 0.26 * (1.0 - aState.x) + 0.02;
  }
  float glows = facing.w * (1.0 - aState.x * 0.6) * (shatter > 0.0 ? 0.0 : 1.0);
  light *= (1.0 - glows) * (1.0 - 0.55 * min(1.0, shatter * 4.0));
  shine = mix(shine, base * 1.1, glows) + vec3(1.0, 0.4, 0.08) * ember * ember;
  vColour = vec4(base, paint.w);
  vLight = vec4(light, aState.y);
  vShine = vec4(shine, aState.x);
  vMarking = vec4(aLivery.rgb, aMarking * (1.0 - facing.w));
#endif
#endif
}
