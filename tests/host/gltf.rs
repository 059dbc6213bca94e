//! `spook run --gltf`, read back as a viewer would. `tests/gltf/run` has the format's own validator judge it.

use std::fs;

use glamx::{DAffine3, DQuat, DVec3};
use serde_json::{Value, json};

use crate::command_line::Folder;

struct Glb {
    json: Value,
    bytes: Vec<u8>,
}

fn index(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

impl Glb {
    fn of(folder: &Folder, options: &str) -> Self {
        folder.run(&format!("scene.json --gltf run.glb {options}"));
        Self::read(folder)
    }

    fn read(folder: &Folder) -> Self {
        let file = folder.bytes("run.glb");
        let word = |at: usize| u32::from_le_bytes(file[at..at + 4].try_into().unwrap()) as usize;
        assert_eq!((&file[..4], word(8)), (&b"glTF"[..], file.len()));
        let (text, rest) = file[20..].split_at(word(12));
        Self {
            json: serde_json::from_slice(text).unwrap(),
            bytes: rest.get(8..).unwrap_or_default().to_vec(),
        }
    }

    fn floats(&self, accessor: &Value) -> Vec<f64> {
        let view = &self.json["bufferViews"][index(&self.json["accessors"][index(accessor)]["bufferView"])];
        let bytes = &self.bytes[index(&view["byteOffset"])..][..index(&view["byteLength"])];
        bytes.as_chunks().0.iter().map(|&word| f32::from_le_bytes(word).into()).collect()
    }

    fn named(&self, name: &str) -> Vec<usize> {
        let nodes = items(&self.json["nodes"]);
        (0..nodes.len()).filter(|&node| nodes[node]["name"] == name).collect()
    }

    /// The times and the values, if it is animated.
    fn keys(&self, node: usize, property: &str) -> Option<[Vec<f64>; 2]> {
        let (animation, target) = (&self.json["animations"][0], json!({"node": node, "path": property}));
        let channel = items(&animation["channels"]).iter().find(|channel| channel["target"] == target)?;
        Some(
            ["input", "output"]
                .map(|side| self.floats(&animation["samplers"][index(&channel["sampler"])][side])),
        )
    }

    /// At the last key that is not after `time`, or else the first.
    fn property(&self, node: usize, property: &str, time: f64, default: &[f64]) -> Vec<f64> {
        if let Some([times, values]) = self.keys(node, property) {
            let key = times.partition_point(|&own| own <= time).saturating_sub(1);
            return values[key * default.len()..][..default.len()].to_vec();
        }
        serde_json::from_value(self.json["nodes"][node][property].clone()).unwrap_or(default.to_vec())
    }

    fn transform(&self, node: usize, time: f64) -> DAffine3 {
        let own = DAffine3::from_scale_rotation_translation(
            DVec3::from_slice(&self.property(node, "scale", time, &[1.0; 3])),
            DQuat::from_slice(&self.property(node, "rotation", time, &[0.0, 0.0, 0.0, 1.0])),
            DVec3::from_slice(&self.property(node, "translation", time, &[0.0; 3])),
        );
        let is_parent = |other: &Value| items(&other["children"]).contains(&node.into());
        items(&self.json["nodes"])
            .iter()
            .position(is_parent)
            .map_or(own, |parent| self.transform(parent, time) * own)
    }

    /// The corners of the box round what the nodes of that name show, in the viewer's frame.
    fn bounds(&self, name: &str, time: f64) -> [DVec3; 2] {
        let mut bounds = [DVec3::INFINITY, DVec3::NEG_INFINITY];
        for node in self.named(name) {
            let mesh = &self.json["meshes"][index(&self.json["nodes"][node]["mesh"])];
            let transform = self.transform(node, time);
            let points = self.floats(&mesh["primitives"][0]["attributes"]["POSITION"]);
            for point in points.chunks(3).filter(|_| transform.matrix3.determinant() != 0.0) {
                let point = transform.transform_point3(DVec3::from_slice(point));
                bounds = [bounds[0].min(point), bounds[1].max(point)];
            }
        }
        bounds
    }

    #[track_caller]
    fn assert_bounds(&self, name: &str, time: f64, expected: [[f64; 3]; 2]) {
        let found = self.bounds(name, time);
        assert!((0..2).all(|end| found[end].distance(expected[end].into()) < 1e-4), "{name}: {found:?}");
    }
}

#[test]
fn names_stay_text() {
    let names = ["kilé, \"the\" wedge", "</script>\\u0041\n", "=1+2"];
    let bodies = names.map(|name| json!({"name": name}));
    let folder = Folder::with(json!({"bodies": bodies}));
    let glb = Glb::of(&folder, "--steps 1 --record states.csv");
    assert!(names.iter().all(|name| glb.named(name).len() == 1));
    let mut table = csv::Reader::from_path(folder.path("states.csv")).unwrap();
    let cells: Vec<String> =
        table.records().flat_map(|row| row.unwrap().iter().map(String::from).collect::<Vec<_>>()).collect();
    assert!(
        [names[0], names[1], "'=1+2"].iter().all(|name| cells.iter().any(|cell| cell == name)),
        "{cells:?}"
    );
}

#[test]
fn a_body_falls_down_y_at_every_kth_step_whichever_way_gravity_points() {
    for gravity in [[0.0, 0.0, -8.0], [0.0, -8.0, 0.0], [0.0, 8.0, 0.0], [4.8, 0.0, 6.4]] {
        let folder = Folder::with(json!({"time_step": 0.125, "gravity": gravity, "bodies": [
            {"name": "post", "motion": "static"}, {"name": "lift", "motion": "kinematic"}, {"name": "ball"},
        ]}));
        let glb = Glb::of(&folder, "--steps 7 --every 3");
        let ball = glb.named("ball")[0];
        assert_eq!(items(&glb.json["animations"][0]["channels"]).len(), 1);
        assert_eq!(glb.keys(ball, "translation").unwrap()[0], [0.0, 0.375, 0.75, 0.875]);
        // Each step moves by its new velocity.
        let drop = 8.0 / 2.0 * 0.875 * (0.875 + 0.125);
        assert!(glb.transform(ball, 0.875).translation.distance(DVec3::NEG_Y * drop) < 1e-5, "{gravity:?}");
    }
}

#[test]
fn a_spinning_body_takes_the_short_way_between_keys() {
    let folder = Folder::with(
        json!({"gravity": [0, 0, 0], "bodies": [{"name": "top", "angular_velocity": [0, 0, 24]}]}),
    );
    // It turns by 4 rad from key to key, which is 2.28 rad the other way.
    let glb = Glb::of(&folder, "--steps 60 --every 10");
    let [_, values] = glb.keys(glb.named("top")[0], "rotation").unwrap();
    let rotations: Vec<DQuat> = values.chunks(4).map(DQuat::from_slice).collect();
    assert_eq!(rotations.len(), 7);
    assert!(
        rotations.windows(2).all(|pair| (pair[0].dot(pair[1]) + 2.0_f64.cos()).abs() < 0.05),
        "{rotations:?}"
    );
}

#[test]
fn a_scene_far_from_the_origin_is_as_fine_as_one_at_it() {
    let far = 6.5e6;
    let folder = Folder::with(json!({"gravity": [0, -10, 0], "time_step": 0.125, "bodies": [
        {"name": "site", "motion": "static", "shapes": [
            {"name": "floor", "type": "plane", "orientation": [-1, 0, 0, 1]},
            {"name": "kerb", "type": "box", "half_extents": [0.1, 0.1, 0.1], "position": [far + 0.13, 0, 0]},
            {"name": "survey", "type": "mesh", "triangles": [[0, 1, 2]],
             "vertices": [[far + 0.01, 0, 0], [far + 0.07, 0, 0], [far + 0.01, 0, 1]]}]},
        {"name": "snail", "motion": "kinematic", "position": [far, 2, 0], "velocity": [0.001, 0, 0]},
    ]}));
    let glb = Glb::of(&folder, "--steps 8");
    assert_eq!(glb.json["nodes"][0]["extras"]["origin"], json!([far, 2.0, 0.0]));
    for time in [0.125, 0.25, 1.0] {
        assert!((glb.transform(glb.named("snail")[0], time).translation.x - 0.001 * time).abs() < 1e-7);
    }
    glb.assert_bounds("kerb", 0.0, [[0.03, -2.1, -0.1], [0.23, -1.9, 0.1]]);
    glb.assert_bounds("survey", 0.0, [[0.01, -2.0, 0.0], [0.07, -2.0, 1.0]]);
    glb.assert_bounds("floor", 0.0, [[-10.001, -2.0, -10.001], [10.001, -2.0, 10.001]]);
}

#[test]
fn every_shape_is_where_the_scene_puts_it_and_the_ground_changes_in_time() {
    let glb = Glb::of(
        &Folder::with_text(&fs::read_to_string("tests/scenes/every_shape.json").unwrap()),
        "--every 2",
    );
    // The scene's (x, y, z) is the viewer's (x, z, -y).
    glb.assert_bounds("\"box\" </script> \\ \n\u{7}[0]", 0.0, [[-3.4, 0.8, 1.7], [-2.6, 1.2, 2.3]]);
    glb.assert_bounds("Kugel ö 球 🪨[0]", 0.0, [[-1.8, 0.7, 1.4], [-1.2, 1.3, 2.6]]);
    glb.assert_bounds("capsule[0]", 0.0, [[-0.2, 0.8, 1.4], [0.2, 1.2, 2.6]]);
    glb.assert_bounds("cylinder[0]", 0.0, [[-3.4, 0.7, -0.4], [-2.6, 1.3, 0.4]]);
    glb.assert_bounds("cone[0]", 0.0, [[-1.9, 0.5, -0.4], [-1.1, 1.5, 0.4]]);
    glb.assert_bounds("wedges[1]", 0.0, [[-0.5, 1.0, -1.0], [0.0, 2.0, 0.0]]);
    glb.assert_bounds("channel[0]", 0.0, [[-1.5, 1.0, -2.5], [-0.5, 1.5, -1.5]]);
    glb.assert_bounds("joints[1]", 0.0, [[0.979, 2.2, -0.021], [1.021, 3.0, 0.021]]);
    glb.assert_bounds("ground", 0.5, [[-4.0, 0.0, -3.0], [4.0, 1.0, 3.0]]);
    glb.assert_bounds("ground", 0.6, [[-4.0, -0.5, -3.0], [4.0, 1.0, 3.0]]);
    for (time, expected) in [(0.0, [1, 0, 0]), (0.6, [0, 1, 0]), (2.0, [0, 0, 1])] {
        let shown =
            glb.named("ground").into_iter().map(|node| glb.property(node, "scale", time, &[1.0; 3])[0] as u8);
        assert_eq!(shown.collect::<Vec<_>>(), expected);
    }

    let primitives =
        |name: &str| &glb.json["meshes"][index(&glb.json["nodes"][glb.named(name)[0]]["mesh"])]["primitives"];
    assert_eq!(primitives("wedges[0]"), primitives("wedges[1]"));
    let (load, ball) = (&primitives("load[0]")[0], &primitives("Kugel ö 球 🪨[0]")[0]);
    assert!(load["attributes"] == ball["attributes"] && load["material"] != ball["material"]);
    assert_ne!(primitives("ground")[0]["material"], primitives("ground")[1]["material"]);
    assert_eq!(glb.json["materials"][index(&primitives("bay")[0]["material"])]["alphaMode"], "BLEND");
}

#[test]
fn a_run_from_a_snapshot_starts_at_time_zero() {
    let folder = Folder::with(json!({"time_step": 0.125, "bodies": [{"name": "ball"}]}));
    folder.run("scene.json --steps 8 --save later.spook");
    folder.run("later.spook --steps 2 --gltf run.glb");
    let glb = Glb::read(&folder);
    assert_eq!(glb.keys(glb.named("ball")[0], "translation").unwrap()[0], [0.0, 0.125, 0.25]);
}

#[test]
fn a_run_of_nothing_has_only_a_root_and_a_bad_path_is_refused() {
    let folder = Folder::with(json!({}));
    let glb = Glb::of(&folder, "--steps 0");
    assert!(items(&glb.json["nodes"]).len() == 1 && glb.json["animations"].is_null() && glb.bytes.is_empty());
    folder.fails("scene.json --steps 1 --gltf missing/run.glb", 1, "cannot write missing/run.glb");
}

#[test]
fn a_body_shows_only_between_its_inlet_and_its_outlet() {
    let glb = Glb::of(&Folder::with(crate::granular::drip()), "--every 5");
    let is_shown = |time: f64| glb.bounds("bodies[3][0]", time)[0].is_finite();
    assert_eq!([0.0, 0.2, 0.4, 0.7, 0.9].map(is_shown), [false, false, true, true, false]);
}
