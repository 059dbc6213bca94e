<robot name="seed">
  <link name="base"><collision><origin xyz="0 0 0.5" rpy="0 0.1 0"/>
    <geometry><mesh filename="package://package/urdf/mesh.obj" scale="1 2 1"/></geometry></collision></link>
</robot>
@mesh
o part
v 0 0 0
v 1 0 0
v 0 1 0
v 0 0 1
vn 0 0 1
f 1 3 2
f 1//1 2//1 4//1
f -3 -2 -1
