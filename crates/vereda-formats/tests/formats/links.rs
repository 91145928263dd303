use vereda::{
    Algorithm, Choice, Corners, Costs, Direction, Generator, Grid, Heuristic, Moves, Options,
    Recipe, Rules,
};
use vereda_formats::link::{LinkError, seal};
use vereda_formats::{Position, Scene, read_map};

/// Written by version 1. It must open, whole, in every later release.
const GOLDEN: &str = "#v1.explore.JchLCoAgFEbh_6ohBVEOG7aLZq7lYkJBWPTYd8MgokK_yYGjlbqftyrNr21MAhSgTs7BC5HxtvNKuT_cNPaeA6LL1rFyWDgdnFZpkANJog8.64812851";

fn sample() -> Scene {
    let grid = Grid::from_rows(&["..#....", "..#.29.", ".......", "......."]).unwrap();
    let rules = Rules { corners: Corners::One, size: 2, ..Rules::default() };
    let astar =
        Options { rules, heuristic: Some(Heuristic::Euclidean), weight: 1.5, ..Options::default() };
    let hpa = Options {
        rules,
        cluster: 4,
        seed: 7,
        budget: Some(99),
        smooth: true,
        ..Options::new(Algorithm::Hpa)
    };
    let position = Position { step: 3, looks: Some(1) };
    Scene { panes: vec![astar, hpa], position, ..Scene::new(grid, (0, 0).into(), (5, 0).into()) }
}

#[test]
fn the_golden_link_opens() {
    assert_eq!(Scene::from_link(GOLDEN), Ok(sample()), "{}", sample().to_link());
}

/// Written by version 2, with all that it can hold.
const GOLDEN_2: &str = "#v2.explore.VU27DcIwEL1zLg5BSFBTMAFMQGGLEdjASoxiCQwkAcpsghiHhh0YIRVCQgiixC7ymnd69z4R0ef7G0_Rg8X-uncEMASuz9oujqFtOI9ZqIpS5RjrU7I1qVYWWrzFpOUgO6hOgVpQBJgABk0zUml0gWTVTvcbnRsey2pzvb0EIL-YMjOWuYfs-dHveT9zSl25qrlEF30KZLTeqxQZG_FOI4mcVkiAA3LJmfwD.d094bd85";

fn sample_with_rules() -> Scene {
    let mut scene = sample();
    let grid = &mut scene.grid;
    grid.set((0, 3), 200).unwrap();
    grid.set_cost(2, 0.5).unwrap();
    grid.add_portal((1, 1), (6, 3), 2.5).unwrap();
    grid.set_exits((3, 2), [Direction::NorthEast, Direction::West].into_iter().collect()).unwrap();
    scene.set_rules(Rules { moves: Moves::EvenQ, ..Rules::default() });
    scene.panes[0].rules.size = 9;
    scene.panes[0].ties = vereda::Ties::Name;
    scene.panes[1].rules.radius = 1.5;
    scene.panes[1].within = 2;
    scene.unit_costs[1] = Costs::from_pairs([(1, Costs::WALL), (9, 14.0)]).unwrap();
    scene.kind_names.push((2, "Road".into()));
    Scene { more_goals: vec![(2, 0).into()], avoid: vec![(4, 2).into()], range: Some(7.5), ..scene }
}

#[test]
fn the_golden_link_with_rules_opens() {
    assert_eq!(
        Scene::from_link(GOLDEN_2),
        Ok(sample_with_rules()),
        "{}",
        sample_with_rules().to_link()
    );
    assert_eq!(Scene::from_link(&sample_with_rules().to_link()), Ok(sample_with_rules()));
}

#[test]
fn a_link_is_of_version_1_only_if_the_first_release_can_open_it() {
    assert!(sample().to_link().starts_with("#v1."));
    let changes: [fn(&mut Scene); 9] = [
        |scene| scene.goal = (2, 0).into(),
        |scene| scene.grid.set((0, 3), 10).unwrap(),
        |scene| scene.grid.set((0, 3), 16).unwrap(),
        |scene| scene.grid.set_cost(1, 2.0).unwrap(),
        |scene| scene.panes[1].rules.size = 1,
        |scene| scene.set_rules(Rules { diagonal: 1.0, ..Rules::default() }),
        |scene| scene.set_rules(Rules { moves: Moves::OddR, ..Rules::default() }),
        |scene| scene.panes[0].fewest_turns = true,
        |scene| scene.avoid.push((3, 3).into()),
    ];
    for change in changes {
        let mut scene = sample();
        change(&mut scene);
        assert!(scene.to_link().starts_with("#v2."), "{scene:?}");
        assert_eq!(Scene::from_link(&scene.to_link()), Ok(scene));
    }
}

#[test]
fn every_kind_of_map_survives() {
    for generator in Generator::all() {
        let grid = Recipe::new(generator, 61, 35, 4).generate().unwrap();
        let (start, goal) = grid.suggest_ends().unwrap();
        let scene = Scene::new(grid, start, goal);
        assert_eq!(Scene::from_link(&scene.to_link()), Ok(scene));
    }
}

#[test]
fn the_worst_small_map_of_walls_fits_500_characters() {
    let grid = Recipe { density: Some(50), ..Recipe::new(Generator::Noise, 64, 36, 1) }
        .generate()
        .unwrap();
    let (start, goal) = grid.suggest_ends().unwrap();
    let link = Scene { position: Position::at(2000), ..Scene::new(grid, start, goal) }.to_link();
    assert!(link.len() <= 500, "{}", link.len());
    assert!(
        link[1..].chars().all(|symbol| symbol.is_ascii_alphanumeric() || "-_.".contains(symbol))
    );
}

#[test]
fn a_link_cut_anywhere_says_so() {
    for length in 2..GOLDEN.len() {
        assert_eq!(Scene::from_link(&GOLDEN[..length]), Err(LinkError::CutShort), "{length}");
        assert_eq!(
            Scene::from_link(&format!("{}...", &GOLDEN[..length.max(3)])),
            Err(LinkError::CutShort),
            "{length}"
        );
    }
}

#[test]
fn a_link_altered_anywhere_says_so() {
    for (index, symbol) in GOLDEN.char_indices().skip(1).filter(|(_, symbol)| *symbol != '.') {
        let other = if symbol == '0' { '1' } else { '0' };
        let altered = format!("{}{other}{}", &GOLDEN[..index], &GOLDEN[index + 1..]);
        assert_eq!(Scene::from_link(&altered), Err(LinkError::Altered), "{index}");
    }
}

#[test]
fn what_a_chat_adds_is_harmless() {
    for tail in [".", ").", "!?", "_", ">", "%22", "…", "\r\n", ", see?"] {
        assert_eq!(
            Scene::from_link(&format!("<https://example.org/app/{GOLDEN}{tail}")),
            Ok(sample())
        );
    }
}

#[test]
fn newer_foreign_and_oversized_links_are_told_apart() {
    assert_eq!(Scene::from_link(&seal("explore", 3, &())), Err(LinkError::Newer));
    assert_eq!(Scene::from_link(&seal("chess", 1, &())), Err(LinkError::OtherMode));
    assert_eq!(Scene::from_link("https://example.org/#top"), Err(LinkError::NotALink));
    assert_eq!(
        Scene::from_link(&seal("explore", 1, &"\0".repeat(30 << 20))),
        Err(LinkError::TooLarge)
    );
}

#[test]
fn a_sound_envelope_around_a_bad_scene_is_refused() {
    let refusal = |scene: Scene| Scene::from_link(&scene.to_link()).unwrap_err().to_string();
    assert_eq!(
        refusal(Scene { goal: (7, 0).into(), ..sample() }),
        "the link is damaged: the goal (7, 0) is outside the 7×4 map"
    );
    assert_eq!(refusal(Scene { panes: vec![], ..sample() }), "the link is damaged: it has 0 panes");
    assert!(
        refusal(Scene { panes: vec![Options { cluster: 0, ..Options::default() }], ..sample() })
            .contains("cluster")
    );
}

#[test]
fn a_file_that_holds_a_link_is_a_map() {
    let file = format!("[InternetShortcut]\r\nURL=https://example.org/{GOLDEN}\r\n");
    assert_eq!(read_map("scene.url", file.as_bytes()).unwrap().scene, Some(sample()));
}

#[test]
fn a_link_opens_from_inside_a_sentence() {
    let link = sample().to_link();
    for text in [
        "For question #2, see https://example.org/LINK. Thanks, all.",
        "<LINK> (or #v2)",
        "LINK,then press Play",
    ] {
        assert_eq!(Scene::from_link(&text.replace("LINK", &link)), Ok(sample()), "{text}");
    }
    let cut = format!("See {}. It is short. Really short.", &link[..link.len() - 12]);
    assert_eq!(Scene::from_link(&cut), Err(LinkError::CutShort));
}
