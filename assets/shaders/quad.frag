#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

uniform sampler2D art;
uniform sampler2D common_page;

varying vec2 uv;
varying vec4 color;
// x: how white a sprite flashes, or where a glyph's edge lies. y: additive.
// z: 1 for the common page. w: above 0 for a glyph, the softness of its edge.
varying vec4 mode;

void main() {
    vec4 texel;
    if (mode.z < 0.5) {
        texel = texture2D(art, uv);
    } else {
        texel = texture2D(common_page, uv);
    }
    if (mode.w > 0.0) {
        texel = vec4(clamp((texel.a - mode.x) / mode.w + 0.5, 0.0, 1.0));
    } else {
        texel.rgb = mix(texel.rgb, texel.aaa, mode.x);
    }
    gl_FragColor = texel * color;
}
