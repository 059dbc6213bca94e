<robot name="seed">
  <link name="base"><collision><origin xyz="0 0 0.5" rpy="0 0.1 0"/>
    <geometry><mesh filename="package://package/urdf/mesh.dae" scale="1 2 1"/></geometry></collision></link>
</robot>
@mesh
<COLLADA><asset><unit meter="0.5"/><up_axis>Y_UP</up_axis></asset>
<geometry id="g"><mesh>
  <source id="s"><float_array>0 0 0 1 0 0 0 1 0 0 0 1</float_array>
    <technique_common><accessor stride="3" offset="0"/></technique_common></source>
  <vertices id="v"><input semantic="POSITION" source="#s"/></vertices>
  <polylist><input semantic="VERTEX" source="#v" offset="0"/><vcount>3 4</vcount><p>0 2 1 0 1 3 2</p></polylist>
  <tristrips><input semantic="VERTEX" source="#v"/><p>0 1 2 3</p></tristrips>
</mesh></geometry>
<node id="n"><rotate>0 0 1 90</rotate><scale>1 1 -1</scale><instance_geometry url="#g"/></node>
<visual_scene><node><translate>1 0 0</translate><instance_node url="#n"/></node></visual_scene></COLLADA>
