<robot name="seed">
  <link name="base"><collision><origin xyz="0 0 0.5" rpy="0 0.1 0"/>
    <geometry><mesh filename="package://package/urdf/mesh.stl" scale="1 2 1"/></geometry></collision></link>
</robot>
@mesh
solid part
facet normal 0 0 1
outer loop
vertex 0 0 0
vertex 1 0 0
vertex 0 1 0
endloop
endfacet
facet normal 0 0 1
outer loop
vertex 0 0 0
vertex 1 0 0
vertex 0 0 1
endloop
endfacet
endsolid part
