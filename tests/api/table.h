// Generated from spook.h by `python3 bindings/generate`. The types are those of reflection.h.
enum { HANDLE_SpookCheck, HANDLE_SpookImport, HANDLE_SpookRecording, HANDLE_SpookRewindPoint, HANDLE_SpookShape, HANDLE_SpookTessellation, HANDLE_SpookWorld, HANDLE_KINDS };
static SpookStatus call_spook_version(void **a) { return (void)a, (void)spook_version(), SPOOK_OK; }
static SpookStatus call_spook_status_name(void **a) { return (void)a, (void)spook_status_name(*(int32_t *)a[0]), SPOOK_OK; }
static SpookStatus call_spook_last_error(void **a) { return (void)a, (void)spook_last_error(), SPOOK_OK; }
static SpookStatus call_spook_world_desc_init(void **a) { return spook_world_desc_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_world_create(void **a) { return spook_world_create(a[0], a[1]); }
static SpookStatus call_spook_world_destroy(void **a) { return (void)a, (void)spook_world_destroy(a[0]), SPOOK_OK; }
static SpookStatus call_spook_world_get(void **a) { return spook_world_get(a[0], a[1], *(size_t *)a[2]); }
static SpookStatus call_spook_world_set(void **a) { return spook_world_set(a[0], a[1]); }
static SpookStatus call_spook_world_step(void **a) { return spook_world_step(a[0]); }
static SpookStatus call_spook_world_get_time(void **a) { return spook_world_get_time(a[0], a[1]); }
static SpookStatus call_spook_world_get_stats(void **a) { return spook_world_get_stats(a[0], a[1], *(size_t *)a[2]); }
static SpookStatus call_spook_world_get_step_times(void **a) { return spook_world_get_step_times(a[0], a[1], *(size_t *)a[2]); }
static SpookStatus call_spook_world_get_warnings(void **a) { return spook_world_get_warnings(a[0], a[1], *(size_t *)a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_world_get_state_hash(void **a) { return spook_world_get_state_hash(a[0], a[1]); }
static SpookStatus call_spook_solver_desc_init(void **a) { return spook_solver_desc_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_world_get_solver(void **a) { return spook_world_get_solver(a[0], a[1], *(size_t *)a[2]); }
static SpookStatus call_spook_world_set_solver(void **a) { return spook_world_set_solver(a[0], a[1]); }
static SpookStatus call_spook_world_get_iterations(void **a) { return spook_world_get_iterations(a[0], a[1], *(size_t *)a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_body_get_subspace_angle(void **a) { return spook_body_get_subspace_angle(a[0], *(SpookBody *)a[1], a[2]); }
static SpookStatus call_spook_world_check_device(void **a) { return spook_world_check_device(a[0]); }
static SpookStatus call_spook_world_get_device_name(void **a) { return spook_world_get_device_name(a[0], a[1], *(size_t *)a[2], a[3]); }
static SpookStatus call_spook_world_get_device_stats(void **a) { return spook_world_get_device_stats(a[0], a[1], *(size_t *)a[2]); }
static SpookStatus call_spook_material_desc_init(void **a) { return spook_material_desc_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_material_create(void **a) { return spook_material_create(a[0], a[1], a[2]); }
static SpookStatus call_spook_material_get(void **a) { return spook_material_get(a[0], *(SpookMaterial *)a[1], a[2], *(size_t *)a[3]); }
static SpookStatus call_spook_material_set(void **a) { return spook_material_set(a[0], *(SpookMaterial *)a[1], a[2]); }
static SpookStatus call_spook_material_destroy(void **a) { return spook_material_destroy(a[0], *(SpookMaterial *)a[1]); }
static SpookStatus call_spook_material_exists(void **a) { return spook_material_exists(a[0], *(SpookMaterial *)a[1], a[2]); }
static SpookStatus call_spook_material_list(void **a) { return spook_material_list(a[0], a[1], *(size_t *)a[2], a[3]); }
static SpookStatus call_spook_material_find(void **a) { return spook_material_find(a[0], a[1], a[2]); }
static SpookStatus call_spook_material_get_name(void **a) { return spook_material_get_name(a[0], *(SpookMaterial *)a[1], a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_material_set_name(void **a) { return spook_material_set_name(a[0], *(SpookMaterial *)a[1], a[2]); }
static SpookStatus call_spook_material_pair_desc_init(void **a) { return spook_material_pair_desc_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_material_pair_set(void **a) { return spook_material_pair_set(a[0], a[1]); }
static SpookStatus call_spook_material_pair_get(void **a) { return spook_material_pair_get(a[0], *(SpookMaterial *)a[1], *(SpookMaterial *)a[2], a[3], *(size_t *)a[4]); }
static SpookStatus call_spook_material_pair_remove(void **a) { return spook_material_pair_remove(a[0], *(SpookMaterial *)a[1], *(SpookMaterial *)a[2]); }
static SpookStatus call_spook_material_pair_list(void **a) { return spook_material_pair_list(a[0], a[1], *(size_t *)a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_body_desc_init(void **a) { return spook_body_desc_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_body_create(void **a) { return spook_body_create(a[0], a[1], a[2]); }
static SpookStatus call_spook_body_get(void **a) { return spook_body_get(a[0], *(SpookBody *)a[1], a[2], *(size_t *)a[3]); }
static SpookStatus call_spook_body_set(void **a) { return spook_body_set(a[0], *(SpookBody *)a[1], a[2]); }
static SpookStatus call_spook_body_destroy(void **a) { return spook_body_destroy(a[0], *(SpookBody *)a[1]); }
static SpookStatus call_spook_body_exists(void **a) { return spook_body_exists(a[0], *(SpookBody *)a[1], a[2]); }
static SpookStatus call_spook_body_list(void **a) { return spook_body_list(a[0], a[1], *(size_t *)a[2], a[3]); }
static SpookStatus call_spook_body_find(void **a) { return spook_body_find(a[0], a[1], a[2]); }
static SpookStatus call_spook_body_get_name(void **a) { return spook_body_get_name(a[0], *(SpookBody *)a[1], a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_body_set_name(void **a) { return spook_body_set_name(a[0], *(SpookBody *)a[1], a[2]); }
static SpookStatus call_spook_body_get_pose(void **a) { return spook_body_get_pose(a[0], *(SpookBody *)a[1], a[2]); }
static SpookStatus call_spook_body_set_pose(void **a) { return spook_body_set_pose(a[0], *(SpookBody *)a[1], a[2]); }
static SpookStatus call_spook_body_get_velocity(void **a) { return spook_body_get_velocity(a[0], *(SpookBody *)a[1], a[2], a[3]); }
static SpookStatus call_spook_body_set_velocity(void **a) { return spook_body_set_velocity(a[0], *(SpookBody *)a[1], a[2], a[3]); }
static SpookStatus call_spook_body_set_target(void **a) { return spook_body_set_target(a[0], *(SpookBody *)a[1], a[2]); }
static SpookStatus call_spook_body_get_mass_properties(void **a) { return spook_body_get_mass_properties(a[0], *(SpookBody *)a[1], a[2], *(size_t *)a[3]); }
static SpookStatus call_spook_body_list_colliders(void **a) { return spook_body_list_colliders(a[0], *(SpookBody *)a[1], a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_body_list_joints(void **a) { return spook_body_list_joints(a[0], *(SpookBody *)a[1], a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_body_apply_impulse(void **a) { return spook_body_apply_impulse(a[0], *(SpookBody *)a[1], a[2], a[3]); }
static SpookStatus call_spook_body_apply_angular_impulse(void **a) { return spook_body_apply_angular_impulse(a[0], *(SpookBody *)a[1], a[2]); }
static SpookStatus call_spook_body_add_force(void **a) { return spook_body_add_force(a[0], *(SpookBody *)a[1], a[2], a[3]); }
static SpookStatus call_spook_body_add_torque(void **a) { return spook_body_add_torque(a[0], *(SpookBody *)a[1], a[2]); }
static SpookStatus call_spook_held_force_desc_init(void **a) { return spook_held_force_desc_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_body_get_held_force(void **a) { return spook_body_get_held_force(a[0], *(SpookBody *)a[1], a[2], *(size_t *)a[3]); }
static SpookStatus call_spook_body_set_held_force(void **a) { return spook_body_set_held_force(a[0], *(SpookBody *)a[1], a[2]); }
static SpookStatus call_spook_state_view_init(void **a) { return spook_state_view_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_bodies_read(void **a) { return spook_bodies_read(a[0], a[1], *(size_t *)a[2], a[3]); }
static SpookStatus call_spook_bodies_write(void **a) { return spook_bodies_write(a[0], a[1], *(size_t *)a[2], a[3]); }
static SpookStatus call_spook_bodies_set_targets(void **a) { return spook_bodies_set_targets(a[0], a[1], *(size_t *)a[2], a[3]); }
static SpookStatus call_spook_body_wake(void **a) { return spook_body_wake(a[0], *(SpookBody *)a[1]); }
static SpookStatus call_spook_body_is_asleep(void **a) { return spook_body_is_asleep(a[0], *(SpookBody *)a[1], a[2]); }
static SpookStatus call_spook_bodies_wake(void **a) { return spook_bodies_wake(a[0], a[1], *(size_t *)a[2]); }
static SpookStatus call_spook_bodies_are_asleep(void **a) { return spook_bodies_are_asleep(a[0], a[1], *(size_t *)a[2], a[3]); }
static SpookStatus call_spook_shape_desc_init(void **a) { return spook_shape_desc_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_shape_create(void **a) { return spook_shape_create(a[0], a[1], *(size_t *)a[2], a[3]); }
static SpookStatus call_spook_shape_destroy(void **a) { return (void)a, (void)spook_shape_destroy(a[0]), SPOOK_OK; }
static SpookStatus call_spook_shape_get(void **a) { return spook_shape_get(a[0], a[1], *(size_t *)a[2]); }
static SpookStatus call_spook_shape_get_points(void **a) { return spook_shape_get_points(a[0], a[1], *(size_t *)a[2], a[3]); }
static SpookStatus call_spook_shape_save(void **a) { return spook_shape_save(a[0], a[1], *(size_t *)a[2], a[3]); }
static SpookStatus call_spook_shape_load(void **a) { return spook_shape_load(a[0], *(size_t *)a[1], a[2]); }
static SpookStatus call_spook_shape_create_mesh(void **a) { return spook_shape_create_mesh(a[0], *(size_t *)a[1], a[2], *(size_t *)a[3], a[4], *(size_t *)a[5], a[6]); }
static SpookStatus call_spook_shape_get_indices(void **a) { return spook_shape_get_indices(a[0], a[1], *(size_t *)a[2], a[3]); }
static SpookStatus call_spook_shape_get_triangle_slots(void **a) { return spook_shape_get_triangle_slots(a[0], a[1], *(size_t *)a[2], a[3]); }
static SpookStatus call_spook_height_field_desc_init(void **a) { return spook_height_field_desc_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_shape_create_height_field(void **a) { return spook_shape_create_height_field(a[0], a[1], *(size_t *)a[2], a[3], *(size_t *)a[4], a[5]); }
static SpookStatus call_spook_shape_get_height_field(void **a) { return spook_shape_get_height_field(a[0], a[1], *(size_t *)a[2]); }
static SpookStatus call_spook_shape_get_heights(void **a) { return spook_shape_get_heights(a[0], a[1], a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_shape_get_cell_slots(void **a) { return spook_shape_get_cell_slots(a[0], a[1], a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_decomposition_desc_init(void **a) { return spook_decomposition_desc_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_shape_decompose(void **a) { return spook_shape_decompose(a[0], a[1], a[2], *(size_t *)a[3], a[4], a[5]); }
static SpookStatus call_spook_tessellation_desc_init(void **a) { return spook_tessellation_desc_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_tessellation_create(void **a) { return spook_tessellation_create(a[0], a[1], a[2]); }
static SpookStatus call_spook_tessellation_destroy(void **a) { return (void)a, (void)spook_tessellation_destroy(a[0]), SPOOK_OK; }
static SpookStatus call_spook_tessellation_get_vertices(void **a) { return spook_tessellation_get_vertices(a[0], a[1], *(size_t *)a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_tessellation_get_triangles(void **a) { return spook_tessellation_get_triangles(a[0], a[1], *(size_t *)a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_shape_list_changed_cells(void **a) { return spook_shape_list_changed_cells(a[0], a[1], a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_collider_desc_init(void **a) { return spook_collider_desc_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_collider_create(void **a) { return spook_collider_create(a[0], a[1], a[2], a[3]); }
static SpookStatus call_spook_collider_get(void **a) { return spook_collider_get(a[0], *(SpookCollider *)a[1], a[2], *(size_t *)a[3]); }
static SpookStatus call_spook_collider_set(void **a) { return spook_collider_set(a[0], *(SpookCollider *)a[1], a[2]); }
static SpookStatus call_spook_collider_destroy(void **a) { return spook_collider_destroy(a[0], *(SpookCollider *)a[1]); }
static SpookStatus call_spook_collider_exists(void **a) { return spook_collider_exists(a[0], *(SpookCollider *)a[1], a[2]); }
static SpookStatus call_spook_collider_list(void **a) { return spook_collider_list(a[0], a[1], *(size_t *)a[2], a[3]); }
static SpookStatus call_spook_collider_find(void **a) { return spook_collider_find(a[0], a[1], a[2]); }
static SpookStatus call_spook_collider_get_name(void **a) { return spook_collider_get_name(a[0], *(SpookCollider *)a[1], a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_collider_set_name(void **a) { return spook_collider_set_name(a[0], *(SpookCollider *)a[1], a[2]); }
static SpookStatus call_spook_collider_get_shape(void **a) { return spook_collider_get_shape(a[0], *(SpookCollider *)a[1], a[2]); }
static SpookStatus call_spook_collider_set_shape(void **a) { return spook_collider_set_shape(a[0], *(SpookCollider *)a[1], a[2]); }
static SpookStatus call_spook_collider_set_slot_materials(void **a) { return spook_collider_set_slot_materials(a[0], *(SpookCollider *)a[1], a[2], *(size_t *)a[3]); }
static SpookStatus call_spook_collider_get_slot_materials(void **a) { return spook_collider_get_slot_materials(a[0], *(SpookCollider *)a[1], a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_collider_set_heights(void **a) { return spook_collider_set_heights(a[0], *(SpookCollider *)a[1], a[2], a[3], *(size_t *)a[4]); }
static SpookStatus call_spook_collider_set_cell_slots(void **a) { return spook_collider_set_cell_slots(a[0], *(SpookCollider *)a[1], a[2], a[3], *(size_t *)a[4]); }
static SpookStatus call_spook_copy_desc_init(void **a) { return spook_copy_desc_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_bodies_create(void **a) { return spook_bodies_create(a[0], *(SpookBody *)a[1], a[2], *(size_t *)a[3], *(size_t *)a[4], a[5]); }
static SpookStatus call_spook_bodies_destroy(void **a) { return spook_bodies_destroy(a[0], a[1], *(size_t *)a[2]); }
static SpookStatus call_spook_fill_desc_init(void **a) { return spook_fill_desc_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_bodies_fill(void **a) { return spook_bodies_fill(a[0], a[1], a[2], a[3]); }
static SpookStatus call_spook_inlet_desc_init(void **a) { return spook_inlet_desc_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_collider_set_inlet(void **a) { return spook_collider_set_inlet(a[0], *(SpookCollider *)a[1], a[2]); }
static SpookStatus call_spook_collider_get_inlet(void **a) { return spook_collider_get_inlet(a[0], *(SpookCollider *)a[1], a[2], *(size_t *)a[3]); }
static SpookStatus call_spook_outlet_desc_init(void **a) { return spook_outlet_desc_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_collider_set_outlet(void **a) { return spook_collider_set_outlet(a[0], *(SpookCollider *)a[1], a[2]); }
static SpookStatus call_spook_collider_get_outlet(void **a) { return spook_collider_get_outlet(a[0], *(SpookCollider *)a[1], a[2], *(size_t *)a[3]); }
static SpookStatus call_spook_collider_get_flow(void **a) { return spook_collider_get_flow(a[0], *(SpookCollider *)a[1], a[2], *(size_t *)a[3]); }
static SpookStatus call_spook_tire_desc_init(void **a) { return spook_tire_desc_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_tires_set(void **a) { return spook_tires_set(a[0], a[1], *(size_t *)a[2], *(size_t *)a[3]); }
static SpookStatus call_spook_collider_get_tire(void **a) { return spook_collider_get_tire(a[0], *(SpookCollider *)a[1], a[2], *(size_t *)a[3]); }
static SpookStatus call_spook_collider_pairs_set_enabled(void **a) { return spook_collider_pairs_set_enabled(a[0], a[1], *(size_t *)a[2], *(SpookBool *)a[3]); }
static SpookStatus call_spook_collider_pairs_list_disabled(void **a) { return spook_collider_pairs_list_disabled(a[0], a[1], *(size_t *)a[2], a[3]); }
static SpookStatus call_spook_world_get_contact_events(void **a) { return spook_world_get_contact_events(a[0], a[1], *(size_t *)a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_world_get_contacts(void **a) { return spook_world_get_contacts(a[0], a[1], *(size_t *)a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_body_get_contacts(void **a) { return spook_body_get_contacts(a[0], *(SpookBody *)a[1], a[2], *(size_t *)a[3], *(size_t *)a[4], a[5]); }
static SpookStatus call_spook_body_get_contact_total(void **a) { return spook_body_get_contact_total(a[0], *(SpookBody *)a[1], *(SpookBody *)a[2], a[3], *(size_t *)a[4]); }
static SpookStatus call_spook_collider_list_sensed(void **a) { return spook_collider_list_sensed(a[0], *(SpookCollider *)a[1], a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_query_filter_init(void **a) { return spook_query_filter_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_probe_desc_init(void **a) { return spook_probe_desc_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_query_ray(void **a) { return spook_query_ray(a[0], a[1], a[2], a[3], *(size_t *)a[4]); }
static SpookStatus call_spook_query_rays(void **a) { return spook_query_rays(a[0], a[1], *(size_t *)a[2], a[3], a[4], *(size_t *)a[5]); }
static SpookStatus call_spook_query_cast(void **a) { return spook_query_cast(a[0], a[1], a[2], a[3], a[4], a[5], *(size_t *)a[6]); }
static SpookStatus call_spook_query_overlaps(void **a) { return spook_query_overlaps(a[0], a[1], a[2], a[3], a[4], *(size_t *)a[5], a[6]); }
static SpookStatus call_spook_query_nearest(void **a) { return spook_query_nearest(a[0], a[1], a[2], *(double *)a[3], a[4], a[5], *(size_t *)a[6]); }
static SpookStatus call_spook_joint_desc_init(void **a) { return spook_joint_desc_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_joint_desc_place(void **a) { return spook_joint_desc_place(a[0], a[1], a[2], a[3], a[4], a[5]); }
static SpookStatus call_spook_joint_create(void **a) { return spook_joint_create(a[0], a[1], a[2]); }
static SpookStatus call_spook_joint_get(void **a) { return spook_joint_get(a[0], *(SpookJoint *)a[1], a[2], *(size_t *)a[3]); }
static SpookStatus call_spook_joint_set(void **a) { return spook_joint_set(a[0], *(SpookJoint *)a[1], a[2]); }
static SpookStatus call_spook_joint_destroy(void **a) { return spook_joint_destroy(a[0], *(SpookJoint *)a[1]); }
static SpookStatus call_spook_joint_exists(void **a) { return spook_joint_exists(a[0], *(SpookJoint *)a[1], a[2]); }
static SpookStatus call_spook_joint_list(void **a) { return spook_joint_list(a[0], a[1], *(size_t *)a[2], a[3]); }
static SpookStatus call_spook_joint_find(void **a) { return spook_joint_find(a[0], a[1], a[2]); }
static SpookStatus call_spook_joint_get_name(void **a) { return spook_joint_get_name(a[0], *(SpookJoint *)a[1], a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_joint_set_name(void **a) { return spook_joint_set_name(a[0], *(SpookJoint *)a[1], a[2]); }
static SpookStatus call_spook_joint_list_free_axes(void **a) { return spook_joint_list_free_axes(a[0], *(SpookJoint *)a[1], a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_axis_desc_init(void **a) { return spook_axis_desc_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_joint_get_axis(void **a) { return spook_joint_get_axis(a[0], *(SpookJoint *)a[1], *(SpookAxis *)a[2], a[3], *(size_t *)a[4]); }
static SpookStatus call_spook_joint_set_axis(void **a) { return spook_joint_set_axis(a[0], *(SpookJoint *)a[1], *(SpookAxis *)a[2], a[3]); }
static SpookStatus call_spook_motor_desc_init(void **a) { return spook_motor_desc_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_joint_get_motor(void **a) { return spook_joint_get_motor(a[0], *(SpookJoint *)a[1], *(SpookAxis *)a[2], a[3], *(size_t *)a[4]); }
static SpookStatus call_spook_joint_set_motor(void **a) { return spook_joint_set_motor(a[0], *(SpookJoint *)a[1], *(SpookAxis *)a[2], a[3]); }
static SpookStatus call_spook_range_desc_init(void **a) { return spook_range_desc_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_joint_get_range(void **a) { return spook_joint_get_range(a[0], *(SpookJoint *)a[1], *(SpookAxis *)a[2], a[3], *(size_t *)a[4]); }
static SpookStatus call_spook_joint_set_range(void **a) { return spook_joint_set_range(a[0], *(SpookJoint *)a[1], *(SpookAxis *)a[2], a[3]); }
static SpookStatus call_spook_lock_desc_init(void **a) { return spook_lock_desc_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_joint_get_lock(void **a) { return spook_joint_get_lock(a[0], *(SpookJoint *)a[1], *(SpookAxis *)a[2], a[3], *(size_t *)a[4]); }
static SpookStatus call_spook_joint_set_lock(void **a) { return spook_joint_set_lock(a[0], *(SpookJoint *)a[1], *(SpookAxis *)a[2], a[3]); }
static SpookStatus call_spook_servo_desc_init(void **a) { return spook_servo_desc_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_joint_get_servo(void **a) { return spook_joint_get_servo(a[0], *(SpookJoint *)a[1], *(SpookAxis *)a[2], a[3], *(size_t *)a[4]); }
static SpookStatus call_spook_joint_set_servo(void **a) { return spook_joint_set_servo(a[0], *(SpookJoint *)a[1], *(SpookAxis *)a[2], a[3]); }
static SpookStatus call_spook_friction_desc_init(void **a) { return spook_friction_desc_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_joint_get_friction(void **a) { return spook_joint_get_friction(a[0], *(SpookJoint *)a[1], *(SpookAxis *)a[2], a[3], *(size_t *)a[4]); }
static SpookStatus call_spook_joint_set_friction(void **a) { return spook_joint_set_friction(a[0], *(SpookJoint *)a[1], *(SpookAxis *)a[2], a[3]); }
static SpookStatus call_spook_coupling_create(void **a) { return spook_coupling_create(a[0], a[1], *(size_t *)a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_coupling_get_terms(void **a) { return spook_coupling_get_terms(a[0], *(SpookJoint *)a[1], a[2], *(size_t *)a[3], *(size_t *)a[4], a[5]); }
static SpookStatus call_spook_coupling_set_terms(void **a) { return spook_coupling_set_terms(a[0], *(SpookJoint *)a[1], a[2], *(size_t *)a[3], *(size_t *)a[4]); }
static SpookStatus call_spook_joint_set_motor_speed(void **a) { return spook_joint_set_motor_speed(a[0], *(SpookJoint *)a[1], *(SpookAxis *)a[2], *(double *)a[3]); }
static SpookStatus call_spook_joint_set_effort(void **a) { return spook_joint_set_effort(a[0], *(SpookJoint *)a[1], *(SpookAxis *)a[2], *(double *)a[3]); }
static SpookStatus call_spook_joint_set_servo_target(void **a) { return spook_joint_set_servo_target(a[0], *(SpookJoint *)a[1], *(SpookAxis *)a[2], *(double *)a[3], *(double *)a[4]); }
static SpookStatus call_spook_joint_enable_motor(void **a) { return spook_joint_enable_motor(a[0], *(SpookJoint *)a[1], *(SpookAxis *)a[2], *(SpookBool *)a[3]); }
static SpookStatus call_spook_joint_enable_range(void **a) { return spook_joint_enable_range(a[0], *(SpookJoint *)a[1], *(SpookAxis *)a[2], *(SpookBool *)a[3]); }
static SpookStatus call_spook_joint_enable_lock(void **a) { return spook_joint_enable_lock(a[0], *(SpookJoint *)a[1], *(SpookAxis *)a[2], *(SpookBool *)a[3]); }
static SpookStatus call_spook_joint_enable_servo(void **a) { return spook_joint_enable_servo(a[0], *(SpookJoint *)a[1], *(SpookAxis *)a[2], *(SpookBool *)a[3]); }
static SpookStatus call_spook_joint_enable_friction(void **a) { return spook_joint_enable_friction(a[0], *(SpookJoint *)a[1], *(SpookAxis *)a[2], *(SpookBool *)a[3]); }
static SpookStatus call_spook_joint_enable(void **a) { return spook_joint_enable(a[0], *(SpookJoint *)a[1], *(SpookBool *)a[2]); }
static SpookStatus call_spook_joint_attach(void **a) { return spook_joint_attach(a[0], *(SpookJoint *)a[1]); }
static SpookStatus call_spook_machine_move(void **a) { return spook_machine_move(a[0], *(SpookBody *)a[1], a[2]); }
static SpookStatus call_spook_action_init(void **a) { return spook_action_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_world_act(void **a) { return spook_world_act(a[0], a[1], *(size_t *)a[2], *(size_t *)a[3]); }
static SpookStatus call_spook_schedule_add(void **a) { return spook_schedule_add(a[0], a[1]); }
static SpookStatus call_spook_schedule_list(void **a) { return spook_schedule_list(a[0], a[1], *(size_t *)a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_schedule_clear(void **a) { return spook_schedule_clear(a[0]); }
static SpookStatus call_spook_joint_get_state(void **a) { return spook_joint_get_state(a[0], *(SpookJoint *)a[1], a[2], *(size_t *)a[3]); }
static SpookStatus call_spook_joint_get_axis_state(void **a) { return spook_joint_get_axis_state(a[0], *(SpookJoint *)a[1], *(SpookAxis *)a[2], a[3], *(size_t *)a[4]); }
static SpookStatus call_spook_body_get_inertial_state(void **a) { return spook_body_get_inertial_state(a[0], *(SpookBody *)a[1], a[2], a[3], *(size_t *)a[4]); }
static SpookStatus call_spook_joints_read(void **a) { return spook_joints_read(a[0], a[1], *(size_t *)a[2], a[3], *(size_t *)a[4]); }
static SpookStatus call_spook_axes_read(void **a) { return spook_axes_read(a[0], a[1], *(size_t *)a[2], a[3], *(size_t *)a[4]); }
static SpookStatus call_spook_body_points_read(void **a) { return spook_body_points_read(a[0], a[1], *(size_t *)a[2], a[3], *(size_t *)a[4]); }
static SpookStatus call_spook_world_get_break_events(void **a) { return spook_world_get_break_events(a[0], a[1], *(size_t *)a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_machine_assemble(void **a) { return spook_machine_assemble(a[0], *(SpookBody *)a[1], *(SpookBool *)a[2], a[3], *(size_t *)a[4], *(size_t *)a[5], a[6], *(size_t *)a[7], a[8]); }
static SpookStatus call_spook_world_settle(void **a) { return spook_world_settle(a[0], *(double *)a[1], *(uint64_t *)a[2], a[3], *(size_t *)a[4]); }
static SpookStatus call_spook_world_get_measures(void **a) { return spook_world_get_measures(a[0], a[1], *(size_t *)a[2]); }
static SpookStatus call_spook_draw_desc_init(void **a) { return spook_draw_desc_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_world_draw(void **a) { return spook_world_draw(a[0], a[1], a[2], *(size_t *)a[3], *(size_t *)a[4], a[5]); }
static SpookStatus call_spook_world_check(void **a) { return spook_world_check(a[0], a[1]); }
static SpookStatus call_spook_check_destroy(void **a) { return (void)a, (void)spook_check_destroy(a[0]), SPOOK_OK; }
static SpookStatus call_spook_check_get_findings(void **a) { return spook_check_get_findings(a[0], a[1], *(size_t *)a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_check_get_message(void **a) { return spook_check_get_message(a[0], *(size_t *)a[1], a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_check_list_joints(void **a) { return spook_check_list_joints(a[0], *(size_t *)a[1], a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_scene_desc_init(void **a) { return spook_scene_desc_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_scene_load(void **a) { return spook_scene_load(a[0], a[1], *(size_t *)a[2], a[3], a[4], a[5], a[6], *(size_t *)a[7]); }
static SpookStatus call_spook_scene_save(void **a) { return spook_scene_save(a[0], *(double *)a[1], a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_urdf_desc_init(void **a) { return spook_urdf_desc_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_urdf_import(void **a) { return spook_urdf_import(a[0], a[1], *(size_t *)a[2], a[3], a[4], *(size_t *)a[5], a[6]); }
static SpookStatus call_spook_import_destroy(void **a) { return (void)a, (void)spook_import_destroy(a[0]), SPOOK_OK; }
static SpookStatus call_spook_import_get_scene(void **a) { return spook_import_get_scene(a[0], a[1], *(size_t *)a[2], a[3]); }
static SpookStatus call_spook_import_get_warning_count(void **a) { return spook_import_get_warning_count(a[0], a[1]); }
static SpookStatus call_spook_import_get_warning(void **a) { return spook_import_get_warning(a[0], *(size_t *)a[1], a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_snapshot_save(void **a) { return spook_snapshot_save(a[0], a[1], *(size_t *)a[2], a[3], *(size_t *)a[4], a[5]); }
static SpookStatus call_spook_snapshot_get_host_data(void **a) { return spook_snapshot_get_host_data(a[0], *(size_t *)a[1], a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_snapshot_restore(void **a) { return spook_snapshot_restore(a[0], a[1], *(size_t *)a[2]); }
static SpookStatus call_spook_snapshot_create_world(void **a) { return spook_snapshot_create_world(a[0], *(size_t *)a[1], a[2]); }
static SpookStatus call_spook_rewind_point_create(void **a) { return spook_rewind_point_create(a[0], a[1]); }
static SpookStatus call_spook_rewind_point_restore(void **a) { return spook_rewind_point_restore(a[0], a[1]); }
static SpookStatus call_spook_rewind_point_destroy(void **a) { return (void)a, (void)spook_rewind_point_destroy(a[0]), SPOOK_OK; }
static SpookStatus call_spook_world_get_changes(void **a) { return spook_world_get_changes(a[0], a[1], *(size_t *)a[2], *(size_t *)a[3], a[4]); }
static SpookStatus call_spook_recording_desc_init(void **a) { return spook_recording_desc_init(a[0], *(size_t *)a[1]); }
static SpookStatus call_spook_world_start_recording(void **a) { return spook_world_start_recording(a[0], a[1]); }
static SpookStatus call_spook_world_add_note(void **a) { return spook_world_add_note(a[0], a[1], *(size_t *)a[2]); }
static SpookStatus call_spook_world_drain_recording(void **a) { return spook_world_drain_recording(a[0], a[1], *(size_t *)a[2], a[3]); }
static SpookStatus call_spook_world_stop_recording(void **a) { return spook_world_stop_recording(a[0]); }
static SpookStatus call_spook_recording_open(void **a) { return spook_recording_open(a[0], *(size_t *)a[1], a[2]); }
static SpookStatus call_spook_recording_destroy(void **a) { return (void)a, (void)spook_recording_destroy(a[0]), SPOOK_OK; }
static SpookStatus call_spook_recording_get_info(void **a) { return spook_recording_get_info(a[0], a[1], *(size_t *)a[2]); }
static SpookStatus call_spook_recording_get_tick(void **a) { return spook_recording_get_tick(a[0], *(uint64_t *)a[1], a[2], *(size_t *)a[3]); }
static SpookStatus call_spook_recording_find_tick(void **a) { return spook_recording_find_tick(a[0], *(double *)a[1], a[2]); }
static SpookStatus call_spook_recording_get_note(void **a) { return spook_recording_get_note(a[0], *(uint64_t *)a[1], *(uint64_t *)a[2], a[3], *(size_t *)a[4], a[5]); }
static SpookStatus call_spook_recording_seek(void **a) { return spook_recording_seek(a[0], a[1], *(uint64_t *)a[2], *(SpookPlayback *)a[3], a[4]); }
static SpookStatus call_spook_world_follow(void **a) { return spook_world_follow(a[0], a[1], *(size_t *)a[2], *(SpookPlayback *)a[3], a[4], *(size_t *)a[5]); }
SCALAR_TYPE(int32_t, WORD, 0);
STRUCT_TYPE(SpookWorldDesc, 80, call_spook_world_desc_init,
    LEAF(SpookWorldDesc, size, SIZE, 0, 0),
    LEAF(SpookWorldDesc, thread_count, WORD, 0, 0),
    LEAF(SpookWorldDesc, gravity.x, REAL, 0, 0),
    LEAF(SpookWorldDesc, gravity.y, REAL, 0, 0),
    LEAF(SpookWorldDesc, gravity.z, REAL, 0, 0),
    LEAF(SpookWorldDesc, time_step, REAL, 0, 0),
    LEAF(SpookWorldDesc, kernels, CHOICE, 2, 0),
    LEAF(SpookWorldDesc, worker_priority, CHOICE, 4, 0),
    LEAF(SpookWorldDesc, sleep_speed, REAL, 0, 0),
    LEAF(SpookWorldDesc, work_budget, LONG, 0, ALLOWS_ANYTHING),
    LEAF(SpookWorldDesc, worker_affinity, LONG, 0, ALLOWS_ANYTHING),
    LEAF(SpookWorldDesc, processor_group, WORD, 0, 0),
    LEAF(SpookWorldDesc, device, CHOICE, 2, 0));
SCALAR_TYPE(size_t, LONG, 0);
HANDLE_TYPE(SpookWorld, 6);
SCALAR_TYPE(double, REAL, 0);
STRUCT_TYPE(SpookStepStats, 144, NULL,
    LEAF(SpookStepStats, size, SIZE, 0, 0),
    LEAF(SpookStepStats, converged, CHOICE, 2, 0),
    LEAF(SpookStepStats, step_count, LONG, 0, 0),
    LEAF(SpookStepStats, time, REAL, 0, 0),
    LEAF(SpookStepStats, direct_bodies, WORD, 0, 0),
    LEAF(SpookStepStats, loose_bodies, WORD, 0, 0),
    LEAF(SpookStepStats, sleeping_bodies, WORD, 0, 0),
    LEAF(SpookStepStats, rebounds, WORD, 0, 0),
    LEAF(SpookStepStats, direct_islands, WORD, 0, 0),
    LEAF(SpookStepStats, collider_pairs, WORD, 0, 0),
    LEAF(SpookStepStats, direct_contacts, WORD, 0, 0),
    LEAF(SpookStepStats, iterative_contacts, WORD, 0, 0),
    LEAF(SpookStepStats, factorizations, WORD, 0, 0),
    LEAF(SpookStepStats, orderings, WORD, 0, 0),
    LEAF(SpookStepStats, sweeps, WORD, 0, 0),
    LEAF(SpookStepStats, colors, WORD, 0, 0),
    LEAF(SpookStepStats, point_sweeps, LONG, 0, 0),
    LEAF(SpookStepStats, direct_residual, REAL, 0, 0),
    LEAF(SpookStepStats, iterative_residual, REAL, 0, 0),
    LEAF(SpookStepStats, worst_joint_gap, REAL, 0, 0),
    LEAF(SpookStepStats, worst_joint, ID, 3, 0),
    LEAF(SpookStepStats, worst_overlap, REAL, 0, 0),
    LEAF(SpookStepStats, work, LONG, 0, 0),
    LEAF(SpookStepStats, shortfall, CHOICE, 3, 0),
    LEAF(SpookStepStats, iterations, WORD, 0, 0),
    LEAF(SpookStepStats, direct_rows, WORD, 0, 0),
    LEAF(SpookStepStats, iterative_rows, WORD, 0, 0));
STRUCT_TYPE(SpookStepTimes, 72, NULL,
    LEAF(SpookStepTimes, size, SIZE, 0, 0),
    LEAF(SpookStepTimes, reserved, RESERVED, 0, 0),
    LEAF(SpookStepTimes, total, REAL, 0, 0),
    LEAF(SpookStepTimes, serial, REAL, 0, 0),
    LEAF(SpookStepTimes, collision, REAL, 0, 0),
    LEAF(SpookStepTimes, partition, REAL, 0, 0),
    LEAF(SpookStepTimes, direct, REAL, 0, 0),
    LEAF(SpookStepTimes, iterative, REAL, 0, 0),
    LEAF(SpookStepTimes, commit, REAL, 0, 0),
    LEAF(SpookStepTimes, events, REAL, 0, 0));
STRUCT_TYPE(SpookWarning, 24, NULL,
    LEAF(SpookWarning, kind, CHOICE, 9, 0),
    LEAF(SpookWarning, reserved, RESERVED, 0, 0),
    LEAF(SpookWarning, body, ID, 1, 0),
    LEAF(SpookWarning, joint, ID, 3, 0));
SCALAR_TYPE(uint64_t, LONG, 0);
STRUCT_TYPE(SpookSolverDesc, 80, call_spook_solver_desc_init,
    LEAF(SpookSolverDesc, size, SIZE, 0, 0),
    LEAF(SpookSolverDesc, method, CHOICE, 9, 0),
    LEAF(SpookSolverDesc, stepper, CHOICE, 7, 0),
    LEAF(SpookSolverDesc, iterations, WORD, 0, 0),
    LEAF(SpookSolverDesc, rounds, WORD, 0, 0),
    LEAF(SpookSolverDesc, stabilization_iterations, WORD, 0, 0),
    LEAF(SpookSolverDesc, friction_directions, WORD, 0, 0),
    LEAF(SpookSolverDesc, friction_update, CHOICE, 3, 0),
    LEAF(SpookSolverDesc, warm_start, CHOICE, 2, 0),
    LEAF(SpookSolverDesc, record_iterations, CHOICE, 2, 0),
    LEAF(SpookSolverDesc, record_subspace_angles, CHOICE, 2, 0),
    LEAF(SpookSolverDesc, reserved, RESERVED, 0, 0),
    LEAF(SpookSolverDesc, tolerance, REAL, 0, 0),
    LEAF(SpookSolverDesc, relaxation, REAL, 0, 0),
    LEAF(SpookSolverDesc, smoothing, REAL, 0, 0),
    LEAF(SpookSolverDesc, recovery_speed, REAL, 0, 0));
STRUCT_TYPE(SpookIteration, 40, NULL,
    LEAF(SpookIteration, body, ID, 1, 0),
    LEAF(SpookIteration, solve, WORD, 0, 0),
    LEAF(SpookIteration, switches, WORD, 0, 0),
    LEAF(SpookIteration, residual, REAL, 0, 0),
    LEAF(SpookIteration, pivot_residual, REAL, 0, 0),
    LEAF(SpookIteration, change, REAL, 0, 0));
SCALAR_TYPE(SpookBody, ID, 1);
SCALAR_TYPE(char, BYTE, 0);
STRUCT_TYPE(SpookDeviceStats, 64, NULL,
    LEAF(SpookDeviceStats, size, SIZE, 0, 0),
    LEAF(SpookDeviceStats, solves, WORD, 0, 0),
    LEAF(SpookDeviceStats, most_rows, LONG, 0, 0),
    LEAF(SpookDeviceStats, uploaded_bytes, LONG, 0, 0),
    LEAF(SpookDeviceStats, downloaded_bytes, LONG, 0, 0),
    LEAF(SpookDeviceStats, kernel_bytes, LONG, 0, 0),
    LEAF(SpookDeviceStats, upload_time, REAL, 0, 0),
    LEAF(SpookDeviceStats, kernel_time, REAL, 0, 0),
    LEAF(SpookDeviceStats, download_time, REAL, 0, 0));
STRUCT_TYPE(SpookMaterialDesc, 152, call_spook_material_desc_init,
    LEAF(SpookMaterialDesc, size, SIZE, 0, 0),
    LEAF(SpookMaterialDesc, reserved, RESERVED, 0, 0),
    LEAF(SpookMaterialDesc, friction, REAL, 0, 0),
    LEAF(SpookMaterialDesc, cross_friction, REAL, 0, 0),
    LEAF(SpookMaterialDesc, friction_axis.x, REAL, 0, 0),
    LEAF(SpookMaterialDesc, friction_axis.y, REAL, 0, 0),
    LEAF(SpookMaterialDesc, friction_axis.z, REAL, 0, 0),
    LEAF(SpookMaterialDesc, restitution, REAL, 0, 0),
    LEAF(SpookMaterialDesc, density, REAL, 0, 0),
    LEAF(SpookMaterialDesc, compliance, REAL, 0, 0),
    LEAF(SpookMaterialDesc, damping_time, REAL, 0, 0),
    LEAF(SpookMaterialDesc, rolling_resistance, REAL, 0, 0),
    LEAF(SpookMaterialDesc, spinning_resistance, REAL, 0, 0),
    LEAF(SpookMaterialDesc, surface_velocity.x, REAL, 0, 0),
    LEAF(SpookMaterialDesc, surface_velocity.y, REAL, 0, 0),
    LEAF(SpookMaterialDesc, surface_velocity.z, REAL, 0, 0),
    LEAF(SpookMaterialDesc, belt_velocity.x, REAL, 0, 0),
    LEAF(SpookMaterialDesc, belt_velocity.y, REAL, 0, 0),
    LEAF(SpookMaterialDesc, belt_velocity.z, REAL, 0, 0),
    LEAF(SpookMaterialDesc, user_data, LONG, 0, ALLOWS_ANYTHING));
SCALAR_TYPE(SpookMaterial, ID, 0);
SCALAR_TYPE(SpookBool, CHOICE, 2);
STRUCT_TYPE(SpookMaterialPairDesc, 104, call_spook_material_pair_desc_init,
    LEAF(SpookMaterialPairDesc, size, SIZE, 0, 0),
    LEAF(SpookMaterialPairDesc, treatment, CHOICE, 3, 0),
    LEAF(SpookMaterialPairDesc, first_material, ID, 0, 0),
    LEAF(SpookMaterialPairDesc, second_material, ID, 0, 0),
    LEAF(SpookMaterialPairDesc, friction, REAL, 0, 0),
    LEAF(SpookMaterialPairDesc, cross_friction, REAL, 0, 0),
    LEAF(SpookMaterialPairDesc, friction_axis.x, REAL, 0, 0),
    LEAF(SpookMaterialPairDesc, friction_axis.y, REAL, 0, 0),
    LEAF(SpookMaterialPairDesc, friction_axis.z, REAL, 0, 0),
    LEAF(SpookMaterialPairDesc, restitution, REAL, 0, 0),
    LEAF(SpookMaterialPairDesc, compliance, REAL, 0, 0),
    LEAF(SpookMaterialPairDesc, damping_time, REAL, 0, 0),
    LEAF(SpookMaterialPairDesc, rolling_resistance, REAL, 0, 0),
    LEAF(SpookMaterialPairDesc, spinning_resistance, REAL, 0, 0));
STRUCT_TYPE(SpookBodyDesc, 224, call_spook_body_desc_init,
    LEAF(SpookBodyDesc, size, SIZE, 0, 0),
    LEAF(SpookBodyDesc, motion, CHOICE, 3, 0),
    LEAF(SpookBodyDesc, pose.position.x, REAL, 0, 0),
    LEAF(SpookBodyDesc, pose.position.y, REAL, 0, 0),
    LEAF(SpookBodyDesc, pose.position.z, REAL, 0, 0),
    LEAF(SpookBodyDesc, pose.orientation.x, REAL, 0, 0),
    LEAF(SpookBodyDesc, pose.orientation.y, REAL, 0, 0),
    LEAF(SpookBodyDesc, pose.orientation.z, REAL, 0, 0),
    LEAF(SpookBodyDesc, pose.orientation.w, REAL, 0, 0),
    LEAF(SpookBodyDesc, velocity.x, REAL, 0, 0),
    LEAF(SpookBodyDesc, velocity.y, REAL, 0, 0),
    LEAF(SpookBodyDesc, velocity.z, REAL, 0, 0),
    LEAF(SpookBodyDesc, angular_velocity.x, REAL, 0, 0),
    LEAF(SpookBodyDesc, angular_velocity.y, REAL, 0, 0),
    LEAF(SpookBodyDesc, angular_velocity.z, REAL, 0, 0),
    LEAF(SpookBodyDesc, mass, REAL, 0, 0),
    LEAF(SpookBodyDesc, inertia.x, REAL, 0, 0),
    LEAF(SpookBodyDesc, inertia.y, REAL, 0, 0),
    LEAF(SpookBodyDesc, inertia.z, REAL, 0, 0),
    LEAF(SpookBodyDesc, inertia_orientation.x, REAL, 0, 0),
    LEAF(SpookBodyDesc, inertia_orientation.y, REAL, 0, 0),
    LEAF(SpookBodyDesc, inertia_orientation.z, REAL, 0, 0),
    LEAF(SpookBodyDesc, inertia_orientation.w, REAL, 0, 0),
    LEAF(SpookBodyDesc, center_of_mass.x, REAL, 0, 0),
    LEAF(SpookBodyDesc, center_of_mass.y, REAL, 0, 0),
    LEAF(SpookBodyDesc, center_of_mass.z, REAL, 0, 0),
    LEAF(SpookBodyDesc, group, WORD, 0, ALLOWS_ANYTHING),
    LEAF(SpookBodyDesc, may_sleep, CHOICE, 2, 0),
    LEAF(SpookBodyDesc, treatment, CHOICE, 3, 0),
    LEAF(SpookBodyDesc, reserved, RESERVED, 0, 0),
    LEAF(SpookBodyDesc, user_data, LONG, 0, ALLOWS_ANYTHING));
STRUCT_TYPE(SpookPose, 56, NULL,
    LEAF(SpookPose, position.x, REAL, 0, 0),
    LEAF(SpookPose, position.y, REAL, 0, 0),
    LEAF(SpookPose, position.z, REAL, 0, 0),
    LEAF(SpookPose, orientation.x, REAL, 0, 0),
    LEAF(SpookPose, orientation.y, REAL, 0, 0),
    LEAF(SpookPose, orientation.z, REAL, 0, 0),
    LEAF(SpookPose, orientation.w, REAL, 0, 0));
STRUCT_TYPE(SpookVec3, 24, NULL,
    LEAF(SpookVec3, x, REAL, 0, 0),
    LEAF(SpookVec3, y, REAL, 0, 0),
    LEAF(SpookVec3, z, REAL, 0, 0));
STRUCT_TYPE(SpookMassProperties, 112, NULL,
    LEAF(SpookMassProperties, size, SIZE, 0, 0),
    LEAF(SpookMassProperties, reserved, RESERVED, 0, 0),
    LEAF(SpookMassProperties, mass, REAL, 0, 0),
    LEAF(SpookMassProperties, center_of_mass.x, REAL, 0, 0),
    LEAF(SpookMassProperties, center_of_mass.y, REAL, 0, 0),
    LEAF(SpookMassProperties, center_of_mass.z, REAL, 0, 0),
    LEAF(SpookMassProperties, inertia[0].x, REAL, 0, 0),
    LEAF(SpookMassProperties, inertia[0].y, REAL, 0, 0),
    LEAF(SpookMassProperties, inertia[0].z, REAL, 0, 0),
    LEAF(SpookMassProperties, inertia[1].x, REAL, 0, 0),
    LEAF(SpookMassProperties, inertia[1].y, REAL, 0, 0),
    LEAF(SpookMassProperties, inertia[1].z, REAL, 0, 0),
    LEAF(SpookMassProperties, inertia[2].x, REAL, 0, 0),
    LEAF(SpookMassProperties, inertia[2].y, REAL, 0, 0),
    LEAF(SpookMassProperties, inertia[2].z, REAL, 0, 0));
SCALAR_TYPE(SpookCollider, ID, 2);
SCALAR_TYPE(SpookJoint, ID, 3);
STRUCT_TYPE(SpookHeldForceDesc, 80, call_spook_held_force_desc_init,
    LEAF(SpookHeldForceDesc, size, SIZE, 0, 0),
    LEAF(SpookHeldForceDesc, frame, CHOICE, 2, 0),
    LEAF(SpookHeldForceDesc, force.x, REAL, 0, 0),
    LEAF(SpookHeldForceDesc, force.y, REAL, 0, 0),
    LEAF(SpookHeldForceDesc, force.z, REAL, 0, 0),
    LEAF(SpookHeldForceDesc, torque.x, REAL, 0, 0),
    LEAF(SpookHeldForceDesc, torque.y, REAL, 0, 0),
    LEAF(SpookHeldForceDesc, torque.z, REAL, 0, 0),
    LEAF(SpookHeldForceDesc, offset.x, REAL, 0, 0),
    LEAF(SpookHeldForceDesc, offset.y, REAL, 0, 0),
    LEAF(SpookHeldForceDesc, offset.z, REAL, 0, 0));
STRUCT_TYPE(SpookStateView, 144, call_spook_state_view_init,
    LEAF(SpookStateView, size, SIZE, 0, 0),
    LEAF(SpookStateView, axes[0], CHOICE, 6, 0),
    LEAF(SpookStateView, axes[1], CHOICE, 6, 0),
    LEAF(SpookStateView, axes[2], CHOICE, 6, 0),
    LEAF(SpookStateView, scale, REAL, 0, 0),
    LEAF(SpookStateView, origin.x, REAL, 0, 0),
    LEAF(SpookStateView, origin.y, REAL, 0, 0),
    LEAF(SpookStateView, origin.z, REAL, 0, 0),
    LEAF(SpookStateView, position.data, DATA, 0, 0),
    LEAF(SpookStateView, position.stride, STRIDE, 0, 0),
    LEAF(SpookStateView, position.format, CHOICE, 2, 0),
    LEAF(SpookStateView, position.reserved, RESERVED, 0, 0),
    LEAF(SpookStateView, orientation.data, DATA, 0, 0),
    LEAF(SpookStateView, orientation.stride, STRIDE, 0, 0),
    LEAF(SpookStateView, orientation.format, CHOICE, 2, 0),
    LEAF(SpookStateView, orientation.reserved, RESERVED, 0, 0),
    LEAF(SpookStateView, velocity.data, DATA, 0, 0),
    LEAF(SpookStateView, velocity.stride, STRIDE, 0, 0),
    LEAF(SpookStateView, velocity.format, CHOICE, 2, 0),
    LEAF(SpookStateView, velocity.reserved, RESERVED, 0, 0),
    LEAF(SpookStateView, angular_velocity.data, DATA, 0, 0),
    LEAF(SpookStateView, angular_velocity.stride, STRIDE, 0, 0),
    LEAF(SpookStateView, angular_velocity.format, CHOICE, 2, 0),
    LEAF(SpookStateView, angular_velocity.reserved, RESERVED, 0, 0));
STRUCT_TYPE(SpookShapeDesc, 48, call_spook_shape_desc_init,
    LEAF(SpookShapeDesc, size, SIZE, 0, 0),
    LEAF(SpookShapeDesc, kind, CHOICE, 9, 0),
    LEAF(SpookShapeDesc, half_extents.x, REAL, 0, 0),
    LEAF(SpookShapeDesc, half_extents.y, REAL, 0, 0),
    LEAF(SpookShapeDesc, half_extents.z, REAL, 0, 0),
    LEAF(SpookShapeDesc, radius, REAL, 0, 0),
    LEAF(SpookShapeDesc, half_length, REAL, 0, 0));
HANDLE_TYPE(SpookShape, 4);
SCALAR_TYPE(uint32_t, WORD, 0);
SCALAR_TYPE(uint8_t, BYTE, 0);
STRUCT_TYPE(SpookHeightFieldDesc, 32, call_spook_height_field_desc_init,
    LEAF(SpookHeightFieldDesc, size, SIZE, 0, 0),
    LEAF(SpookHeightFieldDesc, reserved, RESERVED, 0, 0),
    LEAF(SpookHeightFieldDesc, columns, WORD, 0, 0),
    LEAF(SpookHeightFieldDesc, rows, WORD, 0, 0),
    LEAF(SpookHeightFieldDesc, column_spacing, REAL, 0, 0),
    LEAF(SpookHeightFieldDesc, row_spacing, REAL, 0, 0));
STRUCT_TYPE(SpookRegion, 16, NULL,
    LEAF(SpookRegion, column, WORD, 0, 0),
    LEAF(SpookRegion, row, WORD, 0, 0),
    LEAF(SpookRegion, columns, WORD, 0, 0),
    LEAF(SpookRegion, rows, WORD, 0, 0));
STRUCT_TYPE(SpookDecompositionDesc, 24, call_spook_decomposition_desc_init,
    LEAF(SpookDecompositionDesc, size, SIZE, 0, 0),
    LEAF(SpookDecompositionDesc, max_parts, WORD, 0, 0),
    LEAF(SpookDecompositionDesc, resolution, WORD, 0, 0),
    LEAF(SpookDecompositionDesc, reserved, RESERVED, 0, 0),
    LEAF(SpookDecompositionDesc, concavity, REAL, 0, 0));
STRUCT_TYPE(SpookTessellationDesc, 56, call_spook_tessellation_desc_init,
    LEAF(SpookTessellationDesc, size, SIZE, 0, 0),
    LEAF(SpookTessellationDesc, segments, WORD, 0, 0),
    LEAF(SpookTessellationDesc, scale.x, REAL, 0, 0),
    LEAF(SpookTessellationDesc, scale.y, REAL, 0, 0),
    LEAF(SpookTessellationDesc, scale.z, REAL, 0, 0),
    LEAF(SpookTessellationDesc, plane_reach, REAL, 0, 0),
    LEAF(SpookTessellationDesc, cells.column, WORD, 0, ALLOWS_IF_UNUSED),
    LEAF(SpookTessellationDesc, cells.row, WORD, 0, ALLOWS_IF_UNUSED),
    LEAF(SpookTessellationDesc, cells.columns, WORD, 0, ALLOWS_IF_UNUSED),
    LEAF(SpookTessellationDesc, cells.rows, WORD, 0, ALLOWS_IF_UNUSED));
HANDLE_TYPE(SpookTessellation, 5);
STRUCT_TYPE(SpookVertex, 48, NULL,
    LEAF(SpookVertex, position.x, REAL, 0, 0),
    LEAF(SpookVertex, position.y, REAL, 0, 0),
    LEAF(SpookVertex, position.z, REAL, 0, 0),
    LEAF(SpookVertex, normal.x, REAL, 0, 0),
    LEAF(SpookVertex, normal.y, REAL, 0, 0),
    LEAF(SpookVertex, normal.z, REAL, 0, 0));
STRUCT_TYPE(SpookTriangle, 20, NULL,
    LEAF(SpookTriangle, corners[0], WORD, 0, 0),
    LEAF(SpookTriangle, corners[1], WORD, 0, 0),
    LEAF(SpookTriangle, corners[2], WORD, 0, 0),
    LEAF(SpookTriangle, index, WORD, 0, 0),
    LEAF(SpookTriangle, slot, WORD, 0, 0));
STRUCT_TYPE(SpookColliderDesc, 136, call_spook_collider_desc_init,
    LEAF(SpookColliderDesc, size, SIZE, 0, 0),
    LEAF(SpookColliderDesc, is_sensor, CHOICE, 2, 0),
    LEAF(SpookColliderDesc, body, ID, 1, 0),
    LEAF(SpookColliderDesc, material, ID, 0, 0),
    LEAF(SpookColliderDesc, pose.position.x, REAL, 0, 0),
    LEAF(SpookColliderDesc, pose.position.y, REAL, 0, 0),
    LEAF(SpookColliderDesc, pose.position.z, REAL, 0, 0),
    LEAF(SpookColliderDesc, pose.orientation.x, REAL, 0, 0),
    LEAF(SpookColliderDesc, pose.orientation.y, REAL, 0, 0),
    LEAF(SpookColliderDesc, pose.orientation.z, REAL, 0, 0),
    LEAF(SpookColliderDesc, pose.orientation.w, REAL, 0, 0),
    LEAF(SpookColliderDesc, scale.x, REAL, 0, 0),
    LEAF(SpookColliderDesc, scale.y, REAL, 0, 0),
    LEAF(SpookColliderDesc, scale.z, REAL, 0, 0),
    LEAF(SpookColliderDesc, groups, WORD, 0, ALLOWS_ANYTHING),
    LEAF(SpookColliderDesc, mask, WORD, 0, ALLOWS_ANYTHING),
    LEAF(SpookColliderDesc, events, FLAGS, 3, 0),
    LEAF(SpookColliderDesc, reserved, RESERVED, 0, 0),
    LEAF(SpookColliderDesc, impact_threshold, REAL, 0, 0),
    LEAF(SpookColliderDesc, user_data, LONG, 0, ALLOWS_ANYTHING));
STRUCT_TYPE(SpookCopyDesc, 128, call_spook_copy_desc_init,
    LEAF(SpookCopyDesc, size, SIZE, 0, 0),
    LEAF(SpookCopyDesc, reserved, RESERVED, 0, 0),
    LEAF(SpookCopyDesc, pose.position.x, REAL, 0, 0),
    LEAF(SpookCopyDesc, pose.position.y, REAL, 0, 0),
    LEAF(SpookCopyDesc, pose.position.z, REAL, 0, 0),
    LEAF(SpookCopyDesc, pose.orientation.x, REAL, 0, 0),
    LEAF(SpookCopyDesc, pose.orientation.y, REAL, 0, 0),
    LEAF(SpookCopyDesc, pose.orientation.z, REAL, 0, 0),
    LEAF(SpookCopyDesc, pose.orientation.w, REAL, 0, 0),
    LEAF(SpookCopyDesc, velocity.x, REAL, 0, 0),
    LEAF(SpookCopyDesc, velocity.y, REAL, 0, 0),
    LEAF(SpookCopyDesc, velocity.z, REAL, 0, 0),
    LEAF(SpookCopyDesc, angular_velocity.x, REAL, 0, 0),
    LEAF(SpookCopyDesc, angular_velocity.y, REAL, 0, 0),
    LEAF(SpookCopyDesc, angular_velocity.z, REAL, 0, 0),
    LEAF(SpookCopyDesc, scale, REAL, 0, 0),
    LEAF(SpookCopyDesc, user_data, LONG, 0, ALLOWS_ANYTHING));
STRUCT_TYPE(SpookFillDesc, 144, call_spook_fill_desc_init,
    LEAF(SpookFillDesc, size, SIZE, 0, 0),
    LEAF(SpookFillDesc, reserved, RESERVED, 0, 0),
    LEAF(SpookFillDesc, pattern, ID, 1, 0),
    LEAF(SpookFillDesc, pose.position.x, REAL, 0, 0),
    LEAF(SpookFillDesc, pose.position.y, REAL, 0, 0),
    LEAF(SpookFillDesc, pose.position.z, REAL, 0, 0),
    LEAF(SpookFillDesc, pose.orientation.x, REAL, 0, 0),
    LEAF(SpookFillDesc, pose.orientation.y, REAL, 0, 0),
    LEAF(SpookFillDesc, pose.orientation.z, REAL, 0, 0),
    LEAF(SpookFillDesc, pose.orientation.w, REAL, 0, 0),
    LEAF(SpookFillDesc, scale.x, REAL, 0, 0),
    LEAF(SpookFillDesc, scale.y, REAL, 0, 0),
    LEAF(SpookFillDesc, scale.z, REAL, 0, 0),
    LEAF(SpookFillDesc, count, LONG, 0, 0),
    LEAF(SpookFillDesc, seed, LONG, 0, ALLOWS_ANYTHING),
    LEAF(SpookFillDesc, size_spread, REAL, 0, 0),
    LEAF(SpookFillDesc, velocity.x, REAL, 0, 0),
    LEAF(SpookFillDesc, velocity.y, REAL, 0, 0),
    LEAF(SpookFillDesc, velocity.z, REAL, 0, 0));
STRUCT_TYPE(SpookInletDesc, 72, call_spook_inlet_desc_init,
    LEAF(SpookInletDesc, size, SIZE, 0, 0),
    LEAF(SpookInletDesc, enabled, CHOICE, 2, 0),
    LEAF(SpookInletDesc, pattern, ID, 1, 0),
    LEAF(SpookInletDesc, rate, REAL, 0, 0),
    LEAF(SpookInletDesc, count, LONG, 0, ALLOWS_ANYTHING),
    LEAF(SpookInletDesc, seed, LONG, 0, ALLOWS_ANYTHING),
    LEAF(SpookInletDesc, size_spread, REAL, 0, 0),
    LEAF(SpookInletDesc, velocity.x, REAL, 0, 0),
    LEAF(SpookInletDesc, velocity.y, REAL, 0, 0),
    LEAF(SpookInletDesc, velocity.z, REAL, 0, 0));
STRUCT_TYPE(SpookOutletDesc, 24, call_spook_outlet_desc_init,
    LEAF(SpookOutletDesc, size, SIZE, 0, 0),
    LEAF(SpookOutletDesc, enabled, CHOICE, 2, 0),
    LEAF(SpookOutletDesc, destination, ID, 1, 0),
    LEAF(SpookOutletDesc, rate, REAL, 0, ALLOWS_PLUS_INFINITY));
STRUCT_TYPE(SpookFlowState, 40, NULL,
    LEAF(SpookFlowState, size, SIZE, 0, 0),
    LEAF(SpookFlowState, reserved, RESERVED, 0, 0),
    LEAF(SpookFlowState, made, LONG, 0, 0),
    LEAF(SpookFlowState, received, LONG, 0, 0),
    LEAF(SpookFlowState, taken, LONG, 0, 0),
    LEAF(SpookFlowState, taken_mass, REAL, 0, 0));
STRUCT_TYPE(SpookTireDesc, 72, call_spook_tire_desc_init,
    LEAF(SpookTireDesc, size, SIZE, 0, 0),
    LEAF(SpookTireDesc, enabled, CHOICE, 2, 0),
    LEAF(SpookTireDesc, collider, ID, 2, 0),
    LEAF(SpookTireDesc, axle.x, REAL, 0, 0),
    LEAF(SpookTireDesc, axle.y, REAL, 0, 0),
    LEAF(SpookTireDesc, axle.z, REAL, 0, 0),
    LEAF(SpookTireDesc, longitudinal_friction, REAL, 0, 0),
    LEAF(SpookTireDesc, lateral_friction, REAL, 0, 0),
    LEAF(SpookTireDesc, longitudinal_slip, REAL, 0, 0),
    LEAF(SpookTireDesc, lateral_slip, REAL, 0, 0));
STRUCT_TYPE(SpookColliderPair, 16, NULL,
    LEAF(SpookColliderPair, first, ID, 2, 0),
    LEAF(SpookColliderPair, second, ID, 2, 0));
STRUCT_TYPE(SpookContactEvent, 160, NULL,
    LEAF(SpookContactEvent, kind, CHOICE, 6, 0),
    LEAF(SpookContactEvent, reserved, RESERVED, 0, 0),
    LEAF(SpookContactEvent, step, LONG, 0, 0),
    LEAF(SpookContactEvent, first.collider, ID, 2, 0),
    LEAF(SpookContactEvent, first.body, ID, 1, 0),
    LEAF(SpookContactEvent, first.material, ID, 0, 0),
    LEAF(SpookContactEvent, first.user_data, LONG, 0, ALLOWS_ANYTHING),
    LEAF(SpookContactEvent, first.triangle, WORD, 0, 0),
    LEAF(SpookContactEvent, first.reserved, RESERVED, 0, 0),
    LEAF(SpookContactEvent, second.collider, ID, 2, 0),
    LEAF(SpookContactEvent, second.body, ID, 1, 0),
    LEAF(SpookContactEvent, second.material, ID, 0, 0),
    LEAF(SpookContactEvent, second.user_data, LONG, 0, ALLOWS_ANYTHING),
    LEAF(SpookContactEvent, second.triangle, WORD, 0, 0),
    LEAF(SpookContactEvent, second.reserved, RESERVED, 0, 0),
    LEAF(SpookContactEvent, point.x, REAL, 0, 0),
    LEAF(SpookContactEvent, point.y, REAL, 0, 0),
    LEAF(SpookContactEvent, point.z, REAL, 0, 0),
    LEAF(SpookContactEvent, normal.x, REAL, 0, 0),
    LEAF(SpookContactEvent, normal.y, REAL, 0, 0),
    LEAF(SpookContactEvent, normal.z, REAL, 0, 0),
    LEAF(SpookContactEvent, speed, REAL, 0, 0),
    LEAF(SpookContactEvent, impulse, REAL, 0, 0));
STRUCT_TYPE(SpookContactState, 208, NULL,
    LEAF(SpookContactState, first.collider, ID, 2, 0),
    LEAF(SpookContactState, first.body, ID, 1, 0),
    LEAF(SpookContactState, first.material, ID, 0, 0),
    LEAF(SpookContactState, first.user_data, LONG, 0, ALLOWS_ANYTHING),
    LEAF(SpookContactState, first.triangle, WORD, 0, 0),
    LEAF(SpookContactState, first.reserved, RESERVED, 0, 0),
    LEAF(SpookContactState, second.collider, ID, 2, 0),
    LEAF(SpookContactState, second.body, ID, 1, 0),
    LEAF(SpookContactState, second.material, ID, 0, 0),
    LEAF(SpookContactState, second.user_data, LONG, 0, ALLOWS_ANYTHING),
    LEAF(SpookContactState, second.triangle, WORD, 0, 0),
    LEAF(SpookContactState, second.reserved, RESERVED, 0, 0),
    LEAF(SpookContactState, point.x, REAL, 0, 0),
    LEAF(SpookContactState, point.y, REAL, 0, 0),
    LEAF(SpookContactState, point.z, REAL, 0, 0),
    LEAF(SpookContactState, normal.x, REAL, 0, 0),
    LEAF(SpookContactState, normal.y, REAL, 0, 0),
    LEAF(SpookContactState, normal.z, REAL, 0, 0),
    LEAF(SpookContactState, gap, REAL, 0, 0),
    LEAF(SpookContactState, force.x, REAL, 0, 0),
    LEAF(SpookContactState, force.y, REAL, 0, 0),
    LEAF(SpookContactState, force.z, REAL, 0, 0),
    LEAF(SpookContactState, torque.x, REAL, 0, 0),
    LEAF(SpookContactState, torque.y, REAL, 0, 0),
    LEAF(SpookContactState, torque.z, REAL, 0, 0),
    LEAF(SpookContactState, slip.x, REAL, 0, 0),
    LEAF(SpookContactState, slip.y, REAL, 0, 0),
    LEAF(SpookContactState, slip.z, REAL, 0, 0));
STRUCT_TYPE(SpookContactTotal, 64, NULL,
    LEAF(SpookContactTotal, size, SIZE, 0, 0),
    LEAF(SpookContactTotal, point_count, WORD, 0, 0),
    LEAF(SpookContactTotal, force.x, REAL, 0, 0),
    LEAF(SpookContactTotal, force.y, REAL, 0, 0),
    LEAF(SpookContactTotal, force.z, REAL, 0, 0),
    LEAF(SpookContactTotal, torque.x, REAL, 0, 0),
    LEAF(SpookContactTotal, torque.y, REAL, 0, 0),
    LEAF(SpookContactTotal, torque.z, REAL, 0, 0),
    LEAF(SpookContactTotal, normal_force, REAL, 0, 0));
STRUCT_TYPE(SpookQueryFilter, 32, call_spook_query_filter_init,
    LEAF(SpookQueryFilter, size, SIZE, 0, 0),
    LEAF(SpookQueryFilter, mask, WORD, 0, ALLOWS_ANYTHING),
    LEAF(SpookQueryFilter, motions, FLAGS, 7, 0),
    LEAF(SpookQueryFilter, sensors, CHOICE, 2, 0),
    LEAF(SpookQueryFilter, ignored_group, WORD, 0, ALLOWS_ANYTHING),
    LEAF(SpookQueryFilter, reserved, RESERVED, 0, 0),
    LEAF(SpookQueryFilter, ignored_body, ID, 1, 0));
STRUCT_TYPE(SpookProbeDesc, 88, call_spook_probe_desc_init,
    LEAF(SpookProbeDesc, size, SIZE, 0, 0),
    LEAF(SpookProbeDesc, reserved, RESERVED, 0, 0),
    LEAF(SpookProbeDesc, pose.position.x, REAL, 0, 0),
    LEAF(SpookProbeDesc, pose.position.y, REAL, 0, 0),
    LEAF(SpookProbeDesc, pose.position.z, REAL, 0, 0),
    LEAF(SpookProbeDesc, pose.orientation.x, REAL, 0, 0),
    LEAF(SpookProbeDesc, pose.orientation.y, REAL, 0, 0),
    LEAF(SpookProbeDesc, pose.orientation.z, REAL, 0, 0),
    LEAF(SpookProbeDesc, pose.orientation.w, REAL, 0, 0),
    LEAF(SpookProbeDesc, scale.x, REAL, 0, 0),
    LEAF(SpookProbeDesc, scale.y, REAL, 0, 0),
    LEAF(SpookProbeDesc, scale.z, REAL, 0, 0));
STRUCT_TYPE(SpookRay, 56, NULL,
    LEAF(SpookRay, origin.x, REAL, 0, 0),
    LEAF(SpookRay, origin.y, REAL, 0, 0),
    LEAF(SpookRay, origin.z, REAL, 0, 0),
    LEAF(SpookRay, direction.x, REAL, 0, 0),
    LEAF(SpookRay, direction.y, REAL, 0, 0),
    LEAF(SpookRay, direction.z, REAL, 0, 0),
    LEAF(SpookRay, length, REAL, 0, ALLOWS_PLUS_INFINITY));
STRUCT_TYPE(SpookHit, 96, NULL,
    LEAF(SpookHit, collider, ID, 2, 0),
    LEAF(SpookHit, body, ID, 1, 0),
    LEAF(SpookHit, material, ID, 0, 0),
    LEAF(SpookHit, user_data, LONG, 0, ALLOWS_ANYTHING),
    LEAF(SpookHit, triangle, WORD, 0, 0),
    LEAF(SpookHit, reserved, RESERVED, 0, 0),
    LEAF(SpookHit, distance, REAL, 0, 0),
    LEAF(SpookHit, point.x, REAL, 0, 0),
    LEAF(SpookHit, point.y, REAL, 0, 0),
    LEAF(SpookHit, point.z, REAL, 0, 0),
    LEAF(SpookHit, normal.x, REAL, 0, 0),
    LEAF(SpookHit, normal.y, REAL, 0, 0),
    LEAF(SpookHit, normal.z, REAL, 0, 0));
STRUCT_TYPE(SpookJointDesc, 216, call_spook_joint_desc_init,
    LEAF(SpookJointDesc, size, SIZE, 0, 0),
    LEAF(SpookJointDesc, kind, CHOICE, 13, 0),
    LEAF(SpookJointDesc, first_body, ID, 1, 0),
    LEAF(SpookJointDesc, second_body, ID, 1, 0),
    LEAF(SpookJointDesc, first_frame.position.x, REAL, 0, 0),
    LEAF(SpookJointDesc, first_frame.position.y, REAL, 0, 0),
    LEAF(SpookJointDesc, first_frame.position.z, REAL, 0, 0),
    LEAF(SpookJointDesc, first_frame.orientation.x, REAL, 0, 0),
    LEAF(SpookJointDesc, first_frame.orientation.y, REAL, 0, 0),
    LEAF(SpookJointDesc, first_frame.orientation.z, REAL, 0, 0),
    LEAF(SpookJointDesc, first_frame.orientation.w, REAL, 0, 0),
    LEAF(SpookJointDesc, second_frame.position.x, REAL, 0, 0),
    LEAF(SpookJointDesc, second_frame.position.y, REAL, 0, 0),
    LEAF(SpookJointDesc, second_frame.position.z, REAL, 0, 0),
    LEAF(SpookJointDesc, second_frame.orientation.x, REAL, 0, 0),
    LEAF(SpookJointDesc, second_frame.orientation.y, REAL, 0, 0),
    LEAF(SpookJointDesc, second_frame.orientation.z, REAL, 0, 0),
    LEAF(SpookJointDesc, second_frame.orientation.w, REAL, 0, 0),
    LEAF(SpookJointDesc, compliance, REAL, 0, 0),
    LEAF(SpookJointDesc, damping_time, REAL, 0, 0),
    LEAF(SpookJointDesc, stiffness, REAL, 0, 0),
    LEAF(SpookJointDesc, damping, REAL, 0, 0),
    LEAF(SpookJointDesc, rest_length, REAL, 0, 0),
    LEAF(SpookJointDesc, break_force, REAL, 0, ALLOWS_PLUS_INFINITY),
    LEAF(SpookJointDesc, break_torque, REAL, 0, ALLOWS_PLUS_INFINITY),
    LEAF(SpookJointDesc, free_axes, FLAGS, 126, 0),
    LEAF(SpookJointDesc, enabled, CHOICE, 2, 0),
    LEAF(SpookJointDesc, collide, CHOICE, 2, 0),
    LEAF(SpookJointDesc, treatment, CHOICE, 3, 0),
    LEAF(SpookJointDesc, user_data, LONG, 0, ALLOWS_ANYTHING));
SCALAR_TYPE(SpookAxis, CHOICE, 8);
STRUCT_TYPE(SpookAxisDesc, 56, call_spook_axis_desc_init,
    LEAF(SpookAxisDesc, size, SIZE, 0, 0),
    LEAF(SpookAxisDesc, reserved, RESERVED, 0, 0),
    LEAF(SpookAxisDesc, compliance, REAL, 0, 0),
    LEAF(SpookAxisDesc, damping_time, REAL, 0, 0),
    LEAF(SpookAxisDesc, stiffness, REAL, 0, 0),
    LEAF(SpookAxisDesc, damping, REAL, 0, 0),
    LEAF(SpookAxisDesc, rest, REAL, 0, 0),
    LEAF(SpookAxisDesc, effort, REAL, 0, 0));
STRUCT_TYPE(SpookMotorDesc, 56, call_spook_motor_desc_init,
    LEAF(SpookMotorDesc, size, SIZE, 0, 0),
    LEAF(SpookMotorDesc, enabled, CHOICE, 2, 0),
    LEAF(SpookMotorDesc, speed, REAL, 0, 0),
    LEAF(SpookMotorDesc, min_effort, REAL, 0, ALLOWS_MINUS_INFINITY),
    LEAF(SpookMotorDesc, max_effort, REAL, 0, ALLOWS_PLUS_INFINITY),
    LEAF(SpookMotorDesc, compliance, REAL, 0, 0),
    LEAF(SpookMotorDesc, hold_compliance, REAL, 0, 0),
    LEAF(SpookMotorDesc, hold_position, CHOICE, 2, 0),
    LEAF(SpookMotorDesc, reserved, RESERVED, 0, 0));
STRUCT_TYPE(SpookRangeDesc, 40, call_spook_range_desc_init,
    LEAF(SpookRangeDesc, size, SIZE, 0, 0),
    LEAF(SpookRangeDesc, enabled, CHOICE, 2, 0),
    LEAF(SpookRangeDesc, low, REAL, 0, ALLOWS_MINUS_INFINITY),
    LEAF(SpookRangeDesc, high, REAL, 0, ALLOWS_PLUS_INFINITY),
    LEAF(SpookRangeDesc, compliance, REAL, 0, 0),
    LEAF(SpookRangeDesc, damping_time, REAL, 0, 0));
STRUCT_TYPE(SpookLockDesc, 64, call_spook_lock_desc_init,
    LEAF(SpookLockDesc, size, SIZE, 0, 0),
    LEAF(SpookLockDesc, enabled, CHOICE, 2, 0),
    LEAF(SpookLockDesc, position, REAL, 0, 0),
    LEAF(SpookLockDesc, backlash, REAL, 0, 0),
    LEAF(SpookLockDesc, min_effort, REAL, 0, ALLOWS_MINUS_INFINITY),
    LEAF(SpookLockDesc, max_effort, REAL, 0, ALLOWS_PLUS_INFINITY),
    LEAF(SpookLockDesc, compliance, REAL, 0, 0),
    LEAF(SpookLockDesc, damping_time, REAL, 0, 0),
    LEAF(SpookLockDesc, at_present, CHOICE, 2, 0),
    LEAF(SpookLockDesc, reserved, RESERVED, 0, 0));
STRUCT_TYPE(SpookServoDesc, 64, call_spook_servo_desc_init,
    LEAF(SpookServoDesc, size, SIZE, 0, 0),
    LEAF(SpookServoDesc, enabled, CHOICE, 2, 0),
    LEAF(SpookServoDesc, target, REAL, 0, 0),
    LEAF(SpookServoDesc, target_speed, REAL, 0, 0),
    LEAF(SpookServoDesc, max_speed, REAL, 0, ALLOWS_PLUS_INFINITY),
    LEAF(SpookServoDesc, min_effort, REAL, 0, ALLOWS_MINUS_INFINITY),
    LEAF(SpookServoDesc, max_effort, REAL, 0, ALLOWS_PLUS_INFINITY),
    LEAF(SpookServoDesc, response_time, REAL, 0, 0),
    LEAF(SpookServoDesc, compliance, REAL, 0, 0));
STRUCT_TYPE(SpookFrictionDesc, 24, call_spook_friction_desc_init,
    LEAF(SpookFrictionDesc, size, SIZE, 0, 0),
    LEAF(SpookFrictionDesc, enabled, CHOICE, 2, 0),
    LEAF(SpookFrictionDesc, effort, REAL, 0, 0),
    LEAF(SpookFrictionDesc, load_factor, REAL, 0, 0));
STRUCT_TYPE(SpookCouplingTerm, 24, NULL,
    LEAF(SpookCouplingTerm, joint, ID, 3, 0),
    LEAF(SpookCouplingTerm, axis, CHOICE, 8, 0),
    LEAF(SpookCouplingTerm, reserved, RESERVED, 0, 0),
    LEAF(SpookCouplingTerm, ratio, REAL, 0, 0));
STRUCT_TYPE(SpookAction, 152, call_spook_action_init,
    LEAF(SpookAction, size, SIZE, 0, 0),
    LEAF(SpookAction, kind, CHOICE, 25, 0),
    LEAF(SpookAction, time, REAL, 0, 0),
    LEAF(SpookAction, joint, ID, 3, ALLOWS_IF_UNUSED),
    LEAF(SpookAction, axis, CHOICE, 8, 0),
    LEAF(SpookAction, reserved, RESERVED, 0, 0),
    LEAF(SpookAction, value, REAL, 0, 0),
    LEAF(SpookAction, speed, REAL, 0, 0),
    LEAF(SpookAction, body, ID, 1, ALLOWS_IF_UNUSED),
    LEAF(SpookAction, pose.position.x, REAL, 0, 0),
    LEAF(SpookAction, pose.position.y, REAL, 0, 0),
    LEAF(SpookAction, pose.position.z, REAL, 0, 0),
    LEAF(SpookAction, pose.orientation.x, REAL, 0, 0),
    LEAF(SpookAction, pose.orientation.y, REAL, 0, 0),
    LEAF(SpookAction, pose.orientation.z, REAL, 0, 0),
    LEAF(SpookAction, pose.orientation.w, REAL, 0, 0),
    LEAF(SpookAction, collider, ID, 2, ALLOWS_IF_UNUSED),
    LEAF(SpookAction, second_collider, ID, 2, ALLOWS_IF_UNUSED),
    LEAF(SpookAction, material, ID, 0, ALLOWS_IF_UNUSED),
    LEAF(SpookAction, region.column, WORD, 0, ALLOWS_IF_UNUSED),
    LEAF(SpookAction, region.row, WORD, 0, ALLOWS_IF_UNUSED),
    LEAF(SpookAction, region.columns, WORD, 0, ALLOWS_IF_UNUSED),
    LEAF(SpookAction, region.rows, WORD, 0, ALLOWS_IF_UNUSED));
STRUCT_TYPE(SpookJointState, 120, NULL,
    LEAF(SpookJointState, size, SIZE, 0, 0),
    LEAF(SpookJointState, enabled, CHOICE, 2, 0),
    LEAF(SpookJointState, gap, REAL, 0, 0),
    LEAF(SpookJointState, angular_gap, REAL, 0, 0),
    LEAF(SpookJointState, force.x, REAL, 0, 0),
    LEAF(SpookJointState, force.y, REAL, 0, 0),
    LEAF(SpookJointState, force.z, REAL, 0, 0),
    LEAF(SpookJointState, torque.x, REAL, 0, 0),
    LEAF(SpookJointState, torque.y, REAL, 0, 0),
    LEAF(SpookJointState, torque.z, REAL, 0, 0),
    LEAF(SpookJointState, local_force.x, REAL, 0, 0),
    LEAF(SpookJointState, local_force.y, REAL, 0, 0),
    LEAF(SpookJointState, local_force.z, REAL, 0, 0),
    LEAF(SpookJointState, local_torque.x, REAL, 0, 0),
    LEAF(SpookJointState, local_torque.y, REAL, 0, 0),
    LEAF(SpookJointState, local_torque.z, REAL, 0, 0));
STRUCT_TYPE(SpookAxisState, 96, NULL,
    LEAF(SpookAxisState, size, SIZE, 0, 0),
    LEAF(SpookAxisState, saturated, FLAGS, 31, 0),
    LEAF(SpookAxisState, coordinate, REAL, 0, 0),
    LEAF(SpookAxisState, speed, REAL, 0, 0),
    LEAF(SpookAxisState, effort, REAL, 0, 0),
    LEAF(SpookAxisState, motor_effort, REAL, 0, 0),
    LEAF(SpookAxisState, range_effort, REAL, 0, 0),
    LEAF(SpookAxisState, lock_effort, REAL, 0, 0),
    LEAF(SpookAxisState, servo_effort, REAL, 0, 0),
    LEAF(SpookAxisState, friction_effort, REAL, 0, 0),
    LEAF(SpookAxisState, spring_effort, REAL, 0, 0),
    LEAF(SpookAxisState, host_effort, REAL, 0, 0),
    LEAF(SpookAxisState, coupling_effort, REAL, 0, 0));
STRUCT_TYPE(SpookInertialState, 80, NULL,
    LEAF(SpookInertialState, size, SIZE, 0, 0),
    LEAF(SpookInertialState, reserved, RESERVED, 0, 0),
    LEAF(SpookInertialState, specific_force.x, REAL, 0, 0),
    LEAF(SpookInertialState, specific_force.y, REAL, 0, 0),
    LEAF(SpookInertialState, specific_force.z, REAL, 0, 0),
    LEAF(SpookInertialState, angular_velocity.x, REAL, 0, 0),
    LEAF(SpookInertialState, angular_velocity.y, REAL, 0, 0),
    LEAF(SpookInertialState, angular_velocity.z, REAL, 0, 0),
    LEAF(SpookInertialState, angular_acceleration.x, REAL, 0, 0),
    LEAF(SpookInertialState, angular_acceleration.y, REAL, 0, 0),
    LEAF(SpookInertialState, angular_acceleration.z, REAL, 0, 0));
STRUCT_TYPE(SpookAxisRef, 16, NULL,
    LEAF(SpookAxisRef, joint, ID, 3, 0),
    LEAF(SpookAxisRef, axis, CHOICE, 8, 0),
    LEAF(SpookAxisRef, reserved, RESERVED, 0, 0));
STRUCT_TYPE(SpookBodyPoint, 32, NULL,
    LEAF(SpookBodyPoint, body, ID, 1, 0),
    LEAF(SpookBodyPoint, point.x, REAL, 0, 0),
    LEAF(SpookBodyPoint, point.y, REAL, 0, 0),
    LEAF(SpookBodyPoint, point.z, REAL, 0, 0));
STRUCT_TYPE(SpookBreakEvent, 40, NULL,
    LEAF(SpookBreakEvent, joint, ID, 3, 0),
    LEAF(SpookBreakEvent, user_data, LONG, 0, ALLOWS_ANYTHING),
    LEAF(SpookBreakEvent, step, LONG, 0, 0),
    LEAF(SpookBreakEvent, force, REAL, 0, 0),
    LEAF(SpookBreakEvent, torque, REAL, 0, 0));
STRUCT_TYPE(SpookAxisTarget, 24, NULL,
    LEAF(SpookAxisTarget, joint, ID, 3, 0),
    LEAF(SpookAxisTarget, axis, CHOICE, 8, 0),
    LEAF(SpookAxisTarget, reserved, RESERVED, 0, 0),
    LEAF(SpookAxisTarget, coordinate, REAL, 0, 0));
STRUCT_TYPE(SpookSettling, 24, NULL,
    LEAF(SpookSettling, size, SIZE, 0, 0),
    LEAF(SpookSettling, settled, CHOICE, 2, 0),
    LEAF(SpookSettling, steps, LONG, 0, 0),
    LEAF(SpookSettling, restless_body, ID, 1, 0));
STRUCT_TYPE(SpookMeasures, 192, NULL,
    LEAF(SpookMeasures, size, SIZE, 0, 0),
    LEAF(SpookMeasures, reserved, RESERVED, 0, 0),
    LEAF(SpookMeasures, rms_joint_gap, REAL, 0, 0),
    LEAF(SpookMeasures, worst_joint_gap, REAL, 0, 0),
    LEAF(SpookMeasures, worst_joint, ID, 3, 0),
    LEAF(SpookMeasures, rms_angular_gap, REAL, 0, 0),
    LEAF(SpookMeasures, worst_angular_gap, REAL, 0, 0),
    LEAF(SpookMeasures, worst_angular_joint, ID, 3, 0),
    LEAF(SpookMeasures, rms_overlap, REAL, 0, 0),
    LEAF(SpookMeasures, worst_overlap, REAL, 0, 0),
    LEAF(SpookMeasures, worst_colliders[0], ID, 2, 0),
    LEAF(SpookMeasures, worst_colliders[1], ID, 2, 0),
    LEAF(SpookMeasures, kinetic_energy, REAL, 0, 0),
    LEAF(SpookMeasures, gravitational_energy, REAL, 0, 0),
    LEAF(SpookMeasures, elastic_energy, REAL, 0, 0),
    LEAF(SpookMeasures, mass, REAL, 0, 0),
    LEAF(SpookMeasures, center_of_mass.x, REAL, 0, 0),
    LEAF(SpookMeasures, center_of_mass.y, REAL, 0, 0),
    LEAF(SpookMeasures, center_of_mass.z, REAL, 0, 0),
    LEAF(SpookMeasures, momentum.x, REAL, 0, 0),
    LEAF(SpookMeasures, momentum.y, REAL, 0, 0),
    LEAF(SpookMeasures, momentum.z, REAL, 0, 0),
    LEAF(SpookMeasures, angular_momentum.x, REAL, 0, 0),
    LEAF(SpookMeasures, angular_momentum.y, REAL, 0, 0),
    LEAF(SpookMeasures, angular_momentum.z, REAL, 0, 0));
STRUCT_TYPE(SpookDrawDesc, 64, call_spook_draw_desc_init,
    LEAF(SpookDrawDesc, size, SIZE, 0, 0),
    LEAF(SpookDrawDesc, layers, FLAGS, 31, 0),
    LEAF(SpookDrawDesc, center.x, REAL, 0, 0),
    LEAF(SpookDrawDesc, center.y, REAL, 0, 0),
    LEAF(SpookDrawDesc, center.z, REAL, 0, 0),
    LEAF(SpookDrawDesc, reach, REAL, 0, ALLOWS_PLUS_INFINITY),
    LEAF(SpookDrawDesc, ground_reach, REAL, 0, 0),
    LEAF(SpookDrawDesc, marker_length, REAL, 0, 0),
    LEAF(SpookDrawDesc, force_scale, REAL, 0, 0));
STRUCT_TYPE(SpookLine, 64, NULL,
    LEAF(SpookLine, tail.x, REAL, 0, 0),
    LEAF(SpookLine, tail.y, REAL, 0, 0),
    LEAF(SpookLine, tail.z, REAL, 0, 0),
    LEAF(SpookLine, head.x, REAL, 0, 0),
    LEAF(SpookLine, head.y, REAL, 0, 0),
    LEAF(SpookLine, head.z, REAL, 0, 0),
    LEAF(SpookLine, body, ID, 1, 0),
    LEAF(SpookLine, kind, CHOICE, 17, 0),
    LEAF(SpookLine, color, WORD, 0, 0));
HANDLE_TYPE(SpookCheck, 0);
STRUCT_TYPE(SpookFinding, 64, NULL,
    LEAF(SpookFinding, kind, CHOICE, 8, 0),
    LEAF(SpookFinding, is_fault, CHOICE, 2, 0),
    LEAF(SpookFinding, body, ID, 1, 0),
    LEAF(SpookFinding, colliders[0], ID, 2, 0),
    LEAF(SpookFinding, colliders[1], ID, 2, 0),
    LEAF(SpookFinding, joint, ID, 3, 0),
    LEAF(SpookFinding, axis, CHOICE, 8, 0),
    LEAF(SpookFinding, reserved, RESERVED, 0, 0),
    LEAF(SpookFinding, value, REAL, 0, 0),
    LEAF(SpookFinding, limit, REAL, 0, 0));
STRUCT_TYPE(SpookSceneDesc, 72, call_spook_scene_desc_init,
    LEAF(SpookSceneDesc, size, SIZE, 0, 0),
    LEAF(SpookSceneDesc, keep_settings, CHOICE, 2, 0),
    LEAF(SpookSceneDesc, pose.position.x, REAL, 0, 0),
    LEAF(SpookSceneDesc, pose.position.y, REAL, 0, 0),
    LEAF(SpookSceneDesc, pose.position.z, REAL, 0, 0),
    LEAF(SpookSceneDesc, pose.orientation.x, REAL, 0, 0),
    LEAF(SpookSceneDesc, pose.orientation.y, REAL, 0, 0),
    LEAF(SpookSceneDesc, pose.orientation.z, REAL, 0, 0),
    LEAF(SpookSceneDesc, pose.orientation.w, REAL, 0, 0),
    LEAF(SpookSceneDesc, keep_groups, CHOICE, 2, 0),
    LEAF(SpookSceneDesc, reserved, RESERVED, 0, 0));
STRUCT_TYPE(SpookSceneInfo, 40, NULL,
    LEAF(SpookSceneInfo, size, SIZE, 0, 0),
    LEAF(SpookSceneInfo, material_count, WORD, 0, 0),
    LEAF(SpookSceneInfo, body_count, WORD, 0, 0),
    LEAF(SpookSceneInfo, collider_count, WORD, 0, 0),
    LEAF(SpookSceneInfo, joint_count, WORD, 0, 0),
    LEAF(SpookSceneInfo, action_count, WORD, 0, 0),
    LEAF(SpookSceneInfo, duration, REAL, 0, 0),
    LEAF(SpookSceneInfo, decomposition_error, REAL, 0, 0));
STRUCT_TYPE(SpookUrdfDesc, 28, call_spook_urdf_desc_init,
    LEAF(SpookUrdfDesc, size, SIZE, 0, 0),
    LEAF(SpookUrdfDesc, fixed_base, CHOICE, 2, 0),
    LEAF(SpookUrdfDesc, ground, CHOICE, 2, 0),
    LEAF(SpookUrdfDesc, self_collision, CHOICE, 2, 0),
    LEAF(SpookUrdfDesc, use_visuals, CHOICE, 2, 0),
    LEAF(SpookUrdfDesc, ignore_up_axis, CHOICE, 2, 0),
    LEAF(SpookUrdfDesc, mesh_form, CHOICE, 3, 0));
HANDLE_TYPE(SpookImport, 1);
HANDLE_TYPE(SpookRewindPoint, 3);
STRUCT_TYPE(SpookChange, 64, NULL,
    LEAF(SpookChange, kind, CHOICE, 7, 0),
    LEAF(SpookChange, reserved, RESERVED, 0, 0),
    LEAF(SpookChange, material, ID, 0, 0),
    LEAF(SpookChange, body, ID, 1, 0),
    LEAF(SpookChange, collider, ID, 2, 0),
    LEAF(SpookChange, joint, ID, 3, 0),
    LEAF(SpookChange, user_data, LONG, 0, ALLOWS_ANYTHING),
    LEAF(SpookChange, region.column, WORD, 0, 0),
    LEAF(SpookChange, region.row, WORD, 0, 0),
    LEAF(SpookChange, region.columns, WORD, 0, 0),
    LEAF(SpookChange, region.rows, WORD, 0, 0));
STRUCT_TYPE(SpookRecordingDesc, 24, call_spook_recording_desc_init,
    LEAF(SpookRecordingDesc, size, SIZE, 0, 0),
    LEAF(SpookRecordingDesc, contents, FLAGS, 7, 0),
    LEAF(SpookRecordingDesc, snapshot_interval, LONG, 0, ALLOWS_ANYTHING),
    LEAF(SpookRecordingDesc, max_bytes, LONG, 0, ALLOWS_ANYTHING));
HANDLE_TYPE(SpookRecording, 2);
STRUCT_TYPE(SpookRecordingInfo, 32, NULL,
    LEAF(SpookRecordingInfo, size, SIZE, 0, 0),
    LEAF(SpookRecordingInfo, contents, FLAGS, 7, 0),
    LEAF(SpookRecordingInfo, ending, CHOICE, 3, 0),
    LEAF(SpookRecordingInfo, is_same_release, CHOICE, 2, 0),
    LEAF(SpookRecordingInfo, last_tick, LONG, 0, 0),
    LEAF(SpookRecordingInfo, unread_bytes, LONG, 0, 0));
STRUCT_TYPE(SpookTickInfo, 40, NULL,
    LEAF(SpookTickInfo, size, SIZE, 0, 0),
    LEAF(SpookTickInfo, was_restored, CHOICE, 2, 0),
    LEAF(SpookTickInfo, elapsed, REAL, 0, 0),
    LEAF(SpookTickInfo, time, REAL, 0, 0),
    LEAF(SpookTickInfo, state_hash, LONG, 0, 0),
    LEAF(SpookTickInfo, note_count, LONG, 0, 0));
SCALAR_TYPE(SpookPlayback, CHOICE, 2);
STRUCT_TYPE(SpookProgress, 32, NULL,
    LEAF(SpookProgress, size, SIZE, 0, 0),
    LEAF(SpookProgress, reached, CHOICE, 4, 0),
    LEAF(SpookProgress, tick, LONG, 0, 0),
    LEAF(SpookProgress, used, LONG, 0, 0),
    LEAF(SpookProgress, note_length, LONG, 0, 0));
static const Function functions[] = {
{"spook_version", call_spook_version, {{0}}},
{"spook_status_name", call_spook_status_name, {{"status", ROLE_VALUE, &type_int32_t, 0, ALLOWS_ANYTHING}}},
{"spook_last_error", call_spook_last_error, {{0}}},
{"spook_world_desc_init", call_spook_world_desc_init, {{"desc", ROLE_RESULT, &type_SpookWorldDesc, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_world_create", call_spook_world_create, {{"desc", ROLE_STRUCT, &type_SpookWorldDesc, 0, 0}, {"world", ROLE_RESULT, &type_SpookWorld, 1, 0}}},
{"spook_world_destroy", call_spook_world_destroy, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, ALLOWS_ANYTHING}}},
{"spook_world_get", call_spook_world_get, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"desc", ROLE_RESULT, &type_SpookWorldDesc, 1, 0}, {"size", ROLE_SIZE, &type_size_t, 1, 0}}},
{"spook_world_set", call_spook_world_set, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"desc", ROLE_STRUCT, &type_SpookWorldDesc, 1, 0}}},
{"spook_world_step", call_spook_world_step, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}}},
{"spook_world_get_time", call_spook_world_get_time, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"time", ROLE_RESULT, &type_double, 1, 0}}},
{"spook_world_get_stats", call_spook_world_get_stats, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"stats", ROLE_RESULT, &type_SpookStepStats, 1, 0}, {"size", ROLE_SIZE, &type_size_t, 1, 0}}},
{"spook_world_get_step_times", call_spook_world_get_step_times, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"times", ROLE_RESULT, &type_SpookStepTimes, 1, 0}, {"size", ROLE_SIZE, &type_size_t, 1, 0}}},
{"spook_world_get_warnings", call_spook_world_get_warnings, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"warnings", ROLE_LIST, &type_SpookWarning, 1, 0}, {"element_size", ROLE_SIZE, &type_size_t, 1, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 1, 0}, {"count", ROLE_COUNT, &type_size_t, 1, 0}}},
{"spook_world_get_state_hash", call_spook_world_get_state_hash, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"hash", ROLE_RESULT, &type_uint64_t, 1, 0}}},
{"spook_solver_desc_init", call_spook_solver_desc_init, {{"desc", ROLE_RESULT, &type_SpookSolverDesc, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_world_get_solver", call_spook_world_get_solver, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"desc", ROLE_RESULT, &type_SpookSolverDesc, 1, 0}, {"size", ROLE_SIZE, &type_size_t, 1, 0}}},
{"spook_world_set_solver", call_spook_world_set_solver, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"desc", ROLE_STRUCT, &type_SpookSolverDesc, 1, 0}}},
{"spook_world_get_iterations", call_spook_world_get_iterations, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"iterations", ROLE_LIST, &type_SpookIteration, 1, 0}, {"element_size", ROLE_SIZE, &type_size_t, 1, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 1, 0}, {"count", ROLE_COUNT, &type_size_t, 1, 0}}},
{"spook_body_get_subspace_angle", call_spook_body_get_subspace_angle, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"body", ROLE_VALUE, &type_SpookBody, 1, 0}, {"angle", ROLE_RESULT, &type_double, 2, 0}}},
{"spook_world_check_device", call_spook_world_check_device, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}}},
{"spook_world_get_device_name", call_spook_world_get_device_name, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"name", ROLE_LIST, &type_char, 1, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 1, 0}, {"count", ROLE_COUNT, &type_size_t, 1, 0}}},
{"spook_world_get_device_stats", call_spook_world_get_device_stats, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"stats", ROLE_RESULT, &type_SpookDeviceStats, 1, 0}, {"size", ROLE_SIZE, &type_size_t, 1, 0}}},
{"spook_material_desc_init", call_spook_material_desc_init, {{"desc", ROLE_RESULT, &type_SpookMaterialDesc, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_material_create", call_spook_material_create, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"desc", ROLE_STRUCT, &type_SpookMaterialDesc, 1, 0}, {"material", ROLE_RESULT, &type_SpookMaterial, 2, 0}}},
{"spook_material_get", call_spook_material_get, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"material", ROLE_VALUE, &type_SpookMaterial, 1, 0}, {"desc", ROLE_RESULT, &type_SpookMaterialDesc, 2, 0}, {"size", ROLE_SIZE, &type_size_t, 2, 0}}},
{"spook_material_set", call_spook_material_set, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"material", ROLE_VALUE, &type_SpookMaterial, 1, 0}, {"desc", ROLE_STRUCT, &type_SpookMaterialDesc, 2, 0}}},
{"spook_material_destroy", call_spook_material_destroy, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"material", ROLE_VALUE, &type_SpookMaterial, 1, 0}}},
{"spook_material_exists", call_spook_material_exists, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"material", ROLE_VALUE, &type_SpookMaterial, 1, ALLOWS_ANYTHING}, {"exists", ROLE_RESULT, &type_SpookBool, 2, 0}}},
{"spook_material_list", call_spook_material_list, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"materials", ROLE_LIST, &type_SpookMaterial, 1, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 1, 0}, {"count", ROLE_COUNT, &type_size_t, 1, 0}}},
{"spook_material_find", call_spook_material_find, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"name", ROLE_TEXT, &type_char, 1, 0}, {"material", ROLE_RESULT, &type_SpookMaterial, 2, 0}}},
{"spook_material_get_name", call_spook_material_get_name, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"material", ROLE_VALUE, &type_SpookMaterial, 1, 0}, {"name", ROLE_LIST, &type_char, 2, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 2, 0}, {"count", ROLE_COUNT, &type_size_t, 2, 0}}},
{"spook_material_set_name", call_spook_material_set_name, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"material", ROLE_VALUE, &type_SpookMaterial, 1, 0}, {"name", ROLE_TEXT, &type_char, 2, 0}}},
{"spook_material_pair_desc_init", call_spook_material_pair_desc_init, {{"desc", ROLE_RESULT, &type_SpookMaterialPairDesc, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_material_pair_set", call_spook_material_pair_set, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"desc", ROLE_STRUCT, &type_SpookMaterialPairDesc, 1, 0}}},
{"spook_material_pair_get", call_spook_material_pair_get, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"first_material", ROLE_VALUE, &type_SpookMaterial, 1, 0}, {"second_material", ROLE_VALUE, &type_SpookMaterial, 2, 0}, {"desc", ROLE_RESULT, &type_SpookMaterialPairDesc, 3, 0}, {"size", ROLE_SIZE, &type_size_t, 3, 0}}},
{"spook_material_pair_remove", call_spook_material_pair_remove, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"first_material", ROLE_VALUE, &type_SpookMaterial, 1, 0}, {"second_material", ROLE_VALUE, &type_SpookMaterial, 2, 0}}},
{"spook_material_pair_list", call_spook_material_pair_list, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"pairs", ROLE_LIST, &type_SpookMaterialPairDesc, 1, 0}, {"element_size", ROLE_SIZE, &type_size_t, 1, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 1, 0}, {"count", ROLE_COUNT, &type_size_t, 1, 0}}},
{"spook_body_desc_init", call_spook_body_desc_init, {{"desc", ROLE_RESULT, &type_SpookBodyDesc, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_body_create", call_spook_body_create, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"desc", ROLE_STRUCT, &type_SpookBodyDesc, 1, 0}, {"body", ROLE_RESULT, &type_SpookBody, 2, 0}}},
{"spook_body_get", call_spook_body_get, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"body", ROLE_VALUE, &type_SpookBody, 1, 0}, {"desc", ROLE_RESULT, &type_SpookBodyDesc, 2, 0}, {"size", ROLE_SIZE, &type_size_t, 2, 0}}},
{"spook_body_set", call_spook_body_set, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"body", ROLE_VALUE, &type_SpookBody, 1, 0}, {"desc", ROLE_STRUCT, &type_SpookBodyDesc, 2, 0}}},
{"spook_body_destroy", call_spook_body_destroy, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"body", ROLE_VALUE, &type_SpookBody, 1, 0}}},
{"spook_body_exists", call_spook_body_exists, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"body", ROLE_VALUE, &type_SpookBody, 1, ALLOWS_ANYTHING}, {"exists", ROLE_RESULT, &type_SpookBool, 2, 0}}},
{"spook_body_list", call_spook_body_list, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"bodies", ROLE_LIST, &type_SpookBody, 1, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 1, 0}, {"count", ROLE_COUNT, &type_size_t, 1, 0}}},
{"spook_body_find", call_spook_body_find, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"name", ROLE_TEXT, &type_char, 1, 0}, {"body", ROLE_RESULT, &type_SpookBody, 2, 0}}},
{"spook_body_get_name", call_spook_body_get_name, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"body", ROLE_VALUE, &type_SpookBody, 1, 0}, {"name", ROLE_LIST, &type_char, 2, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 2, 0}, {"count", ROLE_COUNT, &type_size_t, 2, 0}}},
{"spook_body_set_name", call_spook_body_set_name, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"body", ROLE_VALUE, &type_SpookBody, 1, 0}, {"name", ROLE_TEXT, &type_char, 2, 0}}},
{"spook_body_get_pose", call_spook_body_get_pose, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"body", ROLE_VALUE, &type_SpookBody, 1, 0}, {"pose", ROLE_RESULT, &type_SpookPose, 2, 0}}},
{"spook_body_set_pose", call_spook_body_set_pose, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"body", ROLE_VALUE, &type_SpookBody, 1, 0}, {"pose", ROLE_STRUCT, &type_SpookPose, 2, 0}}},
{"spook_body_get_velocity", call_spook_body_get_velocity, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"body", ROLE_VALUE, &type_SpookBody, 1, 0}, {"velocity", ROLE_RESULT, &type_SpookVec3, 2, 0}, {"angular_velocity", ROLE_RESULT, &type_SpookVec3, 3, 0}}},
{"spook_body_set_velocity", call_spook_body_set_velocity, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"body", ROLE_VALUE, &type_SpookBody, 1, 0}, {"velocity", ROLE_STRUCT, &type_SpookVec3, 2, 0}, {"angular_velocity", ROLE_STRUCT, &type_SpookVec3, 3, 0}}},
{"spook_body_set_target", call_spook_body_set_target, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"body", ROLE_VALUE, &type_SpookBody, 1, 0}, {"target", ROLE_STRUCT, &type_SpookPose, 2, 0}}},
{"spook_body_get_mass_properties", call_spook_body_get_mass_properties, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"body", ROLE_VALUE, &type_SpookBody, 1, 0}, {"properties", ROLE_RESULT, &type_SpookMassProperties, 2, 0}, {"size", ROLE_SIZE, &type_size_t, 2, 0}}},
{"spook_body_list_colliders", call_spook_body_list_colliders, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"body", ROLE_VALUE, &type_SpookBody, 1, 0}, {"colliders", ROLE_LIST, &type_SpookCollider, 2, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 2, 0}, {"count", ROLE_COUNT, &type_size_t, 2, 0}}},
{"spook_body_list_joints", call_spook_body_list_joints, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"body", ROLE_VALUE, &type_SpookBody, 1, 0}, {"joints", ROLE_LIST, &type_SpookJoint, 2, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 2, 0}, {"count", ROLE_COUNT, &type_size_t, 2, 0}}},
{"spook_body_apply_impulse", call_spook_body_apply_impulse, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"body", ROLE_VALUE, &type_SpookBody, 1, 0}, {"impulse", ROLE_STRUCT, &type_SpookVec3, 2, 0}, {"point", ROLE_STRUCT, &type_SpookVec3, 3, ALLOWS_NULL}}},
{"spook_body_apply_angular_impulse", call_spook_body_apply_angular_impulse, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"body", ROLE_VALUE, &type_SpookBody, 1, 0}, {"angular_impulse", ROLE_STRUCT, &type_SpookVec3, 2, 0}}},
{"spook_body_add_force", call_spook_body_add_force, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"body", ROLE_VALUE, &type_SpookBody, 1, 0}, {"force", ROLE_STRUCT, &type_SpookVec3, 2, 0}, {"point", ROLE_STRUCT, &type_SpookVec3, 3, ALLOWS_NULL}}},
{"spook_body_add_torque", call_spook_body_add_torque, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"body", ROLE_VALUE, &type_SpookBody, 1, 0}, {"torque", ROLE_STRUCT, &type_SpookVec3, 2, 0}}},
{"spook_held_force_desc_init", call_spook_held_force_desc_init, {{"desc", ROLE_RESULT, &type_SpookHeldForceDesc, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_body_get_held_force", call_spook_body_get_held_force, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"body", ROLE_VALUE, &type_SpookBody, 1, 0}, {"desc", ROLE_RESULT, &type_SpookHeldForceDesc, 2, 0}, {"size", ROLE_SIZE, &type_size_t, 2, 0}}},
{"spook_body_set_held_force", call_spook_body_set_held_force, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"body", ROLE_VALUE, &type_SpookBody, 1, 0}, {"desc", ROLE_STRUCT, &type_SpookHeldForceDesc, 2, 0}}},
{"spook_state_view_init", call_spook_state_view_init, {{"view", ROLE_RESULT, &type_SpookStateView, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_bodies_read", call_spook_bodies_read, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"bodies", ROLE_ARRAY, &type_SpookBody, 1, 0}, {"count", ROLE_LENGTH, &type_size_t, 1, 0}, {"view", ROLE_STRUCT, &type_SpookStateView, 3, 0}}},
{"spook_bodies_write", call_spook_bodies_write, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"bodies", ROLE_ARRAY, &type_SpookBody, 1, 0}, {"count", ROLE_LENGTH, &type_size_t, 1, 0}, {"view", ROLE_STRUCT, &type_SpookStateView, 3, 0}}},
{"spook_bodies_set_targets", call_spook_bodies_set_targets, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"bodies", ROLE_ARRAY, &type_SpookBody, 1, 0}, {"count", ROLE_LENGTH, &type_size_t, 1, 0}, {"view", ROLE_STRUCT, &type_SpookStateView, 3, 0}}},
{"spook_body_wake", call_spook_body_wake, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"body", ROLE_VALUE, &type_SpookBody, 1, 0}}},
{"spook_body_is_asleep", call_spook_body_is_asleep, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"body", ROLE_VALUE, &type_SpookBody, 1, 0}, {"asleep", ROLE_RESULT, &type_SpookBool, 2, 0}}},
{"spook_bodies_wake", call_spook_bodies_wake, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"bodies", ROLE_ARRAY, &type_SpookBody, 1, 0}, {"count", ROLE_LENGTH, &type_size_t, 1, 0}}},
{"spook_bodies_are_asleep", call_spook_bodies_are_asleep, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"bodies", ROLE_ARRAY, &type_SpookBody, 1, 0}, {"count", ROLE_LENGTH, &type_size_t, 1, 0}, {"asleep", ROLE_ROWS, &type_SpookBool, 3, 0}}},
{"spook_shape_desc_init", call_spook_shape_desc_init, {{"desc", ROLE_RESULT, &type_SpookShapeDesc, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_shape_create", call_spook_shape_create, {{"desc", ROLE_STRUCT, &type_SpookShapeDesc, 0, 0}, {"points", ROLE_ARRAY, &type_SpookVec3, 1, 0}, {"point_count", ROLE_LENGTH, &type_size_t, 1, 0}, {"shape", ROLE_RESULT, &type_SpookShape, 3, 0}}},
{"spook_shape_destroy", call_spook_shape_destroy, {{"shape", ROLE_HANDLE, &type_SpookShape, 0, ALLOWS_ANYTHING}}},
{"spook_shape_get", call_spook_shape_get, {{"shape", ROLE_HANDLE, &type_SpookShape, 0, 0}, {"desc", ROLE_RESULT, &type_SpookShapeDesc, 1, 0}, {"size", ROLE_SIZE, &type_size_t, 1, 0}}},
{"spook_shape_get_points", call_spook_shape_get_points, {{"shape", ROLE_HANDLE, &type_SpookShape, 0, 0}, {"points", ROLE_LIST, &type_SpookVec3, 1, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 1, 0}, {"count", ROLE_COUNT, &type_size_t, 1, 0}}},
{"spook_shape_save", call_spook_shape_save, {{"shape", ROLE_HANDLE, &type_SpookShape, 0, 0}, {"data", ROLE_LIST, &type_char, 1, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 1, 0}, {"count", ROLE_COUNT, &type_size_t, 1, 0}}},
{"spook_shape_load", call_spook_shape_load, {{"data", ROLE_ARRAY, &type_char, 0, 0}, {"length", ROLE_LENGTH, &type_size_t, 0, 0}, {"shape", ROLE_RESULT, &type_SpookShape, 2, 0}}},
{"spook_shape_create_mesh", call_spook_shape_create_mesh, {{"vertices", ROLE_ARRAY, &type_SpookVec3, 0, 0}, {"vertex_count", ROLE_LENGTH, &type_size_t, 0, 0}, {"indices", ROLE_ARRAY, &type_uint32_t, 2, 0}, {"index_count", ROLE_LENGTH, &type_size_t, 2, 0}, {"slots", ROLE_ARRAY, &type_uint8_t, 4, 0}, {"slot_count", ROLE_LENGTH, &type_size_t, 4, 0}, {"shape", ROLE_RESULT, &type_SpookShape, 6, 0}}},
{"spook_shape_get_indices", call_spook_shape_get_indices, {{"shape", ROLE_HANDLE, &type_SpookShape, 0, 0}, {"indices", ROLE_LIST, &type_uint32_t, 1, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 1, 0}, {"count", ROLE_COUNT, &type_size_t, 1, 0}}},
{"spook_shape_get_triangle_slots", call_spook_shape_get_triangle_slots, {{"shape", ROLE_HANDLE, &type_SpookShape, 0, 0}, {"slots", ROLE_LIST, &type_uint8_t, 1, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 1, 0}, {"count", ROLE_COUNT, &type_size_t, 1, 0}}},
{"spook_height_field_desc_init", call_spook_height_field_desc_init, {{"desc", ROLE_RESULT, &type_SpookHeightFieldDesc, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_shape_create_height_field", call_spook_shape_create_height_field, {{"desc", ROLE_STRUCT, &type_SpookHeightFieldDesc, 0, 0}, {"heights", ROLE_ARRAY, &type_double, 1, 0}, {"height_count", ROLE_LENGTH, &type_size_t, 1, 0}, {"slots", ROLE_ARRAY, &type_uint8_t, 3, 0}, {"slot_count", ROLE_LENGTH, &type_size_t, 3, 0}, {"shape", ROLE_RESULT, &type_SpookShape, 5, 0}}},
{"spook_shape_get_height_field", call_spook_shape_get_height_field, {{"shape", ROLE_HANDLE, &type_SpookShape, 0, 0}, {"desc", ROLE_RESULT, &type_SpookHeightFieldDesc, 1, 0}, {"size", ROLE_SIZE, &type_size_t, 1, 0}}},
{"spook_shape_get_heights", call_spook_shape_get_heights, {{"shape", ROLE_HANDLE, &type_SpookShape, 0, 0}, {"region", ROLE_STRUCT, &type_SpookRegion, 1, 0}, {"heights", ROLE_LIST, &type_double, 2, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 2, 0}, {"count", ROLE_COUNT, &type_size_t, 2, 0}}},
{"spook_shape_get_cell_slots", call_spook_shape_get_cell_slots, {{"shape", ROLE_HANDLE, &type_SpookShape, 0, 0}, {"region", ROLE_STRUCT, &type_SpookRegion, 1, 0}, {"slots", ROLE_LIST, &type_uint8_t, 2, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 2, 0}, {"count", ROLE_COUNT, &type_size_t, 2, 0}}},
{"spook_decomposition_desc_init", call_spook_decomposition_desc_init, {{"desc", ROLE_RESULT, &type_SpookDecompositionDesc, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_shape_decompose", call_spook_shape_decompose, {{"shape", ROLE_HANDLE, &type_SpookShape, 0, 0}, {"desc", ROLE_STRUCT, &type_SpookDecompositionDesc, 1, ALLOWS_NULL}, {"parts", ROLE_LIST, &type_SpookShape, 2, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 2, 0}, {"count", ROLE_COUNT, &type_size_t, 2, 0}, {"error", ROLE_RESULT, &type_double, 5, 0}}},
{"spook_tessellation_desc_init", call_spook_tessellation_desc_init, {{"desc", ROLE_RESULT, &type_SpookTessellationDesc, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_tessellation_create", call_spook_tessellation_create, {{"shape", ROLE_HANDLE, &type_SpookShape, 0, 0}, {"desc", ROLE_STRUCT, &type_SpookTessellationDesc, 1, ALLOWS_NULL}, {"tessellation", ROLE_RESULT, &type_SpookTessellation, 2, 0}}},
{"spook_tessellation_destroy", call_spook_tessellation_destroy, {{"tessellation", ROLE_HANDLE, &type_SpookTessellation, 0, ALLOWS_ANYTHING}}},
{"spook_tessellation_get_vertices", call_spook_tessellation_get_vertices, {{"tessellation", ROLE_HANDLE, &type_SpookTessellation, 0, 0}, {"vertices", ROLE_LIST, &type_SpookVertex, 1, 0}, {"element_size", ROLE_SIZE, &type_size_t, 1, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 1, 0}, {"count", ROLE_COUNT, &type_size_t, 1, 0}}},
{"spook_tessellation_get_triangles", call_spook_tessellation_get_triangles, {{"tessellation", ROLE_HANDLE, &type_SpookTessellation, 0, 0}, {"triangles", ROLE_LIST, &type_SpookTriangle, 1, 0}, {"element_size", ROLE_SIZE, &type_size_t, 1, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 1, 0}, {"count", ROLE_COUNT, &type_size_t, 1, 0}}},
{"spook_shape_list_changed_cells", call_spook_shape_list_changed_cells, {{"shape", ROLE_HANDLE, &type_SpookShape, 0, 0}, {"other", ROLE_HANDLE, &type_SpookShape, 1, 0}, {"regions", ROLE_LIST, &type_SpookRegion, 2, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 2, 0}, {"count", ROLE_COUNT, &type_size_t, 2, 0}}},
{"spook_collider_desc_init", call_spook_collider_desc_init, {{"desc", ROLE_RESULT, &type_SpookColliderDesc, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_collider_create", call_spook_collider_create, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"desc", ROLE_STRUCT, &type_SpookColliderDesc, 1, 0}, {"shape", ROLE_HANDLE, &type_SpookShape, 2, 0}, {"collider", ROLE_RESULT, &type_SpookCollider, 3, 0}}},
{"spook_collider_get", call_spook_collider_get, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"collider", ROLE_VALUE, &type_SpookCollider, 1, 0}, {"desc", ROLE_RESULT, &type_SpookColliderDesc, 2, 0}, {"size", ROLE_SIZE, &type_size_t, 2, 0}}},
{"spook_collider_set", call_spook_collider_set, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"collider", ROLE_VALUE, &type_SpookCollider, 1, 0}, {"desc", ROLE_STRUCT, &type_SpookColliderDesc, 2, 0}}},
{"spook_collider_destroy", call_spook_collider_destroy, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"collider", ROLE_VALUE, &type_SpookCollider, 1, 0}}},
{"spook_collider_exists", call_spook_collider_exists, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"collider", ROLE_VALUE, &type_SpookCollider, 1, ALLOWS_ANYTHING}, {"exists", ROLE_RESULT, &type_SpookBool, 2, 0}}},
{"spook_collider_list", call_spook_collider_list, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"colliders", ROLE_LIST, &type_SpookCollider, 1, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 1, 0}, {"count", ROLE_COUNT, &type_size_t, 1, 0}}},
{"spook_collider_find", call_spook_collider_find, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"name", ROLE_TEXT, &type_char, 1, 0}, {"collider", ROLE_RESULT, &type_SpookCollider, 2, 0}}},
{"spook_collider_get_name", call_spook_collider_get_name, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"collider", ROLE_VALUE, &type_SpookCollider, 1, 0}, {"name", ROLE_LIST, &type_char, 2, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 2, 0}, {"count", ROLE_COUNT, &type_size_t, 2, 0}}},
{"spook_collider_set_name", call_spook_collider_set_name, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"collider", ROLE_VALUE, &type_SpookCollider, 1, 0}, {"name", ROLE_TEXT, &type_char, 2, 0}}},
{"spook_collider_get_shape", call_spook_collider_get_shape, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"collider", ROLE_VALUE, &type_SpookCollider, 1, 0}, {"shape", ROLE_RESULT, &type_SpookShape, 2, 0}}},
{"spook_collider_set_shape", call_spook_collider_set_shape, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"collider", ROLE_VALUE, &type_SpookCollider, 1, 0}, {"shape", ROLE_HANDLE, &type_SpookShape, 2, 0}}},
{"spook_collider_set_slot_materials", call_spook_collider_set_slot_materials, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"collider", ROLE_VALUE, &type_SpookCollider, 1, 0}, {"materials", ROLE_ARRAY, &type_SpookMaterial, 2, 0}, {"count", ROLE_LENGTH, &type_size_t, 2, 0}}},
{"spook_collider_get_slot_materials", call_spook_collider_get_slot_materials, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"collider", ROLE_VALUE, &type_SpookCollider, 1, 0}, {"materials", ROLE_LIST, &type_SpookMaterial, 2, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 2, 0}, {"count", ROLE_COUNT, &type_size_t, 2, 0}}},
{"spook_collider_set_heights", call_spook_collider_set_heights, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"collider", ROLE_VALUE, &type_SpookCollider, 1, 0}, {"region", ROLE_STRUCT, &type_SpookRegion, 2, 0}, {"heights", ROLE_ARRAY, &type_double, 3, 0}, {"count", ROLE_LENGTH, &type_size_t, 3, 0}}},
{"spook_collider_set_cell_slots", call_spook_collider_set_cell_slots, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"collider", ROLE_VALUE, &type_SpookCollider, 1, 0}, {"region", ROLE_STRUCT, &type_SpookRegion, 2, 0}, {"slots", ROLE_ARRAY, &type_uint8_t, 3, 0}, {"count", ROLE_LENGTH, &type_size_t, 3, 0}}},
{"spook_copy_desc_init", call_spook_copy_desc_init, {{"desc", ROLE_RESULT, &type_SpookCopyDesc, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_bodies_create", call_spook_bodies_create, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"pattern", ROLE_VALUE, &type_SpookBody, 1, 0}, {"copies", ROLE_ARRAY, &type_SpookCopyDesc, 2, 0}, {"element_size", ROLE_SIZE, &type_size_t, 2, 0}, {"count", ROLE_LENGTH, &type_size_t, 2, 0}, {"bodies", ROLE_ROWS, &type_SpookBody, 5, 0}}},
{"spook_bodies_destroy", call_spook_bodies_destroy, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"bodies", ROLE_ARRAY, &type_SpookBody, 1, 0}, {"count", ROLE_LENGTH, &type_size_t, 1, 0}}},
{"spook_fill_desc_init", call_spook_fill_desc_init, {{"desc", ROLE_RESULT, &type_SpookFillDesc, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_bodies_fill", call_spook_bodies_fill, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"desc", ROLE_STRUCT, &type_SpookFillDesc, 1, 0}, {"region", ROLE_HANDLE, &type_SpookShape, 2, 0}, {"made", ROLE_RESULT, &type_uint64_t, 3, 0}}},
{"spook_inlet_desc_init", call_spook_inlet_desc_init, {{"desc", ROLE_RESULT, &type_SpookInletDesc, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_collider_set_inlet", call_spook_collider_set_inlet, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"sensor", ROLE_VALUE, &type_SpookCollider, 1, 0}, {"desc", ROLE_STRUCT, &type_SpookInletDesc, 2, 0}}},
{"spook_collider_get_inlet", call_spook_collider_get_inlet, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"sensor", ROLE_VALUE, &type_SpookCollider, 1, 0}, {"desc", ROLE_RESULT, &type_SpookInletDesc, 2, 0}, {"size", ROLE_SIZE, &type_size_t, 2, 0}}},
{"spook_outlet_desc_init", call_spook_outlet_desc_init, {{"desc", ROLE_RESULT, &type_SpookOutletDesc, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_collider_set_outlet", call_spook_collider_set_outlet, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"sensor", ROLE_VALUE, &type_SpookCollider, 1, 0}, {"desc", ROLE_STRUCT, &type_SpookOutletDesc, 2, 0}}},
{"spook_collider_get_outlet", call_spook_collider_get_outlet, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"sensor", ROLE_VALUE, &type_SpookCollider, 1, 0}, {"desc", ROLE_RESULT, &type_SpookOutletDesc, 2, 0}, {"size", ROLE_SIZE, &type_size_t, 2, 0}}},
{"spook_collider_get_flow", call_spook_collider_get_flow, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"sensor", ROLE_VALUE, &type_SpookCollider, 1, 0}, {"state", ROLE_RESULT, &type_SpookFlowState, 2, 0}, {"size", ROLE_SIZE, &type_size_t, 2, 0}}},
{"spook_tire_desc_init", call_spook_tire_desc_init, {{"desc", ROLE_RESULT, &type_SpookTireDesc, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_tires_set", call_spook_tires_set, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"tires", ROLE_ARRAY, &type_SpookTireDesc, 1, 0}, {"element_size", ROLE_SIZE, &type_size_t, 1, 0}, {"count", ROLE_LENGTH, &type_size_t, 1, 0}}},
{"spook_collider_get_tire", call_spook_collider_get_tire, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"collider", ROLE_VALUE, &type_SpookCollider, 1, 0}, {"desc", ROLE_RESULT, &type_SpookTireDesc, 2, 0}, {"size", ROLE_SIZE, &type_size_t, 2, 0}}},
{"spook_collider_pairs_set_enabled", call_spook_collider_pairs_set_enabled, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"pairs", ROLE_ARRAY, &type_SpookColliderPair, 1, 0}, {"count", ROLE_LENGTH, &type_size_t, 1, 0}, {"enabled", ROLE_VALUE, &type_SpookBool, 3, 0}}},
{"spook_collider_pairs_list_disabled", call_spook_collider_pairs_list_disabled, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"pairs", ROLE_LIST, &type_SpookColliderPair, 1, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 1, 0}, {"count", ROLE_COUNT, &type_size_t, 1, 0}}},
{"spook_world_get_contact_events", call_spook_world_get_contact_events, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"events", ROLE_LIST, &type_SpookContactEvent, 1, 0}, {"element_size", ROLE_SIZE, &type_size_t, 1, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 1, 0}, {"count", ROLE_COUNT, &type_size_t, 1, 0}}},
{"spook_world_get_contacts", call_spook_world_get_contacts, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"contacts", ROLE_LIST, &type_SpookContactState, 1, 0}, {"element_size", ROLE_SIZE, &type_size_t, 1, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 1, 0}, {"count", ROLE_COUNT, &type_size_t, 1, 0}}},
{"spook_body_get_contacts", call_spook_body_get_contacts, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"body", ROLE_VALUE, &type_SpookBody, 1, 0}, {"contacts", ROLE_LIST, &type_SpookContactState, 2, 0}, {"element_size", ROLE_SIZE, &type_size_t, 2, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 2, 0}, {"count", ROLE_COUNT, &type_size_t, 2, 0}}},
{"spook_body_get_contact_total", call_spook_body_get_contact_total, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"body", ROLE_VALUE, &type_SpookBody, 1, 0}, {"other", ROLE_VALUE, &type_SpookBody, 2, 0}, {"total", ROLE_RESULT, &type_SpookContactTotal, 3, 0}, {"size", ROLE_SIZE, &type_size_t, 3, 0}}},
{"spook_collider_list_sensed", call_spook_collider_list_sensed, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"sensor", ROLE_VALUE, &type_SpookCollider, 1, 0}, {"colliders", ROLE_LIST, &type_SpookCollider, 2, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 2, 0}, {"count", ROLE_COUNT, &type_size_t, 2, 0}}},
{"spook_query_filter_init", call_spook_query_filter_init, {{"filter", ROLE_RESULT, &type_SpookQueryFilter, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_probe_desc_init", call_spook_probe_desc_init, {{"desc", ROLE_RESULT, &type_SpookProbeDesc, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_query_ray", call_spook_query_ray, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"ray", ROLE_STRUCT, &type_SpookRay, 1, 0}, {"filter", ROLE_STRUCT, &type_SpookQueryFilter, 2, ALLOWS_NULL}, {"hit", ROLE_RESULT, &type_SpookHit, 3, 0}, {"size", ROLE_SIZE, &type_size_t, 3, 0}}},
{"spook_query_rays", call_spook_query_rays, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"rays", ROLE_ARRAY, &type_SpookRay, 1, 0}, {"count", ROLE_LENGTH, &type_size_t, 1, 0}, {"filter", ROLE_STRUCT, &type_SpookQueryFilter, 3, ALLOWS_NULL}, {"hits", ROLE_ROWS, &type_SpookHit, 4, 0}, {"element_size", ROLE_SIZE, &type_size_t, 4, 0}}},
{"spook_query_cast", call_spook_query_cast, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"shape", ROLE_HANDLE, &type_SpookShape, 1, 0}, {"probe", ROLE_STRUCT, &type_SpookProbeDesc, 2, 0}, {"travel", ROLE_STRUCT, &type_SpookVec3, 3, 0}, {"filter", ROLE_STRUCT, &type_SpookQueryFilter, 4, ALLOWS_NULL}, {"hit", ROLE_RESULT, &type_SpookHit, 5, 0}, {"size", ROLE_SIZE, &type_size_t, 5, 0}}},
{"spook_query_overlaps", call_spook_query_overlaps, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"shape", ROLE_HANDLE, &type_SpookShape, 1, 0}, {"probe", ROLE_STRUCT, &type_SpookProbeDesc, 2, 0}, {"filter", ROLE_STRUCT, &type_SpookQueryFilter, 3, ALLOWS_NULL}, {"colliders", ROLE_LIST, &type_SpookCollider, 4, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 4, 0}, {"count", ROLE_COUNT, &type_size_t, 4, 0}}},
{"spook_query_nearest", call_spook_query_nearest, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"shape", ROLE_HANDLE, &type_SpookShape, 1, ALLOWS_NULL}, {"probe", ROLE_STRUCT, &type_SpookProbeDesc, 2, 0}, {"reach", ROLE_VALUE, &type_double, 3, ALLOWS_PLUS_INFINITY}, {"filter", ROLE_STRUCT, &type_SpookQueryFilter, 4, ALLOWS_NULL}, {"hit", ROLE_RESULT, &type_SpookHit, 5, 0}, {"size", ROLE_SIZE, &type_size_t, 5, 0}}},
{"spook_joint_desc_init", call_spook_joint_desc_init, {{"desc", ROLE_RESULT, &type_SpookJointDesc, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_joint_desc_place", call_spook_joint_desc_place, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"desc", ROLE_EDITED, &type_SpookJointDesc, 1, 0}, {"anchor", ROLE_STRUCT, &type_SpookVec3, 2, 0}, {"second_anchor", ROLE_STRUCT, &type_SpookVec3, 3, ALLOWS_NULL}, {"axis", ROLE_STRUCT, &type_SpookVec3, 4, ALLOWS_NULL}, {"second_axis", ROLE_STRUCT, &type_SpookVec3, 5, ALLOWS_NULL}}},
{"spook_joint_create", call_spook_joint_create, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"desc", ROLE_STRUCT, &type_SpookJointDesc, 1, 0}, {"joint", ROLE_RESULT, &type_SpookJoint, 2, 0}}},
{"spook_joint_get", call_spook_joint_get, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"desc", ROLE_RESULT, &type_SpookJointDesc, 2, 0}, {"size", ROLE_SIZE, &type_size_t, 2, 0}}},
{"spook_joint_set", call_spook_joint_set, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"desc", ROLE_STRUCT, &type_SpookJointDesc, 2, 0}}},
{"spook_joint_destroy", call_spook_joint_destroy, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}}},
{"spook_joint_exists", call_spook_joint_exists, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, ALLOWS_ANYTHING}, {"exists", ROLE_RESULT, &type_SpookBool, 2, 0}}},
{"spook_joint_list", call_spook_joint_list, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joints", ROLE_LIST, &type_SpookJoint, 1, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 1, 0}, {"count", ROLE_COUNT, &type_size_t, 1, 0}}},
{"spook_joint_find", call_spook_joint_find, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"name", ROLE_TEXT, &type_char, 1, 0}, {"joint", ROLE_RESULT, &type_SpookJoint, 2, 0}}},
{"spook_joint_get_name", call_spook_joint_get_name, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"name", ROLE_LIST, &type_char, 2, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 2, 0}, {"count", ROLE_COUNT, &type_size_t, 2, 0}}},
{"spook_joint_set_name", call_spook_joint_set_name, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"name", ROLE_TEXT, &type_char, 2, 0}}},
{"spook_joint_list_free_axes", call_spook_joint_list_free_axes, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"axes", ROLE_LIST, &type_SpookAxis, 2, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 2, 0}, {"count", ROLE_COUNT, &type_size_t, 2, 0}}},
{"spook_axis_desc_init", call_spook_axis_desc_init, {{"desc", ROLE_RESULT, &type_SpookAxisDesc, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_joint_get_axis", call_spook_joint_get_axis, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"axis", ROLE_VALUE, &type_SpookAxis, 2, 0}, {"desc", ROLE_RESULT, &type_SpookAxisDesc, 3, 0}, {"size", ROLE_SIZE, &type_size_t, 3, 0}}},
{"spook_joint_set_axis", call_spook_joint_set_axis, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"axis", ROLE_VALUE, &type_SpookAxis, 2, 0}, {"desc", ROLE_STRUCT, &type_SpookAxisDesc, 3, 0}}},
{"spook_motor_desc_init", call_spook_motor_desc_init, {{"desc", ROLE_RESULT, &type_SpookMotorDesc, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_joint_get_motor", call_spook_joint_get_motor, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"axis", ROLE_VALUE, &type_SpookAxis, 2, 0}, {"desc", ROLE_RESULT, &type_SpookMotorDesc, 3, 0}, {"size", ROLE_SIZE, &type_size_t, 3, 0}}},
{"spook_joint_set_motor", call_spook_joint_set_motor, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"axis", ROLE_VALUE, &type_SpookAxis, 2, 0}, {"desc", ROLE_STRUCT, &type_SpookMotorDesc, 3, 0}}},
{"spook_range_desc_init", call_spook_range_desc_init, {{"desc", ROLE_RESULT, &type_SpookRangeDesc, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_joint_get_range", call_spook_joint_get_range, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"axis", ROLE_VALUE, &type_SpookAxis, 2, 0}, {"desc", ROLE_RESULT, &type_SpookRangeDesc, 3, 0}, {"size", ROLE_SIZE, &type_size_t, 3, 0}}},
{"spook_joint_set_range", call_spook_joint_set_range, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"axis", ROLE_VALUE, &type_SpookAxis, 2, 0}, {"desc", ROLE_STRUCT, &type_SpookRangeDesc, 3, 0}}},
{"spook_lock_desc_init", call_spook_lock_desc_init, {{"desc", ROLE_RESULT, &type_SpookLockDesc, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_joint_get_lock", call_spook_joint_get_lock, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"axis", ROLE_VALUE, &type_SpookAxis, 2, 0}, {"desc", ROLE_RESULT, &type_SpookLockDesc, 3, 0}, {"size", ROLE_SIZE, &type_size_t, 3, 0}}},
{"spook_joint_set_lock", call_spook_joint_set_lock, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"axis", ROLE_VALUE, &type_SpookAxis, 2, 0}, {"desc", ROLE_STRUCT, &type_SpookLockDesc, 3, 0}}},
{"spook_servo_desc_init", call_spook_servo_desc_init, {{"desc", ROLE_RESULT, &type_SpookServoDesc, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_joint_get_servo", call_spook_joint_get_servo, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"axis", ROLE_VALUE, &type_SpookAxis, 2, 0}, {"desc", ROLE_RESULT, &type_SpookServoDesc, 3, 0}, {"size", ROLE_SIZE, &type_size_t, 3, 0}}},
{"spook_joint_set_servo", call_spook_joint_set_servo, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"axis", ROLE_VALUE, &type_SpookAxis, 2, 0}, {"desc", ROLE_STRUCT, &type_SpookServoDesc, 3, 0}}},
{"spook_friction_desc_init", call_spook_friction_desc_init, {{"desc", ROLE_RESULT, &type_SpookFrictionDesc, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_joint_get_friction", call_spook_joint_get_friction, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"axis", ROLE_VALUE, &type_SpookAxis, 2, 0}, {"desc", ROLE_RESULT, &type_SpookFrictionDesc, 3, 0}, {"size", ROLE_SIZE, &type_size_t, 3, 0}}},
{"spook_joint_set_friction", call_spook_joint_set_friction, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"axis", ROLE_VALUE, &type_SpookAxis, 2, 0}, {"desc", ROLE_STRUCT, &type_SpookFrictionDesc, 3, 0}}},
{"spook_coupling_create", call_spook_coupling_create, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"terms", ROLE_ARRAY, &type_SpookCouplingTerm, 1, 0}, {"element_size", ROLE_SIZE, &type_size_t, 1, 0}, {"count", ROLE_LENGTH, &type_size_t, 1, 0}, {"coupling", ROLE_RESULT, &type_SpookJoint, 4, 0}}},
{"spook_coupling_get_terms", call_spook_coupling_get_terms, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"coupling", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"terms", ROLE_LIST, &type_SpookCouplingTerm, 2, 0}, {"element_size", ROLE_SIZE, &type_size_t, 2, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 2, 0}, {"count", ROLE_COUNT, &type_size_t, 2, 0}}},
{"spook_coupling_set_terms", call_spook_coupling_set_terms, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"coupling", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"terms", ROLE_ARRAY, &type_SpookCouplingTerm, 2, 0}, {"element_size", ROLE_SIZE, &type_size_t, 2, 0}, {"count", ROLE_LENGTH, &type_size_t, 2, 0}}},
{"spook_joint_set_motor_speed", call_spook_joint_set_motor_speed, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"axis", ROLE_VALUE, &type_SpookAxis, 2, 0}, {"speed", ROLE_VALUE, &type_double, 3, 0}}},
{"spook_joint_set_effort", call_spook_joint_set_effort, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"axis", ROLE_VALUE, &type_SpookAxis, 2, 0}, {"effort", ROLE_VALUE, &type_double, 3, 0}}},
{"spook_joint_set_servo_target", call_spook_joint_set_servo_target, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"axis", ROLE_VALUE, &type_SpookAxis, 2, 0}, {"target", ROLE_VALUE, &type_double, 3, 0}, {"target_speed", ROLE_VALUE, &type_double, 4, 0}}},
{"spook_joint_enable_motor", call_spook_joint_enable_motor, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"axis", ROLE_VALUE, &type_SpookAxis, 2, 0}, {"enabled", ROLE_VALUE, &type_SpookBool, 3, 0}}},
{"spook_joint_enable_range", call_spook_joint_enable_range, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"axis", ROLE_VALUE, &type_SpookAxis, 2, 0}, {"enabled", ROLE_VALUE, &type_SpookBool, 3, 0}}},
{"spook_joint_enable_lock", call_spook_joint_enable_lock, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"axis", ROLE_VALUE, &type_SpookAxis, 2, 0}, {"enabled", ROLE_VALUE, &type_SpookBool, 3, 0}}},
{"spook_joint_enable_servo", call_spook_joint_enable_servo, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"axis", ROLE_VALUE, &type_SpookAxis, 2, 0}, {"enabled", ROLE_VALUE, &type_SpookBool, 3, 0}}},
{"spook_joint_enable_friction", call_spook_joint_enable_friction, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"axis", ROLE_VALUE, &type_SpookAxis, 2, 0}, {"enabled", ROLE_VALUE, &type_SpookBool, 3, 0}}},
{"spook_joint_enable", call_spook_joint_enable, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"enabled", ROLE_VALUE, &type_SpookBool, 2, 0}}},
{"spook_joint_attach", call_spook_joint_attach, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}}},
{"spook_machine_move", call_spook_machine_move, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"body", ROLE_VALUE, &type_SpookBody, 1, 0}, {"pose", ROLE_STRUCT, &type_SpookPose, 2, 0}}},
{"spook_action_init", call_spook_action_init, {{"action", ROLE_RESULT, &type_SpookAction, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_world_act", call_spook_world_act, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"actions", ROLE_ARRAY, &type_SpookAction, 1, 0}, {"element_size", ROLE_SIZE, &type_size_t, 1, 0}, {"count", ROLE_LENGTH, &type_size_t, 1, 0}}},
{"spook_schedule_add", call_spook_schedule_add, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"action", ROLE_STRUCT, &type_SpookAction, 1, 0}}},
{"spook_schedule_list", call_spook_schedule_list, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"actions", ROLE_LIST, &type_SpookAction, 1, 0}, {"element_size", ROLE_SIZE, &type_size_t, 1, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 1, 0}, {"count", ROLE_COUNT, &type_size_t, 1, 0}}},
{"spook_schedule_clear", call_spook_schedule_clear, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}}},
{"spook_joint_get_state", call_spook_joint_get_state, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"state", ROLE_RESULT, &type_SpookJointState, 2, 0}, {"size", ROLE_SIZE, &type_size_t, 2, 0}}},
{"spook_joint_get_axis_state", call_spook_joint_get_axis_state, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joint", ROLE_VALUE, &type_SpookJoint, 1, 0}, {"axis", ROLE_VALUE, &type_SpookAxis, 2, 0}, {"state", ROLE_RESULT, &type_SpookAxisState, 3, 0}, {"size", ROLE_SIZE, &type_size_t, 3, 0}}},
{"spook_body_get_inertial_state", call_spook_body_get_inertial_state, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"body", ROLE_VALUE, &type_SpookBody, 1, 0}, {"point", ROLE_STRUCT, &type_SpookVec3, 2, 0}, {"state", ROLE_RESULT, &type_SpookInertialState, 3, 0}, {"size", ROLE_SIZE, &type_size_t, 3, 0}}},
{"spook_joints_read", call_spook_joints_read, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"joints", ROLE_ARRAY, &type_SpookJoint, 1, 0}, {"count", ROLE_LENGTH, &type_size_t, 1, 0}, {"states", ROLE_ROWS, &type_SpookJointState, 3, 0}, {"element_size", ROLE_SIZE, &type_size_t, 3, 0}}},
{"spook_axes_read", call_spook_axes_read, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"axes", ROLE_ARRAY, &type_SpookAxisRef, 1, 0}, {"count", ROLE_LENGTH, &type_size_t, 1, 0}, {"states", ROLE_ROWS, &type_SpookAxisState, 3, 0}, {"element_size", ROLE_SIZE, &type_size_t, 3, 0}}},
{"spook_body_points_read", call_spook_body_points_read, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"points", ROLE_ARRAY, &type_SpookBodyPoint, 1, 0}, {"count", ROLE_LENGTH, &type_size_t, 1, 0}, {"states", ROLE_ROWS, &type_SpookInertialState, 3, 0}, {"element_size", ROLE_SIZE, &type_size_t, 3, 0}}},
{"spook_world_get_break_events", call_spook_world_get_break_events, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"events", ROLE_LIST, &type_SpookBreakEvent, 1, 0}, {"element_size", ROLE_SIZE, &type_size_t, 1, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 1, 0}, {"count", ROLE_COUNT, &type_size_t, 1, 0}}},
{"spook_machine_assemble", call_spook_machine_assemble, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"body", ROLE_VALUE, &type_SpookBody, 1, 0}, {"hold", ROLE_VALUE, &type_SpookBool, 2, 0}, {"targets", ROLE_ARRAY, &type_SpookAxisTarget, 3, 0}, {"element_size", ROLE_SIZE, &type_size_t, 3, 0}, {"target_count", ROLE_LENGTH, &type_size_t, 3, 0}, {"conflicts", ROLE_LIST, &type_SpookJoint, 6, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 6, 0}, {"conflict_count", ROLE_COUNT, &type_size_t, 6, ALLOWS_NULL}}},
{"spook_world_settle", call_spook_world_settle, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"tolerance", ROLE_VALUE, &type_double, 1, 0}, {"max_steps", ROLE_VALUE, &type_uint64_t, 2, 0}, {"settling", ROLE_RESULT, &type_SpookSettling, 3, 0}, {"size", ROLE_SIZE, &type_size_t, 3, 0}}},
{"spook_world_get_measures", call_spook_world_get_measures, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"measures", ROLE_RESULT, &type_SpookMeasures, 1, 0}, {"size", ROLE_SIZE, &type_size_t, 1, 0}}},
{"spook_draw_desc_init", call_spook_draw_desc_init, {{"desc", ROLE_RESULT, &type_SpookDrawDesc, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_world_draw", call_spook_world_draw, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"desc", ROLE_STRUCT, &type_SpookDrawDesc, 1, ALLOWS_NULL}, {"lines", ROLE_LIST, &type_SpookLine, 2, 0}, {"element_size", ROLE_SIZE, &type_size_t, 2, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 2, 0}, {"count", ROLE_COUNT, &type_size_t, 2, 0}}},
{"spook_world_check", call_spook_world_check, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"check", ROLE_RESULT, &type_SpookCheck, 1, 0}}},
{"spook_check_destroy", call_spook_check_destroy, {{"check", ROLE_HANDLE, &type_SpookCheck, 0, ALLOWS_ANYTHING}}},
{"spook_check_get_findings", call_spook_check_get_findings, {{"check", ROLE_HANDLE, &type_SpookCheck, 0, 0}, {"findings", ROLE_LIST, &type_SpookFinding, 1, 0}, {"element_size", ROLE_SIZE, &type_size_t, 1, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 1, 0}, {"count", ROLE_COUNT, &type_size_t, 1, 0}}},
{"spook_check_get_message", call_spook_check_get_message, {{"check", ROLE_HANDLE, &type_SpookCheck, 0, 0}, {"index", ROLE_VALUE, &type_size_t, 1, 0}, {"message", ROLE_LIST, &type_char, 2, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 2, 0}, {"count", ROLE_COUNT, &type_size_t, 2, 0}}},
{"spook_check_list_joints", call_spook_check_list_joints, {{"check", ROLE_HANDLE, &type_SpookCheck, 0, 0}, {"index", ROLE_VALUE, &type_size_t, 1, 0}, {"joints", ROLE_LIST, &type_SpookJoint, 2, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 2, 0}, {"count", ROLE_COUNT, &type_size_t, 2, 0}}},
{"spook_scene_desc_init", call_spook_scene_desc_init, {{"desc", ROLE_RESULT, &type_SpookSceneDesc, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_scene_load", call_spook_scene_load, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"text", ROLE_ARRAY, &type_char, 1, 0}, {"length", ROLE_LENGTH, &type_size_t, 1, 0}, {"desc", ROLE_STRUCT, &type_SpookSceneDesc, 3, ALLOWS_NULL}, {"prefix", ROLE_TEXT, &type_char, 4, ALLOWS_NULL}, {"file_name", ROLE_TEXT, &type_char, 5, ALLOWS_NULL | ALLOWS_ANYTHING}, {"info", ROLE_RESULT, &type_SpookSceneInfo, 6, ALLOWS_NULL}, {"size", ROLE_SIZE, &type_size_t, 6, 0}}},
{"spook_scene_save", call_spook_scene_save, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"duration", ROLE_VALUE, &type_double, 1, 0}, {"text", ROLE_LIST, &type_char, 2, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 2, 0}, {"count", ROLE_COUNT, &type_size_t, 2, 0}}},
{"spook_urdf_desc_init", call_spook_urdf_desc_init, {{"desc", ROLE_RESULT, &type_SpookUrdfDesc, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_urdf_import", call_spook_urdf_import, {{"path", ROLE_TEXT, &type_char, 0, 0}, {"text", ROLE_ARRAY, &type_char, 1, ALLOWS_NULL}, {"length", ROLE_LENGTH, &type_size_t, 1, 0}, {"desc", ROLE_STRUCT, &type_SpookUrdfDesc, 3, ALLOWS_NULL}, {"definitions", ROLE_TEXTS, &type_char, 4, 0}, {"definition_count", ROLE_LENGTH, &type_size_t, 4, 0}, {"imported", ROLE_RESULT, &type_SpookImport, 6, 0}}},
{"spook_import_destroy", call_spook_import_destroy, {{"imported", ROLE_HANDLE, &type_SpookImport, 0, ALLOWS_ANYTHING}}},
{"spook_import_get_scene", call_spook_import_get_scene, {{"imported", ROLE_HANDLE, &type_SpookImport, 0, 0}, {"text", ROLE_LIST, &type_char, 1, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 1, 0}, {"count", ROLE_COUNT, &type_size_t, 1, 0}}},
{"spook_import_get_warning_count", call_spook_import_get_warning_count, {{"imported", ROLE_HANDLE, &type_SpookImport, 0, 0}, {"count", ROLE_RESULT, &type_size_t, 1, 0}}},
{"spook_import_get_warning", call_spook_import_get_warning, {{"imported", ROLE_HANDLE, &type_SpookImport, 0, 0}, {"index", ROLE_VALUE, &type_size_t, 1, 0}, {"message", ROLE_LIST, &type_char, 2, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 2, 0}, {"count", ROLE_COUNT, &type_size_t, 2, 0}}},
{"spook_snapshot_save", call_spook_snapshot_save, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"host_data", ROLE_ARRAY, &type_char, 1, 0}, {"host_length", ROLE_LENGTH, &type_size_t, 1, 0}, {"data", ROLE_LIST, &type_char, 3, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 3, 0}, {"count", ROLE_COUNT, &type_size_t, 3, 0}}},
{"spook_snapshot_get_host_data", call_spook_snapshot_get_host_data, {{"data", ROLE_ARRAY, &type_char, 0, 0}, {"length", ROLE_LENGTH, &type_size_t, 0, 0}, {"host_data", ROLE_LIST, &type_char, 2, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 2, 0}, {"count", ROLE_COUNT, &type_size_t, 2, 0}}},
{"spook_snapshot_restore", call_spook_snapshot_restore, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"data", ROLE_ARRAY, &type_char, 1, 0}, {"length", ROLE_LENGTH, &type_size_t, 1, 0}}},
{"spook_snapshot_create_world", call_spook_snapshot_create_world, {{"data", ROLE_ARRAY, &type_char, 0, 0}, {"length", ROLE_LENGTH, &type_size_t, 0, 0}, {"world", ROLE_RESULT, &type_SpookWorld, 2, 0}}},
{"spook_rewind_point_create", call_spook_rewind_point_create, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"point", ROLE_RESULT, &type_SpookRewindPoint, 1, 0}}},
{"spook_rewind_point_restore", call_spook_rewind_point_restore, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"point", ROLE_HANDLE, &type_SpookRewindPoint, 1, 0}}},
{"spook_rewind_point_destroy", call_spook_rewind_point_destroy, {{"point", ROLE_HANDLE, &type_SpookRewindPoint, 0, ALLOWS_ANYTHING}}},
{"spook_world_get_changes", call_spook_world_get_changes, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"changes", ROLE_LIST, &type_SpookChange, 1, 0}, {"element_size", ROLE_SIZE, &type_size_t, 1, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 1, 0}, {"count", ROLE_COUNT, &type_size_t, 1, 0}}},
{"spook_recording_desc_init", call_spook_recording_desc_init, {{"desc", ROLE_RESULT, &type_SpookRecordingDesc, 0, 0}, {"size", ROLE_SIZE, &type_size_t, 0, 0}}},
{"spook_world_start_recording", call_spook_world_start_recording, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"desc", ROLE_STRUCT, &type_SpookRecordingDesc, 1, ALLOWS_NULL}}},
{"spook_world_add_note", call_spook_world_add_note, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"data", ROLE_ARRAY, &type_char, 1, 0}, {"length", ROLE_LENGTH, &type_size_t, 1, 0}}},
{"spook_world_drain_recording", call_spook_world_drain_recording, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"data", ROLE_LIST, &type_char, 1, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 1, 0}, {"count", ROLE_COUNT, &type_size_t, 1, 0}}},
{"spook_world_stop_recording", call_spook_world_stop_recording, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}}},
{"spook_recording_open", call_spook_recording_open, {{"data", ROLE_ARRAY, &type_char, 0, 0}, {"length", ROLE_LENGTH, &type_size_t, 0, 0}, {"recording", ROLE_RESULT, &type_SpookRecording, 2, 0}}},
{"spook_recording_destroy", call_spook_recording_destroy, {{"recording", ROLE_HANDLE, &type_SpookRecording, 0, ALLOWS_ANYTHING}}},
{"spook_recording_get_info", call_spook_recording_get_info, {{"recording", ROLE_HANDLE, &type_SpookRecording, 0, 0}, {"info", ROLE_RESULT, &type_SpookRecordingInfo, 1, 0}, {"size", ROLE_SIZE, &type_size_t, 1, 0}}},
{"spook_recording_get_tick", call_spook_recording_get_tick, {{"recording", ROLE_HANDLE, &type_SpookRecording, 0, 0}, {"tick", ROLE_VALUE, &type_uint64_t, 1, 0}, {"info", ROLE_RESULT, &type_SpookTickInfo, 2, 0}, {"size", ROLE_SIZE, &type_size_t, 2, 0}}},
{"spook_recording_find_tick", call_spook_recording_find_tick, {{"recording", ROLE_HANDLE, &type_SpookRecording, 0, 0}, {"elapsed", ROLE_VALUE, &type_double, 1, 0}, {"tick", ROLE_RESULT, &type_uint64_t, 2, 0}}},
{"spook_recording_get_note", call_spook_recording_get_note, {{"recording", ROLE_HANDLE, &type_SpookRecording, 0, 0}, {"tick", ROLE_VALUE, &type_uint64_t, 1, 0}, {"index", ROLE_VALUE, &type_uint64_t, 2, 0}, {"data", ROLE_LIST, &type_char, 3, 0}, {"capacity", ROLE_LENGTH, &type_size_t, 3, 0}, {"count", ROLE_COUNT, &type_size_t, 3, 0}}},
{"spook_recording_seek", call_spook_recording_seek, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"recording", ROLE_HANDLE, &type_SpookRecording, 1, 0}, {"tick", ROLE_VALUE, &type_uint64_t, 2, 0}, {"playback", ROLE_VALUE, &type_SpookPlayback, 3, 0}, {"first_difference", ROLE_RESULT, &type_uint64_t, 4, ALLOWS_NULL}}},
{"spook_world_follow", call_spook_world_follow, {{"world", ROLE_HANDLE, &type_SpookWorld, 0, 0}, {"data", ROLE_ARRAY, &type_char, 1, 0}, {"length", ROLE_LENGTH, &type_size_t, 1, 0}, {"playback", ROLE_VALUE, &type_SpookPlayback, 3, 0}, {"progress", ROLE_RESULT, &type_SpookProgress, 4, 0}, {"size", ROLE_SIZE, &type_size_t, 4, 0}}},
};
