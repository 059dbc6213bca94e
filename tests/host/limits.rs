//! What is past a limit in `docs/limits.md` is refused or thinned out, in a process with little memory and time.

use std::fs::{self, File};
use std::process::Command;

use serde_json::{Value, json};

use crate::command_line::Folder;

/// The exit status, and all that it printed.
fn capped(folder: &Folder, arguments: &str) -> (Option<i32>, String) {
    let mut shell = Command::new("sh");
    // In kB of address space, and in seconds of the processor for a build that is hardly optimised.
    shell.args([
        "-c",
        "ulimit -v 2000000 && ulimit -t 100 && exec \"$0\" \"$@\"",
        env!("CARGO_BIN_EXE_spook"),
    ]);
    let output = shell.args(arguments.split(' ')).current_dir(folder.path("")).output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[track_caller]
fn expect(folder: &Folder, arguments: &str, status: i32, words: &str) {
    let (found, text) = capped(folder, arguments);
    assert!(found == Some(status) && text.contains(words), "{found:?}: {text}");
}

fn crowd(shape: Value, motion: &str) -> Vec<Value> {
    vec![json!({"motion": motion, "position": [0, 0, 0.4], "shapes": [shape]}); 10_000]
}

#[test]
fn ten_thousand_bodies_at_one_point_are_thinned_out() {
    let ball = json!({"type": "sphere", "radius": 0.5});
    let sensor = json!({"type": "sphere", "radius": 0.5, "is_sensor": true});
    let crowds = [
        crowd(ball.clone(), "dynamic"),
        crowd(json!({"type": "box", "half_extents": [0.5, 0.5, 0.5], "events": ["contacts"]}), "dynamic"),
        [crowd(ball.clone(), "dynamic"), crowd(ball.clone(), "static")].concat(),
        [crowd(ball, "dynamic"), crowd(sensor, "kinematic")].concat(),
    ];
    for bodies in crowds {
        let folder = Folder::with(json!({"fallback_ground": true, "bodies": bodies}));
        expect(&folder, "run scene.json --steps 1", 0, "crowded");
    }
}

#[test]
fn an_island_that_would_fill_its_matrix_is_stopped() {
    const COUNT: usize = 6000;
    let bodies: Vec<_> = (0..COUNT).map(|index| json!({"name": index.to_string()})).collect();
    // Multiplying modulo the count gives a graph with no small cut.
    let joint = |(index, factor): (usize, usize)| {
        let ends = [index, (index * factor + 1) % COUNT].map(|end| end.to_string());
        (ends[0] != ends[1]).then(|| json!({"type": "fixed", "bodies": ends, "anchor": [0, 0, 0]}))
    };
    let joints: Vec<_> =
        (0..COUNT).flat_map(|index| [1, 77, 1013].map(|factor| (index, factor))).filter_map(joint).collect();
    let folder = Folder::with(json!({"bodies": bodies, "joints": joints}));
    expect(&folder, "run scene.json --steps 2", 0, "too interwoven");
}

#[test]
fn a_scene_past_a_limit_is_refused() {
    let grains = json!({"sand": {"shapes": [{"type": "sphere", "radius": 0.001}]}});
    let region = json!({"type": "box", "half_extents": [100, 100, 100]});
    let parts = vec![json!({"type": "sphere", "radius": 1}); 3000];
    let mesh = json!({"type": "mesh", "vertices": [[0, 0, 0], [1, 0, 0], [0, 1, 0]], "triangles": [[0, 1, 2]],
                      "decompose": {"resolution": 100_000}});
    let cases = [
        (json!({"grains": grains, "fills": [{"grain": "sand", "region": region}]}), "fills[0]"),
        (
            json!({"grains": grains, "fills": [{"grain": "sand", "region": region, "count": 1e12}]}),
            "fills[0]",
        ),
        (json!({"solver": {"iterations": 4e9}}), "iterations must be between"),
        (json!({"settle": {"max_steps": 4e9}}), "max_steps must be between"),
        (json!({"bodies": [{"shapes": [mesh]}]}), "resolution must be between"),
        (
            json!({"bodies": [{"name": "a", "shapes": parts}, {"name": "b", "shapes": parts}],
                   "disabled_pairs": [{"bodies": ["a", "b"]}]}),
            "4194304",
        ),
    ];
    for (scene, words) in cases {
        expect(&Folder::with(scene), "run scene.json --steps 1", 1, words);
    }
    let many = format!(r#"{{"spook_scene": 1, "bodies": [{}]}}"#, "{},".repeat(5_000_000));
    expect(&Folder::with_text(&many), "run scene.json --steps 1", 1, "more than 4194304 objects");
    expect(
        &Folder::with_text(&"[".repeat(1 << 20)),
        "run scene.json --steps 1",
        1,
        "nested more than 64 deep",
    );
}

#[test]
fn a_huge_file_is_refused_unread() {
    let folder = Folder::with(json!({}));
    for name in ["huge.json", "huge.urdf", "huge.stl"] {
        // It takes no room on the disk.
        File::create(folder.path(name)).unwrap().set_len(1 << 35).unwrap();
    }
    let mesh = r#"<collision><geometry><mesh filename="huge.stl"/></geometry></collision>"#;
    fs::write(folder.path("model.urdf"), format!(r#"<robot><link name="a">{mesh}</link></robot>"#)).unwrap();
    expect(&folder, "run huge.json --steps 1", 1, "more than 1073741824 bytes");
    // A mesh that cannot be read is left out, with a warning.
    for (model, status) in [("huge.urdf", 1), ("model.urdf", 0)] {
        expect(&folder, &format!("import {model} --output out.json"), status, "more than 268435456 bytes");
    }
}

#[test]
fn a_model_that_multiplies_itself_is_refused() {
    let doubling = |part: fn(u32, u32) -> String| (1..60).map(|own| part(own, own - 1)).collect::<String>();
    let macros = doubling(|own, last| {
        format!(r#"<xacro:macro name="m{own}"><xacro:m{last}/><xacro:m{last}/></xacro:macro>"#)
    });
    let texts =
        doubling(|own, last| format!(r#"<xacro:property name="p{own}" value="${{p{last}}}${{p{last}}}"/>"#));
    let cases = [
        (
            format!(r#"<xacro:macro name="m0"><a/></xacro:macro>{macros}<xacro:m59/>"#),
            "may grow to more than",
        ),
        (
            format!(r#"<xacro:property name="p0" value="a"/>{texts}<link name="${{p59}}"/>"#),
            "may grow to more than",
        ),
        (format!(r#"<link name="{}"/>"#, "${1}".repeat(1_000_000)), "for an expression"),
        (r#"<xacro:macro name="m"><xacro:m/></xacro:macro><xacro:m/>"#.into(), "recursion"),
        ("<a/>".repeat(2_000_000), "more than 1048576 elements"),
    ];
    for (content, words) in cases {
        let folder = Folder::with(json!({}));
        let model =
            format!(r#"<robot name="r" xmlns:xacro="http://www.ros.org/wiki/xacro">{content}</robot>"#);
        fs::write(folder.path("model.urdf"), model).unwrap();
        expect(&folder, "import model.urdf --output out.json", 1, words);
    }
}
