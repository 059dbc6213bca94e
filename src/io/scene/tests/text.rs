//! Files as people save them, and the places of their faults.

use std::thread;

use super::{complete, empty_world, loaded, refusal, whole_refusal};
use crate::io::scene::{Options, load, save};

fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes_of).collect()
}

#[test]
fn marks_line_ends_comments_and_trailing_commas_are_ordinary() {
    let plain = format!("{:#}", complete()).replace("wedge", "kilé // /* 🚜, ]");
    let remarked = format!("// \"a\n/* b\n**/{} // c", plain.replace(",\n", ", // it's [so]\n"));
    let mut trailing = String::new();
    for (line, next) in plain.lines().zip(plain.lines().skip(1)) {
        trailing +=
            &format!("{line}{}\n", if next.trim().starts_with([']', '}']) { ", /* last */" } else { "" });
    }
    let windows = format!("\u{feff}{}\r\n", remarked.replace('\n', "\r\n"));
    let forms = [
        (trailing + "}").into_bytes(),
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
        windows.into_bytes(),
        [b"// 45\xb0 in Latin-1\n", plain.as_bytes()].concat(),
        format!("{plain}\0").into_bytes(),
        plain.replacen('{', r#"{"$schema": "scene.schema.json","#, 1).into_bytes(),
    ];
    let expected = save(&loaded(&plain), None).unwrap();
    assert!(expected.contains("kilé // /* 🚜, ]"));
    forms.iter().for_each(|form| assert_eq!(save(&loaded(form), None).unwrap(), expected));
}

const TYPED: &str = r#"{"spook_scene": 1, "solver": {"iterations": 30, "warm_start": false}, "work_budget": 20000,
    "bodies": [{"name": "kilé", "position": [0.5, -2, 1e-3], "mass": 1200, "may_sleep": true}],
    "joints": [{"type": "ball", "bodies": [null, "kilé"], "anchor": [0, 0, 0]}]}"#;

#[test]
fn a_spelling_with_one_meaning_gives_the_clean_scene() {
    let spellings = [
        ("0.5", &["+.5", "5E-1", "00.50", "+0.5e+0"][..]),
        ("-2", &["−2", "–2.", "-2.000"]),
        ("30", &["30.0", "3e1", "+30", "030"]),
        ("20000", &["2E+04"]),
        ("true", &["True", "TRUE"]),
        ("null", &["None"]),
        ("\"mass\"", &["mass", "'mass'", "“mass”", "„mass“", "‘mass’"]),
        (": 1200", &["\u{a0}:\u{202f}1200\u{200b}", "\t:\r1200"]),
        ("[null, \"kilé", &["[null, \"kile\u{301}"]),
        ("0]}]}", &["0]}]}\r\n\u{1a}"]),
    ];
    let expected = save(&loaded(TYPED), None).unwrap();
    for (clean, others) in spellings {
        assert!(TYPED.contains(clean));
        for other in others {
            assert_eq!(save(&loaded(TYPED.replace(clean, other)), None).unwrap(), expected, "{other}");
        }
    }
}

#[test]
fn an_ambiguous_spelling_is_refused_with_its_cause() {
    let cases = [
        ("1200", "1,200", "decimal point, and no comma"),
        ("0.5", "0,5", "decimal point, and no comma"),
        ("1200", "1 200", "is no plain number"),
        ("1200", "1200kg", "is no plain number"),
        ("1200", "Infinity", "is not finite"),
        ("1200", "NaN", "is not finite"),
        ("\"ball\"", "ball", "text needs quotes"),
        ("may_sleep\"", "may_sleep”", "must end with one"),
        ("30", "30.5", "expected a whole number"),
        ("0]}]}", "0]}]} /*", "without its closing"),
        (r#"{"iterations": 30, "warm_start": false}"#, "[]", "solver is malformed"),
    ];
    for (clean, other, words) in cases {
        let message = refusal(&mut empty_world(), TYPED.replace(clean, other));
        assert!(message.contains(words), "{other}: {message}");
    }
}

#[test]
fn an_accent_is_found_however_it_is_composed() {
    let world = loaded(TYPED.replace('é', "e\\u0301"));
    assert_eq!(world.find_body("kilé").unwrap(), world.find_body("kile\u{301}").unwrap());
}

#[test]
fn an_accent_does_not_join_the_escape_before_it() {
    for (written, name) in [("\\n\u{307}", "\n\u{307}"), ("\\u001e\u{301}\\\\é", "\u{1e}\u{301}\\é")] {
        assert!(loaded(TYPED.replace("kilé", written)).find_body(name).is_ok(), "{written}");
    }
}

#[test]
fn a_quaternion_need_not_be_of_unit_length() {
    let scene = |turn: &str| {
        let text = r#"{"spook_scene": 1, "bodies": [{"name": "a", "orientation": Q, "inertia": [1, 2, 3],
            "inertia_orientation": Q, "angular_velocity": [1, 2, 3], "center_of_mass": [1, 0, 0],
            "shapes": [{"type": "box", "half_extents": [1, 2, 3], "orientation": Q}]}],
            "joints": [{"type": "ball", "bodies": ["world", "a"], "frames": [{"orientation": Q}, {}]}]}"#;
        let mut world = loaded(text.replace('Q', turn));
        (0..5).for_each(|_| world.step());
        world.state_hash()
    };
    assert_eq!(scene("[2, 2, -2, 2]"), scene("[0.5, 0.5, -0.5, 0.5]"));
}

const CRANE: &str = r#"{ /* A crane,
  in two lines. */ "spook_scene": 1,
  "materials": {"s355.j2": {"friction": 0.5}, "s355": {}},
  "bodies": [
    {"name": "é", "mass": 2},
    {"name": "boom", "shapes": [{"type": "height_field", "spacing": [1, 1], "heights": [[0, 0],
                                                                                        [0, 7]]}]},
  ],
  "joints": [
    {"type": "hinge", "bodies": ["world", "boom"],
     "anchor": [0, 0, 0],
     "axis": [0, 1, 0]},
  ],
}"#;

#[test]
fn a_fault_has_its_file_line_column_and_path() {
    let cases = [
        ("[0, 1, 0]", "[0, 0, 0]", "12:14: joints[0].axis must not be zero"),
        (r#""axis": [0, 1, 0]"#, "", "10:5: joints[0].axis is missing, and a hinge needs it"),
        (r#""type": "hinge","#, "", "10:5: joints[0] is malformed: missing field `type`"),
        ("0.5", "-1", "3:41: materials.s355.j2.friction must be between 0 and 100, but is -1.0"),
        ("[0, 7]", "[0, 1e8]", "7:93: bodies[1].shapes[0].heights[1][1] must be"),
        (
            ": 2}",
            r#": "2"}"#,
            r#"5:29: bodies[0].mass is malformed: invalid type: string "2", expected a number"#,
        ),
        (": 2}", ": 2 / 3}", "5:29: bodies[0] is malformed: expected `,` or `}`"),
        (": 2}", ": 1e999}", "5:31: bodies[0].mass is malformed: number out of range"),
        (": 2}", r#": 2, "mass": 3}"#, "5:35: bodies[0] is malformed: duplicate field `mass`"),
        (
            r#""s355":"#,
            r#""s355.j2":"#,
            r#"3:58: materials.s355.j2.name "s355.j2" belongs to another material"#,
        ),
        ("\n}", "\n}\n{}", "15:1: the scene is malformed: trailing characters"),
        ("  ],\n}", "  ]", "13:3: the scene is malformed: the text ends in the middle of an object"),
        (r#"e": 1,"#, r#"e": 2, "wires": [],"#, " spook_scene is 2, and this release reads 1"),
    ];
    for (good, bad, expected) in cases {
        let text = CRANE.replace(good, bad);
        for form in
            [utf16(&format!("\u{feff}{}", text.replace('\n', "\r\n")), u16::to_le_bytes), text.into_bytes()]
        {
            let options = Options { file_name: "crane.json", ..Options::default() };
            let message = load(&mut empty_world(), &form, &options).unwrap_err().to_string();
            assert!(message.starts_with(&format!("crane.json:{expected}")), "{message}");
        }
    }
}

#[test]
fn a_misspelling_is_given_the_nearest_name() {
    let cases = [
        ("\"mass\"", "\"mas\"", r#"bodies[0].mas is not a known key: did you mean "mass"?"#),
        ("\"anchor\"", "\"Ancor\"", r#"joints[0].Ancor is not a known key: did you mean "anchor"?"#),
        ("\"mass\"", "\"centreOfMass\"", r#"did you mean "center_of_mass"?"#),
        (
            "\"hinge\"",
            "\"hing\"",
            r#"joints[0].type is "hing", which is not a known value: did you mean "hinge"?"#,
        ),
        (
            "\"hinge\"",
            "\"revolute\"",
            "use one of fixed, ball, hinge, slider, cylindrical, universal, planar, wheel, general, distance, spring, rope",
        ),
        (
            "\"boom\"]",
            "\"bom\"]",
            r#"is "bom", but the scene has no body of that name: did you mean "boom"?"#,
        ),
        ("\"boom\"]", "\"jib\"]", r#"is "jib", but the scene has no body of that name"#),
    ];
    for (good, bad, expected) in cases {
        let message = refusal(&mut empty_world(), CRANE.replace(good, bad));
        assert!(message.ends_with(expected), "{message}");
    }
}

#[test]
fn another_encoding_is_refused_where_it_shows() {
    let latin: Vec<u8> = CRANE.chars().map(|letter| letter as u8).collect();
    for (text, place) in [(latin, "line 5, column 15"), (utf16(CRANE, u16::to_le_bytes), "line 1, column 2")]
    {
        let expected =
            format!("{place}: the scene must be saved as UTF-8, or as UTF-16 with a byte-order mark");
        assert_eq!(whole_refusal(&mut empty_world(), text), expected);
    }
}

#[test]
fn every_cut_is_refused() {
    let mut world = empty_world();
    (0..CRANE.len()).for_each(|length| _ = refusal(&mut world, &CRANE.as_bytes()[..length]));
}

#[test]
fn deep_nesting_needs_no_deep_stack() {
    let refuse_all = || {
        for (open, close) in [("[", "]"), (r#"{"a":"#, "}"), ("[", "")] {
            let nest = format!("{}0{}", open.repeat(50_000), close.repeat(50_000));
            let texts = [
                CRANE.replace("0.5", &nest),
                CRANE.replace("\"hinge\"", &nest),
                CRANE.replace("\"axis\"", &format!(r#""motor": {{"min_effort": {nest}}}, "axis""#)),
                // The place of a missing field is looked up in the whole text.
                CRANE.replace(r#""type": "hinge","#, "").replace("\n}", &format!(r#""wires": {nest}}}"#)),
                nest,
            ];
            texts.iter().for_each(|text| _ = refusal(&mut empty_world(), text));
        }
    };
    thread::Builder::new().stack_size(128 << 10).spawn(refuse_all).unwrap().join().unwrap();
}
