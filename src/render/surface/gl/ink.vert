in vec3 aSpot;  // pixel and depth
in vec3 aShape; // see ink.frag
in vec4 aColour;
out vec3 vShape;
out vec4 vColour;

void main() {
  vShape = aShape;
  vColour = vec4(aColour.bgr, 1.0) * aColour.a;
  // A little nearer than it is, so that it shows on the solid that it lies on.
  gl_Position = vec4((aSpot.xy / uScreen.xy * 2.0 - 1.0) * vec2(1.0, -1.0), aSpot.z - 0.00012, 1.0);
}
