in vec2 aCorner;
out vec2 vPixel;

void main() {
  vPixel = aCorner * uScreen.xy - uScreen.zw;
  gl_Position = vec4((aCorner * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
