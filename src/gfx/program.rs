//! The shader and the buffers that draw a batch of quads.

use super::batch::Instance;
use super::gl::with_gl;
use crate::engine::math::{IVec2, Rect, Vec2};
use macroquad::miniquad::*;

const CORNERS: [[f32; 2]; 4] = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
const TRIANGLES: [u16; 6] = [0, 1, 2, 0, 2, 3];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Instanced,
    /// Each quad is sent once for each corner. It is four times the data, but a browser's software GL
    /// takes as long over an instance as over a draw call.
    Repeated,
}

pub struct Program {
    pub method: Method,
    pipeline: Pipeline,
    bindings: Bindings,
    vertices: Vec<Instance>,
}

impl Program {
    pub fn new(method: Method, capacity: usize) -> Self {
        with_gl(|gl| Self {
            method,
            pipeline: pipeline(gl, method),
            bindings: bindings(gl, method, capacity),
            vertices: Vec::new(),
        })
    }

    /// `clip` is in pixels of the surface.
    pub fn draw(
        &mut self,
        quads: &[Instance],
        pages: [TextureId; 2],
        surface_size: Vec2,
        clip: Rect,
    ) {
        let min = clip.min.round().as_ivec2();
        let max = clip.max.round().as_ivec2();
        let clip_size = (max - min).max(IVec2::ZERO);
        // GL counts rows from the bottom.
        let clip_bottom = surface_size.y as i32 - max.y;
        let projection = [2.0 / surface_size.x, -2.0 / surface_size.y, -1.0, 1.0];
        let count = quads.len() as i32;
        let (data, index_count, instance_count) = match self.method {
            Method::Instanced => (quads, 6, count),
            Method::Repeated => {
                self.vertices.clear();
                for &quad in quads {
                    self.vertices.extend([quad; CORNERS.len()]);
                }
                (&self.vertices[..], 6 * count, 1)
            }
        };
        self.bindings.images = pages.into();
        with_gl(|gl| {
            gl.buffer_update(self.bindings.vertex_buffers[1], BufferSource::slice(data));
            gl.apply_pipeline(&self.pipeline);
            gl.apply_scissor_rect(min.x, clip_bottom, clip_size.x, clip_size.y);
            gl.apply_bindings(&self.bindings);
            gl.apply_uniforms(UniformsSource::table(&projection));
            gl.draw(0, index_count, instance_count);
        });
    }
}

fn bindings(gl: &mut dyn RenderingBackend, method: Method, capacity: usize) -> Bindings {
    let (shape_count, data_count) = match method {
        Method::Instanced => (1, capacity),
        Method::Repeated => (capacity, capacity * CORNERS.len()),
    };
    let vertex_buffers = vec![
        gl.new_buffer(
            BufferType::VertexBuffer,
            BufferUsage::Immutable,
            BufferSource::slice(&CORNERS.repeat(shape_count)),
        ),
        gl.new_buffer(
            BufferType::VertexBuffer,
            BufferUsage::Stream,
            BufferSource::empty::<Instance>(data_count),
        ),
    ];
    let indices_of = |shape: usize| TRIANGLES.map(|corner| (shape * CORNERS.len()) as u16 + corner);
    let indices: Vec<u16> = (0..shape_count).flat_map(indices_of).collect();
    let indices = BufferSource::slice(&indices);
    let index_buffer = gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, indices);
    Bindings {
        vertex_buffers,
        index_buffer,
        images: Vec::new(),
    }
}

fn pipeline(gl: &mut dyn RenderingBackend, method: Method) -> Pipeline {
    let source = ShaderSource::Glsl {
        vertex: include_str!("../../assets/shaders/quad.vert"),
        fragment: include_str!("../../assets/shaders/quad.frag"),
    };
    let uniforms = UniformBlockLayout {
        uniforms: vec![UniformDesc::new("projection", UniformType::Float4)],
    };
    let meta = ShaderMeta {
        images: vec!["art".into(), "common_page".into()],
        uniforms,
    };
    let shader = gl
        .new_shader(source, meta)
        .expect("the quad shader is plain GLSL 100");
    let attributes = [
        VertexAttribute::with_buffer("corner", VertexFormat::Float2, 0),
        VertexAttribute::with_buffer("centre", VertexFormat::Float2, 1),
        VertexAttribute::with_buffer("half_axes", VertexFormat::Float4, 1),
        VertexAttribute::with_buffer("uv_rect", VertexFormat::Short4, 1),
        VertexAttribute::with_buffer("top_color", VertexFormat::Byte4, 1),
        VertexAttribute::with_buffer("bottom_color", VertexFormat::Byte4, 1),
        VertexAttribute::with_buffer("options", VertexFormat::Byte4, 1),
    ];
    let layouts = [
        BufferLayout::default(),
        BufferLayout {
            step_func: match method {
                Method::Instanced => VertexStep::PerInstance,
                Method::Repeated => VertexStep::PerVertex,
            },
            ..Default::default()
        },
    ];
    let premultiplied = BlendState::new(
        Equation::Add,
        BlendFactor::One,
        BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
    );
    gl.new_pipeline(
        &layouts,
        &attributes,
        shader,
        PipelineParams {
            color_blend: Some(premultiplied),
            ..Default::default()
        },
    )
}
