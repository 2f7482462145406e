//! Sword-match on the screen.

mod hand;
mod layout;
mod pieces;
mod scrolls;

use super::rules::{Element, Event, Input, Level, Look, SwordMatch, Unit, cell_centre};
use crate::engine::action::Action;
use crate::engine::color::Color;
use crate::engine::math::{Vec2, sin, vec2};
use crate::engine::tween::{Ease, Tween};
use crate::gfx::{Burst, Gfx, Picture, Sheet};
use crate::level::Format;
use crate::run::{AnyRun, Run};
use crate::shell::hud::ConditionBars;
use crate::shell::{Card, Control, Effects, Feat, GameScene, Intent, Touch, View};
use crate::ui::progress_bar::ProgressBar;
use crate::ui::theme::{CREAM, GOLD};
use layout::Layout;

/// Swords are drawn at up to this size, on a small board.
const ART_ZOOM: f32 = 1.15;
const GLINT: Burst = Burst { count: 4, glows: true, size: (26.0, 2.0), ..Burst::TWINKLES };
const SLASH: Burst =
    Burst { picture: Picture::Art("slash"), seconds: 0.25, size: (90.0, 150.0), ..Burst::RING };
const INK_DROPS: Burst = Burst {
    picture: Picture::Art("splash"),
    count: 10,
    speed: 420.0,
    seconds: 0.7,
    size: (56.0, 10.0),
    drag: 0.88,
    ..Burst::TWINKLES
};

fn color_of(element: Element) -> Color {
    Color::hex([0xe6f0ff, 0x8df05a, 0x4fbfff, 0xff6a3a, 0xffd03f][element as usize])
}

fn sprite_of(look: Look) -> &'static str {
    ["imp", "lantern", "fox"][look as usize]
}

struct ShownUnit {
    health: ProgressBar,
    flinch: Tween<f32>,
}

pub struct Scene {
    hand: hand::Hand,
    /// One for each of the state's units.
    units: Vec<ShownUnit>,
    conditions: ConditionBars,
    score: Tween<f32>,
    seal_pop: Tween<f32>,
}

fn health_share(unit: &Unit, level: &Level) -> f32 {
    unit.health as f32 / level.roles[unit.role].health as f32
}

fn draw_landscape(gfx: &mut Gfx, art: &Sheet, view: &View<SwordMatch>) {
    let (screen, now) = (view.screen, view.now);
    gfx.draw(art.get("paper").filling(screen));
    gfx.draw(art.get("sun").at(vec2(screen.max.x - 150.0, 66.0)));
    gfx.band(art.get("mountains-far"), screen.max.y - 380.0, 0.0, Color::WHITE);
    gfx.band(art.get("mist"), screen.max.y - 210.0, now * 7.0, Color::WHITE);
    gfx.band(art.get("mountains-near"), screen.max.y - 300.0, 0.0, Color::WHITE);
    gfx.draw(art.get("branch").at(art.get("branch").size / 2.0));
    for crane in [0.0, 1.0] {
        let at = vec2(
            (now * 16.0 + 700.0 + crane * 60.0) % (screen.width() + 200.0) - 100.0,
            24.0 + crane * 16.0 + sin(now + crane) * 4.0,
        );
        gfx.draw(art.animated("crane", now + crane * 0.2, 2.0).at(at));
    }
    for petal in (0..14).map(|index| index as f32) {
        let fallen = (now * (24.0 + petal) + petal * 131.0) % (screen.height() + 40.0);
        let at =
            vec2((petal * 173.0 + fallen * 0.5) % screen.width() + sin(now + petal) * 16.0, fallen - 20.0);
        gfx.draw(art.get("petal").at(at).rotated(now + petal));
    }
}

impl Scene {
    fn react(&mut self, event: Event, run: &Run<SwordMatch>, now: f32, effects: &mut Effects) {
        let particles = &mut effects.particles;
        match event {
            Event::Unsheathed(_) => self.seal_pop = Tween::new(1.3, 1.0, 0.35, Ease::BackOut).delayed(now),
            Event::Matched { line, cascade, points } => {
                line.cells().for_each(|at| particles.burst(&GLINT, cell_centre(at), color_of(line.element)));
                let middle = line.cells().map(cell_centre).sum::<Vec2>() / line.length as f32;
                let text = if cascade > 1 {
                    format!("Cascade ×{cascade}  +{points}")
                } else {
                    format!("+{points}")
                };
                particles.number(text, middle - vec2(0.0, 30.0), 22.0 + 2.0 * cascade.min(5) as f32, CREAM);
            }
            Event::Hit { at, damage, line, .. } => {
                if let Some(index) = run.state().units.iter().position(|unit| unit.at == at) {
                    self.units[index].flinch = Tween::new(1.0, 0.0, 0.45, Ease::ElasticOut).delayed(now);
                }
                particles.burst(&SLASH, cell_centre(at), Color::WHITE);
                particles.burst(&Burst::TWINKLES, cell_centre(at), color_of(line.element));
                particles.number(format!("−{damage}"), cell_centre(at), 36.0, GOLD);
                effects.shake(4.0);
                effects.freeze(2);
            }
            Event::Killed { at, .. } => {
                [Color::hex(0x10181a), CREAM]
                    .into_iter()
                    .for_each(|color| particles.burst(&INK_DROPS, cell_centre(at), color));
                particles.burst(&Burst::RING, cell_centre(at), GOLD);
                effects.shake(7.0);
                effects.freeze(4);
            }
            Event::Shuffled => particles.number(
                "No moves: a new deal",
                cell_centre(run.state().board.size() - 1) / 2.0,
                30.0,
                CREAM,
            ),
            Event::Swapped(_) | Event::Refused(_) | Event::Flew | Event::Landed => {}
        }
    }
}

impl GameScene for Scene {
    type Rules = SwordMatch;

    const CARD: &'static Card = &Card {
        title: "Spirit Sword",
        accent: Color::hex(0xff7a4a),
        fits_upright: true,
        has_ghost: false,
        ranks_by_time: false,
        controls: &[
            Control::left("Move"),
            Control::up("Move"),
            Control::down("Move"),
            Control::right("Move"),
            Control::new(
                Action::Select,
                "Pick up, swap",
                "Pick up, swap (or drag)",
                &["Space", "Enter", "PadA"],
            ),
        ],
        touch: &[Touch::Direct("Drag a sword onto its neighbour")],
    };

    fn new(run: &Run<SwordMatch>) -> Self {
        let shown = |unit| ShownUnit {
            health: ProgressBar::new(health_share(unit, run.level())),
            flinch: Tween::still(0.0),
        };
        Self {
            hand: hand::Hand::default(),
            units: run.state().units.iter().map(shown).collect(),
            conditions: ConditionBars::new(run),
            score: Tween::still(run.state().score as f32),
            seal_pop: Tween::still(1.0),
        }
    }

    fn input(&mut self, run: &Run<SwordMatch>, intent: &Intent) -> Input {
        self.hand.input(run.state(), intent)
    }

    fn tick(&mut self, run: &Run<SwordMatch>, now: f32, effects: &mut Effects) {
        run.events().iter().for_each(|&event| self.react(event, run, now, effects));
        self.conditions.update(run, now);
        for (shown, unit) in self.units.iter_mut().zip(&run.state().units) {
            shown.health.set(health_share(unit, run.level()), now);
        }
        if self.score.target() != run.state().score as f32 {
            self.score =
                Tween::new(self.score.at(now), run.state().score as f32, 0.5, Ease::CubicOut).delayed(now);
        }
    }

    fn draw_world(&self, gfx: &mut Gfx, view: &View<SwordMatch>) {
        let (art, layout) =
            (gfx.sheet(Level::GAME, ART_ZOOM), Layout::new(view.screen, view.state.board.size()));
        draw_landscape(gfx, &art, view);
        gfx.frame(art.get("frame"), layout.board.grown(14.0, 14.0), Color::WHITE);
        gfx.looking(Vec2::ZERO, layout.board.min, layout.zoom, |gfx| {
            self.draw_board(gfx, &art, view);
            view.effects.particles.draw(gfx, &art, view.blend);
        });
    }

    fn draw_hud(&self, gfx: &mut Gfx, view: &View<SwordMatch>) {
        let (art, layout) =
            (gfx.sheet(Level::GAME, ART_ZOOM), Layout::new(view.screen, view.state.board.size()));
        self.draw_goals(gfx, &art, view, layout);
        self.draw_moves(gfx, &art, view, layout);
    }

    fn feats(run: &Run<SwordMatch>) -> Vec<Feat> {
        let Some(&(limit, used)) = run.limits().first() else { return Vec::new() };
        let to_spare = [limit.target / 10, limit.target / 4].into_iter().filter(|&spare| spare > 0);
        to_spare
            .map(|spare| {
                Feat::new(
                    format!("{spare} {} to spare", limit.label().to_lowercase()),
                    limit.target - used >= spare,
                )
            })
            .collect()
    }
}
