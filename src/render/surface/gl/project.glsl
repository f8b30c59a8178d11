// The same projection as Camera's.
uniform vec4 uAim;    // target x and y, scale, relief
uniform vec4 uTurn;   // sine and cosine of the tilt, then of the orbit
uniform vec4 uScreen; // width, height, and the centre of the view

vec4 project(vec3 point) {
  vec2 offset = (point.xy - uAim.xy) * uAim.z;
  float x = offset.x * uTurn.w - offset.y * uTurn.z;
  float y = offset.x * uTurn.z + offset.y * uTurn.w;
  float z = point.z * uAim.z;
  float w = FOCAL_LENGTH - y * uTurn.x - z * uTurn.y * uAim.w;
  vec2 pixel = uScreen.zw * w + vec2(x, y * uTurn.y - z * uTurn.x) * FOCAL_LENGTH;
  return vec4((pixel / uScreen.xy * 2.0 - w) * vec2(1.0, -1.0), -DEPTH_RANGE * (y * uTurn.x + z * uTurn.y), w);
}

// From the camera's across and down to the board's east and south.
vec2 unturn(vec2 v) {
  return vec2(v.x * uTurn.w + v.y * uTurn.z, v.y * uTurn.w - v.x * uTurn.z);
}

vec3 hash(vec2 seed) {
  vec3 p = fract(seed.xyx * vec3(0.1031, 0.1030, 0.0973));
  p += dot(p, p.yxz + 33.33);
  return fract((p.xxy + p.yzz) * p.zyx);
}

// Smooth noise, from 0 to 1.
float blotches(vec2 at) {
  vec2 cell = floor(at), share = smoothstep(0.0, 1.0, fract(at)), next = vec2(1, 0);
  return mix(mix(hash(cell).x, hash(cell + next).x, share.x), mix(hash(cell + next.yx).x, hash(cell + 1.0).x, share.x), share.y);
}
