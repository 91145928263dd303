//! The reducer, driven as a user would drive it.

use vereda::Point;
use vereda_games::dungeon::{Direction, RULES_VERSION};

use super::editing::Tool;
use super::*;
use crate::shell::{Document, Input};
use crate::stage::{Button, Gesture};

/// Written by version 1: all five minds and an edit. It must open in every later release, and the
/// browser tests replay it too.
const GOLDEN: &str = include_str!("sample-link.txt");

fn fresh() -> Document<Dungeon> {
    Document::new(Dungeon::new(Opening::default()))
}

impl Document<Dungeon> {
    fn autoplay(&mut self, steps: usize) {
        (0..steps).for_each(|_| self.act(Action::Transport(Transport::Forward)));
    }

    fn drag(&mut self, from: Point, to: Point) -> Result<(), String> {
        let ([start, end], button) =
            ([from, to].map(|cell| self.camera.view().centre(cell)), Button::Main);
        self.act(Action::Gesture(Gesture::Press { at: start, button }));
        if from != to {
            self.act(Action::Gesture(Gesture::Drag { from: start, to: end, button }));
        }
        self.apply(Action::Gesture(Gesture::Release { at: end, button, is_click: from == to }))
    }
}

fn opened(link: &str) -> Document<Dungeon> {
    Document::from_link(link)
}

fn sample() -> Document<Dungeon> {
    let mut dungeon = fresh();
    dungeon.act(Action::Start(Settings { rooms: 5, enemies: 7, seed: 9 }));
    dungeon.act(Action::SetTool(Tool::Wall));
    let cell = dungeon.game().level().floor().find(|&cell| dungeon.game().is_free(cell)).unwrap();
    dungeon.drag(cell, cell).unwrap();
    for mind in <Mind as vereda::Choice>::all() {
        dungeon.act(Action::SetMind(mind));
        dungeon.autoplay(8);
    }
    dungeon.act(Action::SelectNext(1));
    dungeon
}

#[test]
fn the_golden_link_opens_and_replays() {
    let (golden, sample) = (opened(GOLDEN.trim()), sample());
    assert_eq!(
        (golden.replay.commands(), golden.game().entities()),
        (sample.replay.commands(), sample.game().entities()),
        "{}",
        sample.to_link()
    );
    assert!(!golden.replay.is_resumed() && golden.insight.is_some());
}

#[test]
fn under_other_rules_a_link_opens_at_its_snapshot_and_goes_on() {
    let sample = sample();
    let mut later = opened(&sample.write_link(RULES_VERSION + 1));
    assert_eq!(
        (later.game().entities(), later.game().level(), later.replay.commands().len()),
        (sample.game().entities(), sample.game().level(), 0)
    );
    later.autoplay(3);
    assert_eq!(opened(&later.to_link()).replay.commands().len(), 3);
}

#[test]
fn autoplay_only_just_survives_the_first_floor() {
    let mut dungeon = fresh();
    while !dungeon.game().enemies().is_empty() && dungeon.game().hero().health > 0 {
        dungeon.autoplay(1);
    }
    assert!((1..45).contains(&dungeon.game().hero().health), "{}", dungeon.game().hero().health);
}

#[test]
fn any_step_is_the_same_however_it_is_reached() {
    let mut dungeon = fresh();
    let states: Vec<_> =
        (0..70).map(|_| (dungeon.game().entities().to_vec(), dungeon.autoplay(1)).0).collect();
    for place in [69, 3, 32, 33, 0, 64, 31] {
        dungeon.act(Action::Transport(Transport::Seek(place)));
        assert_eq!(dungeon.game().entities(), states[place as usize]);
    }
}

#[test]
fn acting_in_the_past_replaces_what_followed_and_undo_brings_it_back() {
    let mut dungeon = fresh();
    dungeon.autoplay(9);
    dungeon.act(Action::Transport(Transport::Seek(2)));
    dungeon.act(Action::Confirm);
    assert_eq!(dungeon.replay.commands().len(), 3);
    assert!(dungeon.take_notice().unwrap().contains("7 later steps"));
    dungeon.undo();
    assert_eq!((dungeon.replay.step(), dungeon.replay.commands().len()), (2, 9));
}

#[test]
fn a_bad_drop_snaps_back_and_the_keyboard_can_carry_too() {
    let mut dungeon = fresh();
    let hero = dungeon.game().hero().at;
    dungeon.act(Action::SetTool(Tool::Carry));
    assert!(dungeon.drag(hero, Point::new(0, 0)).unwrap_err().contains("not floor"));
    assert_eq!((dungeon.game().hero().at, dungeon.editor.held), (hero, None));
    let way =
        Direction::ALL.into_iter().find(|way| dungeon.game().is_free(way.from(hero))).unwrap();
    for action in [Action::Confirm, Action::Go(way), Action::Confirm] {
        dungeon.act(action);
    }
    assert_eq!((dungeon.game().hero().at, dungeon.game().tally().turns), (way.from(hero), 0));
}

#[test]
fn random_actions_break_nothing() {
    use crate::monkey::{any, gestures, play};
    use vereda_picture::Palette;
    let own = |_: &Dungeon, random: &mut vereda::Random| {
        vec![match random.below(30) {
            0 => Action::Start(Settings {
                rooms: random.below(5),
                enemies: random.below(12),
                seed: random.bits(),
            }),
            1..4 => Action::SetMind(any(random)),
            4 => Action::Descend,
            5 => Action::Open(vec![random.below(4) as usize, random.below(4) as usize]),
            _ => return gestures(random).into_iter().map(Action::Gesture).collect(),
        }]
    };
    play(own, |dungeon, pen| {
        dungeon.draw(pen, &Palette::LIGHT);
        assert!(
            !dungeon.news(Input::Touch).is_empty()
                && (dungeon.playback.is_playing || !dungeon.announcement().is_empty())
        );
    });
}

/// Holds what the inspector says of an enemy's turn to the board as it then stood.
fn check_reason(sentence: &str, thought: &vereda_games::dungeon::Thought, is_alone: bool) {
    use vereda_games::dungeon::Action::{Attack, Move, Wait};
    let says = |words: &[&str]| words.iter().any(|words| sentence.contains(words));
    let is_true = match thought.action {
        _ if says(&["Its tree ticks", "Looking"]) => true,
        Wait => says(&["“hold”:", ", but ", "No cell beside", "No route", "is blocked"]),
        Attack(_) => says(&["in range", "“shoot”:", "“attack, or"]) && !says(&[", but "]),
        Move(way) if says(&["follows a route", "“approach”:", "“join it”:"]) => {
            thought.route.get(1) == Some(&way.from(thought.enemy.at))
        }
        Move(_) if says(&["“retreat"]) => !is_alone,
        Move(_) => says(&["nearest the hero", "“back off”:"]) && !says(&[", but "]),
    };
    assert!(is_true, "{sentence}");
}

#[test]
fn the_reason_shown_is_the_reason_for_the_action_in_whole_games_of_every_mind() {
    use vereda::Choice;
    let mut seen = String::new();
    for (mind, enemies) in Mind::all().flat_map(|mind| [(mind, 2), (mind, 14)]) {
        let mut dungeon = fresh();
        dungeon.act(Action::SetMind(mind));
        dungeon.act(Action::Start(Settings { enemies, rooms: 3, ..WELCOME }));
        while dungeon.game().hero().health > 0 && dungeon.replay.step() < 150 {
            let before = dungeon.game().clone();
            dungeon.autoplay(1);
            for enemy in dungeon.game().enemies().to_vec() {
                let insight = dungeon.replay.game().insight(enemy.id);
                let (sentence, mut game) = (explain::insight(&insight), dungeon.game().clone());
                // A forecast must come true after just as many waits as it names.
                for _ in 0..insight.waits {
                    assert_eq!(game.tally().turns, dungeon.game().tally().turns);
                    let wait =
                        vereda_games::dungeon::Command::Act(vereda_games::dungeon::Action::Wait);
                    game.apply(wait, &mut vereda_games::dungeon::Thinker::default()).unwrap();
                }
                let from =
                    if insight.waits == 0 { before.entity(enemy.id).unwrap() } else { enemy }.at;
                let to = game.entity(enemy.id).unwrap().at;
                if let Some(thought) = &insight.thought {
                    check_reason(&sentence, thought, game.enemies().len() == 1);
                    let step =
                        Direction::between(from, to).map(|way| format!("[steps {}]", way.name()));
                    assert!(
                        step.map_or(!sentence.contains("[steps"), |step| sentence.contains(&step)),
                        "{sentence}"
                    );
                } else {
                    assert_eq!((game.hero().health, from), (0, to));
                }
                seen += &sentence;
            }
        }
    }
    for words in [", but the next cell", "[no turn]", "“retreat"] {
        assert!(seen.contains(words), "{words}");
    }
}

#[test]
fn a_wall_is_undone_alone_and_try_again_keeps_it() {
    let mut dungeon = fresh();
    dungeon.act(Action::Start(Settings { rooms: 3, enemies: 20, seed: 2 }));
    let (level, enemies) = (dungeon.game().level().clone(), dungeon.game().enemies().len());
    dungeon.act(Action::SetTool(Tool::Wall));
    let cell = level.floor().find(|&cell| dungeon.game().is_free(cell)).unwrap();
    dungeon.drag(cell, cell).unwrap();
    let edited = dungeon.game().level().clone();
    assert_ne!(edited, level);
    dungeon.undo();
    assert_eq!(dungeon.game().level(), &level);
    dungeon.redo();
    while dungeon.game().hero().health > 0 {
        dungeon.autoplay(1);
    }
    dungeon.act(Action::TryAgain);
    for again in [&opened(&dungeon.to_link()), &dungeon] {
        assert_eq!((again.game().level(), again.game().enemies().len()), (&edited, enemies));
        assert_eq!((again.game().hero().health, again.game().tally().turns), (120, 0));
    }
}
