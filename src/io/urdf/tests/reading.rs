use super::*;

fn sample() -> String {
    let more = r#"<origin xyz="0.5 0 -0.001"/><limit lower="-1" upper="1" effort="100"/>"#;
    robot(&[
        &link("base", ""),
        &link("kranarm_ö", ""),
        &joint("pin", "revolute", ["base", "kranarm_ö"], more),
    ])
}

#[test]
fn a_file_gives_the_same_scene_however_it_is_saved_or_typed() {
    let clean = sample();
    let declared = |encoding: &str| format!("<?xml version='1.0' encoding='{encoding}'?>\n{clean}");
    let latin = |text: String| text.chars().map(|letter| letter as u8).collect::<Vec<u8>>();
    let wide = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{}", declared("UTF-16")).encode_utf16().flat_map(bytes).collect()
    };
    let variants: [Vec<u8>; 14] = [
        format!("\u{feff}{clean}").into(),
        clean.replace('\n', "\r\n").into(),
        format!("\n  {}", declared("utf-8")).into(),
        declared("utf-16").into(),
        latin(declared("ISO-8859-1")),
        wide(u16::to_le_bytes),
        wide(u16::to_be_bytes),
        [&latin("<!-- Länge -- in m -->".into()), clean.as_bytes()].concat(),
        clean.replace("0.5 0 -0.001", " +.5\t0.\n -1E-3 ").into(),
        clean.replace("0.5 0 -0.001", "0.5\u{a0}0 −0.001").into(),
        clean.replace("0.5 0 -0.001", "0.5, 0, -0.001").into(),
        clean.replace("0.5 0 -0.001", "$(optenv PIN_XYZ 0.5 0 -0.001)").into(),
        clean.replace('"', "'").replace('ö', "&#246;").replace('=', " = ").into(),
        clean.replace("</robot>", r#"<transmission><joint name="pin"/><a:b/></transmission></robot>"#).into(),
    ];
    let expected = from_text(&clean, fixed()).unwrap().scene;
    for variant in variants {
        assert_eq!(
            from_text(&variant, fixed()).unwrap().scene,
            expected,
            "{}",
            String::from_utf8_lossy(&variant)
        );
    }
    assert_has(from_text(latin(clean), fixed()).err().unwrap(), "save the file as UTF-8");
}

#[test]
fn errors_give_the_file_the_line_and_the_name() {
    let end = |more: &str| format!("{more}\n</robot>");
    let cycle = [
        link("a", ""),
        link("b", ""),
        joint("ab", "fixed", ["a", "b"], ""),
        joint("ba", "fixed", ["b", "a"], ""),
    ];
    let cases = [
        (
            "0.5 0 -0.001",
            "0,5 0 0",
            r#"model.urdf:4: joint "pin" has <origin xyz="0,5 0 0">, but a number has a decimal point"#,
        ),
        ("0.5 0 -0.001", "0.5 0", "must be 3, not 2"),
        ("0.5 0 -0.001", "0.5 0 nan", "must be between"),
        ("0.5 0 -0.001", "5mm 0 0", r#""5mm" is not a number"#),
        ("0.5 0 -0.001", "${width} 0 0", "left over from xacro"),
        (r#"value="2""#, r#"value="-2""#, r#"model.urdf:2: link "base" has <mass value="-2">"#),
        ("revolute", "hinge", "must be revolute, continuous"),
        ("<limit", r#"<axis xyz="0 0 0"/><limit"#, "which has no direction"),
        ("<limit", r#"<mimic joint="pin"/><limit"#, r#"joint "pin" mimics itself"#),
        (
            "<limit",
            "\n<mimic joint=\"gone\"/><limit",
            r#":5: joint "pin" has <mimic joint="gone">, but the model has no joint"#,
        ),
        (r#"<parent link="base"/>"#, "", "has no <parent> in its <joint>"),
        (r#"link="base""#, r#"link="bass""#, r#"has <parent link="bass">, but the model has no link"#),
        (r#"<link name="base">"#, "<link>", "model.urdf:2: the model has no name in its <link>"),
        (
            "</robot>",
            &end(&link("base", "")),
            r#"model.urdf:5: link "base" is there twice: see also model.urdf:2"#,
        ),
        ("</robot>", &end(&link("spare", "")), r#"link "spare" is no joint's child, and nor is "base""#),
        ("</robot>", &end(&joint("again", "fixed", ["base", "kranarm_ö"], "")), r#"as joint "pin" does"#),
        ("</robot>", &end(&cycle.concat()), "is in a cycle"),
        ("</robot>", &end(&joint("back", "fixed", ["kranarm_ö", "base"], "")), "is in a cycle"),
        ("</robot>", "", "it ends within the <robot> of line 1"),
        ("</joint>", "</link>", "model.urdf:4: the file is not well-formed XML"),
        ("</robot>", "</robot><robot/>", "a second root"),
        (&sample(), "<sdf/>", "is not URDF: it starts with <sdf>"),
        (&sample(), "<robot/>", "has no link"),
        (&sample(), "", "has no XML"),
    ];
    for (from, to, words) in cases {
        assert_has(from_text(sample().replacen(from, to, 1), fixed()).err().expect(to), words);
    }
}

#[test]
fn what_is_misspelt_gets_a_warning() {
    let import =
        from_text(sample().replace("<origin", "<orgin").replace("effort", "efort"), fixed()).unwrap();
    assert_has(import.warnings.concat(), r#"joint "pin" has a <orgin>, which is unknown"#);
    assert_has(import.warnings.concat(), r#"<limit efort="100">, which is unknown"#);
}

#[test]
fn no_truncation_panics() {
    let text = sample().trim_end().as_bytes().to_vec();
    assert!((0..text.len()).all(|length| from_text(&text[..length], fixed()).is_err()));
}

#[test]
fn deep_nesting_and_long_chains_need_no_stack() {
    let nested = "<a>".repeat(100_000) + &"</a>".repeat(100_000);
    let part = |index: u32| {
        let (name, parent) = ((index + 1).to_string(), index.to_string());
        format!(r#"<link name="{name}"/>"#)
            + &joint(&name, "fixed", [&parent, &name], r#"<origin xyz="1 0 0"/>"#)
    };
    let chain: String = (0..5000).map(part).collect();
    let import = from_text(robot(&[&link("0", ""), &nested, &chain]), fixed()).unwrap();
    assert_has(import.scene, r#"{"name": "5000", "motion": "static", "position": [5000, 0, 0]"#);
}

#[test]
fn a_name_that_is_too_long_for_a_world_is_refused_on_import() {
    let named = |letters: usize| link(&"ö".repeat(letters), "");
    assert!(Loaded::new(&[&named(500)], fixed()).world.find_body(&"ö".repeat(500)).is_ok());
    assert_has(from_text(robot(&[&named(513)]), fixed()).err().unwrap(), "name has more than 1000 bytes");
}

#[test]
fn a_name_stays_text_in_the_scene_and_in_messages() {
    let model = Loaded::new(&[r#"<link name="a&quot;}, [b:&#10;\"/>"#], UrdfDesc::default());
    assert!(model.world.find_body("a\"}, [b:\n\\").is_ok());
    assert_has(model.warnings, r#"link "a\"}, [b:\n\\" has no mass"#);
}

#[test]
fn xacro_that_is_not_expanded_is_refused_with_a_command_in_which_a_path_stays_text() {
    let text = br#"<robot><xacro:include filename="a"/></robot>"#;
    let error =
        import("-it's $(here); a.xacro".as_ref(), Some(text), &fixed(), &["size:=`2`"]).err().unwrap();
    let words = shlex::split(error.to_string().lines().last().unwrap()).unwrap();
    let expected =
        ["xacro", "./-it's $(here); a.xacro", "size:=`2`", "-o", "./-it's $(here); a.expanded.urdf"];
    assert_eq!(words, expected);
}
