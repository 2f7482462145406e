#version 100
// One instance is one quad. `corner` runs from (-1, -1) to (1, 1).
attribute vec2 corner;
attribute vec2 centre;
attribute vec4 half_axes;
attribute vec4 uv_rect;
attribute vec4 top_color;
attribute vec4 bottom_color;
attribute vec4 options;

// Pixels to clip space: scale in xy, offset in zw.
uniform vec4 projection;

varying vec2 uv;
varying vec4 color;
varying vec4 mode;

void main() {
    vec2 pixel = centre + corner.x * half_axes.xy + corner.y * half_axes.zw;
    gl_Position = vec4(pixel * projection.xy + projection.zw, 0.0, 1.0);
    uv = mix(uv_rect.xy, uv_rect.zw, corner * 0.5 + 0.5) / 65535.0;
    color = (corner.y < 0.0 ? top_color : bottom_color) / 255.0;
    mode = options / 255.0;
    // With premultiplied blending, a colour that covers nothing is simply added.
    color = vec4(color.rgb * color.a, color.a * (1.0 - mode.y));
}
