<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="stone" tilewidth="16" tileheight="16" tilecount="32" columns="8">
 <image source="stone.png" width="128" height="64"/>
 <tile id="0">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="2" type="spike"/>
 <tile id="3">
  <properties>
   <property name="climbable" type="bool" value="true"/>
   <property name="deadly" type="bool" value="false"/>
  </properties>
 </tile>
</tileset>
