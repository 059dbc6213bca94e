<?xml version="1.0" encoding="UTF-8"?>
<robot name="seed" xmlns:xacro="http://www.ros.org/wiki/xacro">
  <xacro:arg name="size" default="0.5"/>
  <xacro:property name="side" value="${$(arg size) * 2}"/>
  <xacro:macro name="part" params="name kind:=revolute *origin">
    <link name="${name}">
      <inertial><mass value="${side + 1}"/><inertia ixx="1" ixy="0.1" iyy="1" izz="1"/></inertial>
      <xacro:if value="${side > 0}"><visual><geometry><box size="${side} 1 1"/></geometry></visual></xacro:if>
    </link>
    <joint name="${name}" type="${kind}">
      <parent link="world"/><child link="${name}"/><xacro:insert_block name="origin"/><axis xyz="0 1 0"/>
      <limit lower="-1" upper="1" effort="10" velocity="2"/><dynamics damping="0.1" friction="0.2"/>
    </joint>
  </xacro:macro>
  <link name="world"/>
  <xacro:part name="arm"><origin xyz="0 0 1"/></xacro:part>
  <xacro:part name="ram" kind="prismatic"><mimic joint="arm" multiplier="2" offset="0.1"/></xacro:part>
</robot>
