//! The files that each release has stored open whole. `tests/releases/gate` does the same for its programs.

use std::collections::BTreeSet;
use std::ffi::CString;
use std::fs;
use std::path::Path;
use std::ptr::null_mut;

use serde_json::Value;
use spook::ffi::*;
use spook::schema::ColliderId;

use crate::harness::{World, array_of, last_error, with_other_release};
use crate::support::{files_in, releases};

fn json_in(path: impl AsRef<Path>) -> Value {
    serde_json::from_str(&spook::plain_json(&fs::read(path).unwrap())).unwrap()
}

fn loaded(path: &Path) -> World {
    let mut world = World::new();
    assert_eq!(world.load(&fs::read(path).unwrap()), Status::OK, "{}", last_error());
    world
}

fn scene_of(world: &World) -> Value {
    serde_json::from_slice(world.scene().unwrap().strip_suffix(b"\0").unwrap()).unwrap()
}

/// A later release may write more keys, and round otherwise.
fn assert_holds(found: &Value, expected: &Value, place: &str) {
    match (found, expected) {
        (Value::Object(_), Value::Object(members)) => {
            members.iter().for_each(|(key, own)| assert_holds(&found[key], own, &format!("{place}.{key}")));
        }
        (Value::Array(found), Value::Array(expected)) if found.len() == expected.len() => {
            for (index, (found, own)) in found.iter().zip(expected).enumerate() {
                assert_holds(found, own, &format!("{place}[{index}]"));
            }
        }
        (Value::Number(found), Value::Number(own)) if found.is_f64() || own.is_f64() => {
            let [found, own] = [found, own].map(|number| number.as_f64().unwrap());
            assert!((found - own).abs() <= 1e-12 * own.abs() + 1e-14, "{place} is {found}, not {own}");
        }
        _ => assert_eq!(found, expected, "{place}"),
    }
}

#[test]
fn scenes_open_whole() {
    for release in releases() {
        let expected = json_in(release.join("scene.saved.json"));
        for name in ["scene.json", "scene.saved.json"] {
            assert_holds(&scene_of(&loaded(&release.join(name))), &expected, name);
        }
        files_in(&release, "json").iter().for_each(|path| _ = loaded(path).exercise());
        assert_eq!(scene_of(&loaded(&release.join("start.json")))["bodies"].as_array().unwrap().len(), 8);
    }
}

#[test]
fn snapshots_open_whole_without_their_cache() {
    for release in releases() {
        let (mut world, snapshot) = (World::new(), fs::read(release.join("world.snapshot")).unwrap());
        assert_eq!(world.restore(&with_other_release(&snapshot)), Status::OK, "{}", last_error());
        assert_holds(&scene_of(&world), &json_in(release.join("world.saved.json")), "the world");
        world.exercise();
    }
}

#[test]
fn each_shape_is_that_of_the_collider_that_it_is_named_after() {
    for release in releases() {
        let (world, paths) = (loaded(&release.join("scene.json")), files_in(&release, "shape"));
        assert!(paths.len() >= 9);
        for path in paths {
            let name = CString::new(path.file_stem().unwrap().to_str().unwrap()).unwrap();
            let (bytes, mut collider) = (fs::read(&path).unwrap(), ColliderId::default());
            let mut shapes = [null_mut(); 2];
            // SAFETY: each pointer is to as many bytes as the call is told of, and the handles are live.
            let [stored, made] = unsafe {
                assert_eq!(spook_shape_load(bytes.as_ptr().cast(), bytes.len(), &mut shapes[0]), Status::OK);
                assert_eq!(spook_collider_find(world.0, name.as_ptr(), &mut collider), Status::OK);
                assert_eq!(spook_collider_get_shape(world.0, collider, &mut shapes[1]), Status::OK);
                shapes.map(|shape| {
                    let saved = array_of(|data: *mut u8, capacity, count| {
                        spook_shape_save(shape, data.cast(), capacity, count)
                    });
                    spook_shape_destroy(shape);
                    saved.unwrap()
                })
            };
            assert!(stored == made, "{path:?}");
        }
    }
}

/// Adds each key of `value` that `schema` describes, and each named value, after the name of its definition.
fn add_uses(whole: &Value, schema: &Value, owner: &str, value: Option<&Value>, uses: &mut BTreeSet<String>) {
    if let (Some(name), Some(_)) = (schema["$ref"].as_str().and_then(|path| path.rsplit('/').next()), value) {
        add_uses(whole, &whole["definitions"][name], name, value, uses);
    }
    let list = |key: &str| schema[key].as_array().into_iter().flatten();
    for other in list("oneOf").chain(list("anyOf")).chain(list("allOf")) {
        add_uses(whole, other, owner, value, uses);
    }
    let names = list("enum").chain(schema.get("const"));
    uses.extend(
        names.filter(|&name| value.is_none_or(|own| own == name)).map(|name| format!("{owner} {name}")),
    );
    for (key, inner) in schema["properties"].as_object().into_iter().flatten() {
        if value.is_none_or(|own| own.get(key).is_some()) {
            uses.insert(format!("{owner}.{key}"));
            add_uses(whole, inner, owner, value.map(|own| &own[key]), uses);
        }
    }
    for item in value.and_then(Value::as_array).into_iter().flatten() {
        add_uses(whole, &schema["items"], owner, Some(item), uses);
    }
    for member in value.and_then(Value::as_object).into_iter().flat_map(|own| own.values()) {
        if schema["additionalProperties"].is_object() {
            add_uses(whole, &schema["additionalProperties"], owner, Some(member), uses);
        }
    }
}

#[test]
fn the_stored_scenes_use_every_key_and_named_value() {
    let (schema, mut all, mut used) = (json_in("docs/scene.schema.json"), BTreeSet::new(), BTreeSet::new());
    add_uses(&schema, &schema, "Scene", None, &mut all);
    for (name, definition) in schema["definitions"].as_object().unwrap() {
        add_uses(&schema, definition, name, None, &mut all);
    }
    for path in releases().iter().flat_map(|release| files_in(release, "json")) {
        add_uses(&schema, &schema, "Scene", Some(&json_in(path)), &mut used);
    }
    assert!(all.contains("Body.mass") && all.contains("AxisName \"swing\""));
    assert_eq!(all.difference(&used).collect::<Vec<_>>(), [""; 0]);
}
